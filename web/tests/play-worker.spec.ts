// Play runs on one worker, which is kept for the sake of its cache.
import { expect, type JSHandle, type Page } from "@playwright/test";
import { corridor, FORK, mazes, test } from "./workbench";

interface Spy {
  /** Those that have been sent a request of play. */
  workers: Set<Worker>;
  /** The next request of this name is lost, as if its worker hung. */
  lost?: string;
}

function spyOnWorkers(page: Page): Promise<JSHandle<Spy>> {
  return page.evaluateHandle(() => {
    const spy: Spy = { workers: new Set() };
    const post = Reflect.get(Worker.prototype, "postMessage") as (message: object) => void;
    Worker.prototype.postMessage = function (this: Worker, message: { request?: string }) {
      const { ask = "" } = JSON.parse(message.request ?? "{}") as { ask?: string };
      if (["input", "position", "point"].includes(ask)) spy.workers.add(this);
      if (ask === spy.lost) spy.lost = undefined;
      else post.call(this, message);
    };
    return spy;
  });
}

async function hangOnNextKey(page: Page): Promise<void> {
  const spy = await spyOnWorkers(page);
  await spy.evaluate((each) => (each.lost = "input"));
  await page.keyboard.press("ArrowUp");
  await expect.poll(() => spy.evaluate(({ lost }) => lost)).toBeUndefined();
}

test("quick keys, hints and changes of level all use one worker", async ({ bench, page }) => {
  await bench.open("pack.toml", mazes(corridor(30), corridor(4)));
  await bench.play("north");
  const spy = await spyOnWorkers(page);
  await bench.board.evaluate((board) => {
    for (const key of "wwwwwuuwwwwwwwru")
      board.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  });
  await bench.expectPlayed(11);
  await bench.button("Hint").click();
  await expect(bench.board.locator(".hint")).toBeVisible();
  await bench.button("Next level").click();
  await bench.play("north");
  expect(await spy.evaluate(({ workers }) => workers.size)).toBe(1);
});

test("a worker that hangs does not hold up another file", async ({ bench, page }) => {
  await bench.play("north");
  await hangOnNextKey(page);
  await bench.open("fork.toml", FORK);
  await bench.play("north", "east");
  await expect(page.getByRole("alert")).toBeHidden();
});

test("a worker that hangs is ended, and play goes on", async ({ bench, page }) => {
  await page.clock.install();
  await bench.open("pack.toml", mazes(corridor(4)));
  await bench.play("north");
  await hangOnNextKey(page);
  await page.clock.fastForward("02:00");
  await expect(page.getByRole("alert")).toContainText("gave no answer");
  await page.keyboard.press("ArrowUp");
  await bench.expectPlayed(2);
});
