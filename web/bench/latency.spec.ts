import { expect, type Page } from "@playwright/test";
import { HOPELESS } from "../tests/native";
import { test, type Workbench } from "../tests/workbench";
import { demoGame } from "./demo-game";

const MOST_MILLISECONDS = 50;
const PRESSES = 21;
/** The demo games with the largest board, and with the most rules. */
const GAMES = ["cute train.txt", "legend of zokoban.txt", "easyenigma.txt"];

/** Runs in the page: the time from a key until the frame that shows its effect has been drawn. */
async function timeOfKey({ key, watched }: { key: string; watched: string }): Promise<number> {
  const element = document.querySelector(watched);
  if (!element) throw new Error(`there is no ${watched}`);
  const start = performance.now();
  await new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(resolve));
    });
    observer.observe(element, { subtree: true, childList: true, characterData: true });
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  });
  return performance.now() - start;
}

async function medianOfKeys(
  page: Page,
  watched: string,
  next: (press: number) => Promise<string>,
): Promise<number> {
  const times: number[] = [];
  for (let press = 0; press < PRESSES; press++) {
    times.push(await page.evaluate(timeOfKey, { key: await next(press), watched }));
    // This is about the pace of quick play.
    await page.waitForTimeout(200);
  }
  return times.sort((a, b) => a - b)[PRESSES >> 1] ?? NaN;
}

async function openWhileSearching(bench: Workbench, name: string, tab: string): Promise<string> {
  const text = demoGame(name);
  await bench.page.getByLabel("Time").selectOption("2");
  await bench.open(name, text);
  await bench.turnTo(tab);
  await expect(bench.verdict).toHaveAttribute("aria-busy", "false");
  await bench.page.evaluate(
    (file) => void window.gridproof.ask("solve", { file, level: 1, seconds: 600 }),
    HOPELESS,
  );
  return text;
}

for (const name of GAMES) {
  test(`a key shows within 50 ms in ${name}`, async ({ bench, page }) => {
    const file = await openWhileSearching(bench, name, "Play");
    // A key that changes nothing shows nothing, so each must be one that does.
    const keys: string[] = [];
    const arrows = {
      west: "ArrowLeft",
      east: "ArrowRight",
      north: "ArrowUp",
      south: "ArrowDown",
    } as const;
    for (let moves: string[] = []; keys.length < PRESSES;) {
      for (const heading of ["west", "north", "east", "south"] as const) {
        const result = await bench.ask("input", {
          file,
          level: 1,
          moves,
          type: "direction",
          heading,
        });
        if (result.changed) keys.push(arrows[heading]);
        moves = result.moves;
      }
    }
    const time = await medianOfKeys(page, "[aria-label=Position]", (press) =>
      Promise.resolve(keys[press] ?? ""),
    );
    console.log(`${name}: a key: ${time.toFixed(0)} ms`);
    expect(time).toBeLessThan(MOST_MILLISECONDS);
  });

  test(`a stroke shows within 50 ms in ${name}`, async ({ bench, page }) => {
    await openWhileSearching(bench, name, "Paint");
    const time = await medianOfKeys(page, "#panel .board", async (press) => {
      await page.keyboard.press(String(1 + (press % 2)));
      await expect(page.locator(".pending")).toHaveCount(0);
      return " ";
    });
    console.log(`${name}: a stroke: ${time.toFixed(0)} ms`);
    expect(time).toBeLessThan(MOST_MILLISECONDS);
  });
}
