import { expect } from "@playwright/test";
import { example } from "./native";
import { FORK, test } from "./workbench";

const SLIDE = `format = 1\nkind = "mayan"\n[[level]]\nmoves = 1\nboard = '''\n1 . 1 1 .\n'''\n`;

test("keys play a level to a loss, back, and to a win", async ({ bench, page }) => {
  await bench.open("fork.toml", FORK);
  await bench.turnTo("Play");
  const outlook = bench.status("Outlook");
  await expect(outlook).toHaveText("Can be won in 2 more moves");
  await expect(bench.board).toBeFocused();
  await page.keyboard.press("ArrowUp");
  await expect(outlook).toHaveText("Can be won in 1 more move");
  await page.keyboard.press("ArrowDown");
  await expect(bench.status("Position")).toContainText("No: that");
  await page.keyboard.press("ArrowUp");
  await expect(outlook).toContainText("Can no longer be won");
  await page.keyboard.press("u");
  await page.keyboard.press("ArrowRight");
  await expect(outlook).toHaveText("Won! In 2 moves.");
});

test("undo takes back a restart", async ({ bench }) => {
  await bench.turnTo("Play");
  await bench.button("Move north").click();
  await expect(bench.status("Position")).toContainText("1 move");
  await bench.button("Restart").click();
  await expect(bench.status("Position")).toContainText("0 moves");
  await bench.button("Undo").click();
  await expect(bench.status("Position")).toContainText("1 move");
});

for (const name of [
  "abbott.toml",
  "escape.toml",
  "mayan.toml",
  "three-pieces.toml",
  "vexed.vxl",
  "vault.txt",
]) {
  test(`hints win ${name} at par`, async ({ bench }) => {
    const { moves, length } = await bench.ask("solve", { file: example(name), level: 1 });
    await bench.open(name, example(name));
    await bench.turnTo("Play");
    for (const move of moves) {
      await bench.button("Hint").click();
      await bench.button(`Play ${move}`).click();
    }
    await expect(bench.status("Outlook")).toContainText(`Won! In ${length ?? 0} moves`);
  });
}

test("the mouse drags a block", async ({ bench, page }) => {
  await bench.open("slide.toml", SLIDE);
  await bench.turnTo("Play");
  await expect(bench.status("Outlook")).toHaveText("Can be won in 1 more move");
  await page.mouse.move(...(await bench.centreOf(0, 0)));
  await page.mouse.down();
  await page.mouse.move(...(await bench.centreOf(0, 1)));
  await page.mouse.up();
  await expect(bench.status("Outlook")).toContainText("Won!");
});

test("the keyboard alone reaches the board and moves a block", async ({ bench, page }) => {
  await bench.open("slide.toml", SLIDE);
  await expect(bench.verdict).toContainText("Par 1");
  await page.getByRole("tab", { name: "Watch" }).focus();
  for (const key of ["ArrowRight", "Enter"]) await page.keyboard.press(key);
  await expect(bench.board).toBeFocused();
  for (const key of ["Space", "ArrowRight"]) await page.keyboard.press(key);
  await expect(bench.status("Outlook")).toContainText("Won!");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });

  test("taps win a level", async ({ bench, page }) => {
    await bench.open("fork.toml", FORK);
    await bench.turnTo("Play");
    await expect(bench.status("Outlook")).toContainText("2 more moves");
    await page.touchscreen.tap(...(await bench.centreOf(1, 0)));
    await expect(bench.status("Outlook")).toContainText("1 more move");
    await page.touchscreen.tap(...(await bench.centreOf(1, 1)));
    await expect(bench.status("Outlook")).toContainText("Won!");
  });

  test("nothing is wider than the screen", async ({ bench, page }) => {
    for (const tab of ["Play", "Paint", "Analyse", "Watch"]) {
      await bench.turnTo(tab);
      await expect(bench.board).toBeVisible();
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    }
  });
});
