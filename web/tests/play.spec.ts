import { expect, type Page } from "@playwright/test";
import { example, testData } from "./native";
import { corridor, FORK, mazes, test } from "./workbench";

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

test("the cursor picks up, puts down, and stays on the board", async ({ bench, page }) => {
  await bench.open("slide.toml", SLIDE);
  await bench.play();
  const cursor = bench.board.locator(".cursor");
  for (const key of ["ArrowLeft", "ArrowUp", "ArrowRight", "ArrowRight", "Space"])
    await bench.board.press(key);
  await expect(cursor).toHaveClass("cursor holding");
  await expect(cursor).toHaveAttribute("transform", /^translate\(200 0\)/);
  await page.keyboard.press("Space");
  await expect(cursor).toHaveClass("cursor");
  await bench.expectPlayed(0);
});

test("a key that makes no move keeps the moves that an edit has cut off", async ({ bench }) => {
  const file = mazes(corridor(5));
  await bench.open("long.toml", file);
  await bench.play("north", "north", "north");
  await bench.retype(file.replace("4 1 NF", "4 1 NL"));
  await bench.expectPlayed(2);
  await bench.board.press("ArrowUp");
  await expect(bench.status("Position")).toContainText("No: that");
  await bench.retype(file);
  await expect(bench.status("Outlook")).toHaveText("Can be won in 2 more moves");
});

/** Returns a function that gives the slides since it was last called, each as its two ends. */
async function recordSlides(page: Page): Promise<() => Promise<string[][]>> {
  const record = await page.evaluateHandle(() => {
    const slides: string[][] = [];
    SVGElement.prototype.animate = function (this: SVGElement, keyframes, options) {
      const { transform } = keyframes as { transform?: string[] };
      if (transform) slides.push(transform);
      return Element.prototype.animate.call(this, keyframes, options);
    };
    return slides;
  });
  return () => record.evaluate((slides) => slides.splice(0));
}

test("a move slides from where it started; undo, restart and loading do not", async ({
  bench,
  page,
}) => {
  await bench.open("detour.txt", testData("detour.txt"));
  await bench.play();
  const newSlides = await recordSlides(page);
  const east = (col: number): string[] => [col, col + 1].map((x) => `translate(${x * 100}px, 0px)`);
  await bench.play("east");
  expect((await newSlides()).sort()).toEqual([east(0), east(1)]);

  for (const [button, played] of [
    ["Restart", 0],
    ["Undo", 1],
  ] as const) {
    await bench.button(button).click();
    await bench.expectPlayed(played);
  }
  await bench.turnTo("Paint");
  await bench.turnTo("Play");
  await bench.expectPlayed(1);
  await bench.button("Undo").click();
  await bench.expectPlayed(0);
  expect(await newSlides()).toEqual([]);
});

for (const name of ["abbott.toml", "escape.toml", "mayan.toml", "three-pieces.toml", "vexed.vxl"]) {
  test(`a move in ${name} is animated`, async ({ bench, page }) => {
    await bench.open(name, example(name));
    await bench.play();
    const newSlides = await recordSlides(page);
    // A first move may only choose a piece.
    for (let hints = 0; hints < 2; hints++) {
      await bench.button("Hint").click();
      await bench.button(/^Play (?!the next)/).click();
    }
    await expect.poll(newSlides).not.toEqual([]);
  });
}

test("a very large board is drawn on a canvas, and can be played", async ({ bench }) => {
  // With so many crates, the player is on the canvas too.
  const rows = Array.from({ length: 80 }, (_, row) => (row % 4 === 0 ? ".." : "*.").repeat(30));
  const level = ["P.O".padEnd(60, "."), ...rows].join("\n");
  await bench.open("wide.txt", testData("detour.txt").replace("P*O.\n....", level));
  await bench.play();
  const blueColumn = (): Promise<number> =>
    bench.board.locator("canvas").evaluate((canvas: HTMLCanvasElement) => {
      const side = canvas.width / 60;
      return [0, 1, 2].findIndex((col) => {
        const pixel = canvas.getContext("2d")?.getImageData((col + 0.5) * side, side / 2, 1, 1);
        const [red = 0, green = 0, blue = 0] = pixel?.data ?? [];
        return blue > red + green;
      });
    });
  await expect.poll(blueColumn).toBe(0);
  await bench.play("east");
  await expect.poll(blueColumn).toBe(1);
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
