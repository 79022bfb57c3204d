import { expect } from "@playwright/test";
import { example, HOPELESS } from "./native";
import { FORK, maze, test } from "./workbench";

test("the verdict follows the text, and a mistake is marked on its line", async ({
  bench,
  page,
}) => {
  await bench.retype(FORK);
  await expect(bench.verdict).toContainText("Par 2");
  await bench.retype(FORK.replace("NFR", "NF"));
  await expect(bench.verdict).toContainText("Unsolvable");
  await bench.retype(FORK.replace("NFR", "NQ"));
  await expect(bench.verdict).toContainText("Mistake on line 12");
  await expect(page.locator(".cm-line:has(.cm-lintRange-error)")).toHaveText("2 1 NQ");
  await bench.editor.press("ControlOrMeta+z");
  await expect(page.getByRole("list", { name: "Problems" })).toBeHidden();
});

test("painting changes the text and the par, keeps comments, and can be undone", async ({
  bench,
  page,
}) => {
  const file = `# My note\n${FORK}`;
  await bench.open("fork.toml", file);
  await bench.turnTo("Paint");
  await bench.button("goal").click();
  await page.mouse.click(...(await bench.centreOf(0, 0)));
  await expect(page.locator(".cm-line").nth(7)).toHaveText("G .");
  await expect(bench.editor).toContainText("# My note");
  await bench.button("More rows").click();
  await expect(page.getByText("4 rows")).toBeVisible();
  await bench.button("Undo").click();
  await bench.button("Undo").click();
  await expect(page.locator(".cm-line").nth(7)).toHaveText(". .");
  expect(await bench.download("The file")).toBe(file);
});

test("a contest's input is painted on as a copy, and a whole drag is undone at once", async ({
  bench,
  page,
}) => {
  await bench.open("field.in", "4 4 0 20\n");
  await expect(bench.verdict).toContainText("Par 8");
  await bench.turnTo("Paint");
  await bench.button("wall").click();
  await page.mouse.move(...(await bench.centreOf(2, 0)));
  await page.mouse.down();
  await expect(page.getByLabel("File name")).toHaveValue("field-painted.toml");
  await page.mouse.move(...(await bench.centreOf(2, 0)));
  await page.mouse.move(...(await bench.centreOf(2, 4)), { steps: 16 });
  await page.mouse.up();
  await expect(bench.verdict).toContainText("Unsolvable");
  await bench.button("Undo").click();
  await expect(bench.verdict).toContainText("Par 8");
  await expect(bench.editor).not.toContainText("#");
});

test("nothing of another file or level lingers", async ({ bench, page }) => {
  const level = page.getByRole("combobox", { name: "Level" });
  await level.selectOption("3");
  await bench.editor.press("ControlOrMeta+a");
  await expect(level).toHaveValue("3");
  await bench.retype(FORK);
  await expect(bench.verdict).toContainText("Par 2");
  await bench.retype(FORK.replace('"Small"', '"Small'));
  await expect(bench.verdict).toContainText("closing quote");
  await expect(level).toHaveValue("1");

  await bench.pick("Examples", "mayan.toml");
  await page.getByRole("combobox", { name: "Kind" }).selectOption("escape");
  await expect(bench.verdict).toContainText("Mistake");
  await bench.open("empty.txt", "");
  await expect(bench.verdict).toContainText("Empty");
  await expect(bench.board).toBeHidden();
  await bench.pick("Examples", "mayan.toml");
  await expect(bench.verdict).toContainText("Par 2");
});

test("an edit ends the search that it makes stale", async ({ bench, page }) => {
  await page.getByLabel("Time").selectOption("600");
  await bench.open("hopeless.vxl", HOPELESS);
  await expect(bench.verdict).toContainText("positions");
  await expect(bench.verdict).toContainText("Searching…");
  const ended = Promise.race(page.workers().map((worker) => worker.waitForEvent("close")));
  await bench.retype(FORK);
  await expect(bench.verdict).toContainText("Par 2");
  await ended;
});

test("a search that runs out of memory is unknown, and the page goes on", async ({
  bench,
  page,
}) => {
  await page.getByLabel("Memory").selectOption("16");
  const wide = ["^", ...Array<string>(1998).fill("."), "G"].join(" ");
  await bench.open("big.toml", `format = 1\nkind = "road-to-1600"\n[[level]]\nsize = 5000\n`);
  await expect(bench.verdict).toContainText(/Unknown.*memory/);
  await bench.retype(maze(wide.replace("^", ">"), ""));
  await expect(bench.verdict).toContainText("Unsolvable");
});

test("files open as people save them", async ({ bench }) => {
  const windows = `\ufeff${FORK.replaceAll("\n", "\r\n")}`;
  await bench.open("utf16.toml", Buffer.from(windows, "utf16le"));
  await expect(bench.verdict).toContainText("Par 2");
  await bench.open(
    "latin1.vxl",
    Buffer.from(example("vexed.vxl").replace("Doorstep", "Café"), "latin1"),
  );
  await expect(bench.page.getByRole("option", { name: "1. Café" })).toBeAttached();
});

test("a file can be dropped, and text pasted", async ({ bench, page }) => {
  await page.evaluate((text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "dropped.toml"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  }, FORK);
  await expect(bench.verdict).toContainText("Par 2");
  await page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", "2\n");
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  });
  await expect(bench.verdict).toContainText("Unsolvable");
});
