import { expect } from "@playwright/test";
import { gzipSync } from "node:zlib";
import { example } from "./native";
import { ADDRESS, FORK, maze, test, Workbench } from "./workbench";

/** Links that users hold must open for good. Never change these; add one for each new format. */
const RELEASED_LINKS = [
  "#v1.H4sIAAAAAAACAzWNwQrDIBBEf0XmHAR7FHptbzn06qag1JYQXSFKKIT8e9VQFpbHY5jZwTZ6aLzTusiSYsCA4r_lVNEWcRWKeJn5VYlgnUulEIiJjQl-82GaiF2y6xnox1LI9u7Ez0Z_necP5x67CCXG26PJutjq62Kl3gitBsS0-Qy9Q0EbjJiO4wdccY3IrgAAAA",
];

const linkTo = (work: unknown): string =>
  `${ADDRESS}#v1.${gzipSync(JSON.stringify(work)).toString("base64url")}`;

test("a link carries the level and the moves to another browser", async ({ bench, browser }) => {
  await bench.open("fork.toml", FORK);
  await bench.turnTo("Play");
  await bench.button("Move north").click();
  await expect(bench.status("Position")).toContainText("1 move");
  const friend = new Workbench(await browser.newPage());
  await friend.page.goto(await bench.link());
  await expect(friend.status("Outlook")).toHaveText("Can be won in 1 more move");
  expect(await friend.download("The file")).toBe(FORK);
  await friend.page.close();
});

test("released links still open", async ({ bench, page }) => {
  for (const fragment of RELEASED_LINKS) {
    await page.goto(ADDRESS + fragment);
    await expect(bench.status("Outlook")).toHaveText("Can be won in 1 more move");
    await expect(page.getByLabel("File name")).toHaveValue("fork.toml");
  }
});

test("released drafts still open", async ({ bench, page }) => {
  const work = { name: "kept.toml", text: FORK, kind: "", level: 1, moves: { 1: ["N"] } };
  await page.evaluate(
    (draft) => localStorage.setItem("gridproof.1.draft.1-2", draft),
    JSON.stringify({ id: "1-2", savedAt: 1_798_000_000_000, work }),
  );
  await bench.pick("Your files", "kept.toml");
  await bench.turnTo("Play");
  await expect(bench.status("Outlook")).toHaveText("Can be won in 1 more move");
});

test("a damaged link gets a message, and harms nothing", async ({ bench, page }) => {
  await bench.retype(FORK);
  const link = await bench.link();
  const mistyped = link.slice(0, -30) + (link.at(-30) === "A" ? "B" : "A") + link.slice(-29);
  for (const damaged of [
    link.slice(0, -9),
    mistyped,
    `${ADDRESS}#%`,
    linkTo({ name: 1 }),
    linkTo(null),
  ]) {
    await page.goto(damaged);
    await expect(page.getByRole("alert")).toContainText("This link is damaged");
    await bench.button("Dismiss").click();
  }
  await page.goto(`${ADDRESS}#v2.AAAA`);
  await expect(page.getByRole("alert")).toContainText("needs a newer workbench");
  await expect(bench.verdict).toContainText("Par 2");
});

test("work survives a reload, a link and an example", async ({ bench, page }) => {
  await page.getByLabel("File name").fill("mine.toml");
  await bench.retype(FORK);
  await page.reload();
  await expect(bench.verdict).toContainText("Par 2");
  await page.goto(linkTo({ name: "mine.toml.txt", text: "2" }));
  await expect(bench.verdict).toContainText("Unsolvable");
  await bench.pick("Examples", "vexed.vxl");
  await page.reload();
  await expect(bench.verdict).toContainText("Par 6");
  await bench.pick("Your files", "mine.toml");
  expect(await bench.download("The file")).toBe(FORK);
});

test("two tabs that edit one file keep both versions", async ({ bench, context }) => {
  const other = new Workbench(await context.newPage());
  await other.page.goto(ADDRESS);
  await other.retype("2");
  await expect(other.verdict).toContainText("Unsolvable");
  await bench.retype(FORK);
  await bench.button("Gallery").click();
  await expect(
    bench.page.getByRole("list", { name: "Your files" }).getByRole("listitem"),
  ).toHaveCount(2);
});

test("a tab comes back to its own file", async ({ bench, context, page }) => {
  const other = new Workbench(await context.newPage());
  await other.page.goto(ADDRESS);
  await other.open("fork.toml", FORK);
  await page.reload();
  await expect(bench.verdict).toContainText("Par");
  await expect(page.getByLabel("File name")).toHaveValue("abbott.toml");
});

test("hostile names, messages, colours and moves stay text", async ({ bench, page }) => {
  const hostile = `"'></title></svg></script><img id="intruder" src="x" onerror="document.title=1">`;
  const expectNoIntruder = (): Promise<void> => expect(page.locator("#intruder")).toHaveCount(0);

  const text = maze(". .\n. G\n^ .", "2 1 NFR", hostile);
  await page.goto(linkTo({ name: hostile, text, moves: { 1: ["N", hostile] } }));
  await expect(page.getByRole("option", { name: `1. ${hostile}` })).toBeAttached();
  await expect(bench.status("Outlook")).toContainText("1 more move");
  await expect(page).toHaveTitle(`${hostile} · gridproof`);
  await expectNoIntruder();
  const picture = await bench.download("Its solution as animated SVG");
  expect(picture).toContain("&#60;img");
  expect(picture).not.toContain("<img");

  await bench.button("Gallery").click();
  await expect(page.getByRole("list", { name: "Your files" })).toContainText(hostile);
  await expectNoIntruder();
  await bench.button("Close").click();

  await bench.retype(text.replace('"abbott"', '"<img id=intruder>"'));
  await expect(page.getByRole("list", { name: "Problems" })).toContainText("<img id=intruder>");
  await expectNoIntruder();

  const game = example("vault.txt").replace(/^(Player.*\n)\S+/im, '$1#f00"/><g/id="intruder');
  expect(game).toContain("intruder");
  await bench.open("game.txt", game);
  await expect(page.getByRole("list", { name: "Problems" })).toContainText("intruder");
  await expectNoIntruder();
});
