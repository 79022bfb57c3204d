import { expect } from "@playwright/test";
import { benchLevel, example, HARD, native, nativeJson } from "../tests/native";
import { ADDRESS, linkTo, test } from "../tests/workbench";
import { demoGame } from "./demo-game";

const RUNS = 5;

async function medianOf(measure: (run: number) => Promise<number>): Promise<number> {
  const values: number[] = [];
  for (let run = 0; run < RUNS; ++run) values.push(await measure(run));
  return values.sort((a, b) => a - b)[RUNS >> 1] ?? NaN;
}

/** Runs in the page: the time at which a frame shows the verdict `title`, and a solution. */
async function timeOfVerdict(title: string): Promise<number> {
  const shows = (): boolean =>
    document.querySelector("[aria-label=Verdict] strong")?.textContent === title &&
    document.querySelector(".moves li") !== null;
  while (!shows()) await new Promise(requestAnimationFrame);
  return performance.now();
}

test("usable within 1 s of opening", async ({ browser }) => {
  const [{ length } = {}] = nativeJson("solve", example("abbott.toml"));
  const milliseconds = await medianOf(async () => {
    const page = await browser.newPage();
    await page.goto(ADDRESS, { waitUntil: "commit" });
    const time = await page.evaluate(timeOfVerdict, `Par ${String(length)}`);
    await page.close();
    return time;
  });
  console.log(`opening to a solved example: ${milliseconds.toFixed(0)} ms`);
  expect(milliseconds).toBeLessThan(1000);
});

test("a contest-sized maze is solved again within 100 ms of an edit", async ({ bench, page }) => {
  const milliseconds = await medianOf(async (run) => {
    const par = String(60 + run);
    const text = native(["generate", "abbott", "--size", "9x9", "--length", par]);
    await bench.editor.press("ControlOrMeta+a");
    const shown = page.evaluate(timeOfVerdict, `Par ${par}`);
    // The edit is a paste over the whole maze.
    const start = await bench.editor.evaluate((editor, pasted) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", pasted);
      const now = performance.now();
      editor.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
      return now;
    }, text);
    return (await shown) - start;
  });
  console.log(`an edit to its verdict: ${milliseconds.toFixed(0)} ms`);
  expect(milliseconds).toBeLessThan(100);
});

const SEARCHES = {
  vexed: { read: () => HARD, level: 1 },
  "short puzzlescript": { read: () => example("lantern-keeper.txt"), level: 3 },
  "long puzzlescript": { read: () => demoGame("limerick.txt"), level: 2 },
  mayan: { read: () => benchLevel("full-mayan.toml"), level: 1 },
};

for (const [name, { read, level }] of Object.entries(SEARCHES)) {
  test(`a ${name} search runs at 65% of native speed or more`, async ({ bench }) => {
    const file = read();
    test.slow();
    const share = await medianOf(async () => {
      const [{ seconds, expanded } = {}] = nativeJson("solve", file, "--level", String(level));
      const solution = await bench.ask("solve", { file, level });
      expect(solution.expanded).toBe(expanded);
      return Number(seconds) / solution.seconds;
    });
    console.log(`${name}: ${(share * 100).toFixed(0)}% of native speed`);
    expect(share).toBeGreaterThanOrEqual(0.65);
  });
}

/** Runs in the page: presses keys, each once the last one's move is shown, and gives the time. */
async function timeOfKeys({ keys, played }: { keys: string[]; played: number }): Promise<number> {
  const caption = document.querySelector("[aria-label=Position]");
  if (!caption) throw new Error("no game is being played");
  const start = performance.now();
  for (const [index, key] of keys.entries()) {
    await new Promise<void>((resolve) => {
      const observer = new MutationObserver(() => {
        if (parseInt(caption.textContent) !== played + index + 1) return;
        observer.disconnect();
        resolve();
      });
      observer.observe(caption, { subtree: true, childList: true, characterData: true });
      caption.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    });
    await new Promise(requestAnimationFrame);
  }
  return performance.now() - start;
}

function alternating(count: number, even: string, odd: string): string[] {
  return Array.from({ length: count }, (_, index) => (index % 2 === 0 ? even : odd));
}

for (const name of ["cute train.txt", "legend of zokoban.txt"]) {
  test(`20 keys in ${name} take under 5 s, and little longer at move 500`, async ({ browser }) => {
    const text = demoGame(name);
    test.slow();
    const times: number[] = [];
    for (const played of [1, 500]) {
      const milliseconds = await medianOf(async () => {
        const page = await browser.newPage();
        await page.goto(linkTo({ name, text, moves: { 1: alternating(played, "L", "R") } }));
        await expect(page.getByLabel("Position")).toContainText(`${played} move`);
        const keys = alternating(20, "ArrowLeft", "ArrowRight");
        const time = await page.evaluate(timeOfKeys, { keys, played });
        await page.close();
        return time;
      });
      console.log(`${name}: 20 keys at move ${played}: ${milliseconds.toFixed(0)} ms`);
      times.push(milliseconds);
    }
    const [early = NaN, late = NaN] = times;
    expect(Math.max(early, late)).toBeLessThan(5000);
    expect(late).toBeLessThan(1.5 * early);
  });
}
