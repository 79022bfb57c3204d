// A file that is opened, edited and downloaded differs only by the edit.
import { expect } from "@playwright/test";
import { example } from "./native";
import { FORK, test, Workbench } from "./workbench";

const TEXT = `# Café\n${FORK}`;
const crlf = (text: string): string => text.replaceAll("\n", "\r\n");

const WAYS_TO_SAVE: Record<string, (text: string) => Buffer> = {
  CRLF: (text) => Buffer.from(crlf(text)),
  CR: (text) => Buffer.from(text.replaceAll("\n", "\r")),
  "mixed line ends": (text) => Buffer.from(crlf(text).replace(/(1|t"|NFR)\r/g, "$1")),
  "no final line end": (text) => Buffer.from(text.trimEnd()),
  "a byte-order mark": (text) => Buffer.from(`\ufeff${text}`),
  "DOS's end of file": (text) => Buffer.from(`${crlf(text)}\x1a`),
  "UTF-16LE": (text) => Buffer.from(`\ufeff${crlf(text)}`, "utf16le"),
  "UTF-16BE": (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16(),
  "Windows-1252": (text) => Buffer.from(crlf(text).replace("é", "é \x80 \x93"), "latin1"),
};

for (const [way, saved] of Object.entries(WAYS_TO_SAVE)) {
  test(`a file with ${way} is typed in, painted on and reloaded`, async ({ bench, page }) => {
    await bench.open("fork.toml", saved(TEXT));
    await bench.typeAt(5, "# A note\n");
    await bench.turnTo("Paint");
    await bench.button("goal").click();
    await expect(bench.verdict).toContainText("Par 2");
    await page.mouse.click(...(await bench.centreOf(1, 0)));
    await expect(bench.verdict).toContainText("Par 1");
    await page.reload();
    const edited = TEXT.replace("[[", "# A note\n[[").replace(". G", "G .");
    expect((await bench.downloadBytes()).toString("latin1")).toBe(saved(edited).toString("latin1"));
  });
}

test("a Vexed pack is painted in place, under its header", async ({ bench, page }) => {
  const pack = crlf(example("vexed.vxl"));
  await bench.open("pack.vxl", pack);
  await bench.turnTo("Paint");
  await bench.button("erase").click();
  await page.mouse.click(...(await bench.centreOf(3, 3)));
  await expect(bench.button("Undo")).toHaveAttribute("aria-disabled", "false");
  await expect(bench.name).toHaveValue("pack.vxl");
  expect(await bench.download("The file")).toBe(pack.replace("10/3~b1", "3~6/3~b1"));
  await bench.button("Undo").click();
  expect(await bench.download("The file")).toBe(pack);
});

for (const [encoding, comment, hex] of [
  ["Shift-JIS", "# これは小さな迷路です。\n", "232082b182ea82cd8fac82b382c896c0984882c582b781420a"],
  ["GBK", "# 这是一个很小的迷宫。\n", "2320d5e2cac7d2bbb8f6badcd0a1b5c4c3d4b9aca1a30a"],
] as const) {
  test(`a file in ${encoding} stays in it, and the page says how it was read`, async ({
    bench,
    page,
  }) => {
    const line = Buffer.from(hex, "hex");
    await bench.open("fork.toml", Buffer.concat([line, Buffer.from(FORK)]));
    await expect(page.getByRole("alert")).toContainText("not UTF-8, and is read as");
    await bench.typeAt(1, comment);
    expect(await bench.downloadBytes()).toEqual(Buffer.concat([line, line, Buffer.from(FORK)]));
  });
}

test("a link carries the encoding and the line ends", async ({ bench, browser }) => {
  const bytes = Buffer.from(`\ufeff${crlf(TEXT)}`, "utf16le");
  await bench.open("fork.toml", bytes);
  const friend = new Workbench(await browser.newPage());
  await friend.page.goto(await bench.link());
  expect(await friend.downloadBytes()).toEqual(bytes);
  await friend.page.close();
});

test("text that its encoding cannot hold is saved as UTF-8, with a word", async ({
  bench,
  page,
}) => {
  await bench.open("fork.toml", Buffer.from(TEXT, "latin1"));
  await bench.typeAt(1, "# 迷路\n");
  expect(await bench.download("The file")).toBe(`# 迷路\n${TEXT}`);
  await bench.button("Share").click();
  await bench.button("The file").click();
  await expect(page.getByRole("dialog")).toContainText("Saved as UTF-8");
});
