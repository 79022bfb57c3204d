// The options of a search: any solution, a seed, and rules to avoid.
import { expect } from "@playwright/test";
import { example, HOPELESS, nativeJson, testData } from "./native";
import { test } from "./workbench";

/** Pushing the crate wins in 2 moves, and walking round it in 4. */
const DETOUR = testData("detour.txt");
const PUSH_RULE = DETOUR.split("\n").findIndex((line) => line.includes("->")) + 1;
/** Chance decides how far away the target is. */
const LOTTERY = testData("lottery.txt");

test("options are offered only where they apply, and stay with their file", async ({
  bench,
  page,
}) => {
  const options = page.getByRole("group", { name: "Search options" });
  await expect(options.locator("label")).toHaveText(["Any solution"]);
  await bench.open("detour.txt", DETOUR);
  await expect(options.locator("label")).toHaveText(["Any solution", "Seed", "Avoid rule on line"]);
  await options.getByLabel("Avoid rule").fill(String(PUSH_RULE));
  await expect(bench.verdict).toContainText("Par 4");
  await bench.retype(example("vexed.vxl"));
  await expect(bench.verdict).toContainText("Par 6");
  await bench.open("again.txt", DETOUR);
  await expect(bench.verdict).toContainText("Par 2");
  await bench.pick("Examples", "road-to-1600.toml");
  await expect(options).toBeHidden();
});

test("Any solution ends a search at its first solution", async ({ bench, page }) => {
  await page.getByLabel("Time").selectOption("600");
  await bench.open("hopeless.vxl", HOPELESS);
  await page.getByLabel("Any solution").check();
  const [{ length } = {}] = nativeJson("solve", HOPELESS, "--any", "--time", "600");
  await expect(bench.verdict).toContainText(`Solved ${String(length)} moves`);
});

test("an avoided rule changes the verdict, but not play", async ({ bench, page }) => {
  await bench.open("detour.txt", DETOUR);
  const field = page.getByLabel("Avoid rule");
  await field.fill(String(PUSH_RULE));
  await expect(bench.verdict).toContainText("Par 4");
  await expect(page.getByRole("list", { name: "Solution" })).toHaveText("D R R U");
  await expect(page.getByRole("list", { name: "Warnings" })).toContainText(`line ${PUSH_RULE}`);
  await bench.turnTo("Play");
  await expect(bench.status("Outlook")).toHaveText("Can be won in 2 more moves");

  await field.fill("1");
  await expect(bench.verdict).toContainText("Line 1 holds no rule");
  await field.fill("the first");
  await expect(page.getByRole("alert")).toContainText("expected line numbers");
  await expect(bench.verdict).toContainText("Par 2");
});

test("a seed reaches the verdict, the film, play and hints", async ({ bench, page }) => {
  const lengthFor = (seed: string): number =>
    Number(nativeJson("solve", LOTTERY, "--seed", seed)[0]?.length);
  const [usual, length] = [lengthFor("0"), lengthFor("2")];
  expect(length).toBeLessThan(usual);
  await bench.open("lottery.txt", LOTTERY);
  await expect(bench.verdict).toContainText(`Solved ${usual} moves`);
  await expect(page.getByRole("slider", { name: "Step" })).toHaveAttribute("max", String(usual));
  const usualBoard = await bench.board.screenshot();

  await page.getByLabel("Seed").fill("2");
  await expect(bench.verdict).toContainText(`Solved ${length} moves`);
  await expect(page.getByRole("slider", { name: "Step" })).toHaveAttribute("max", String(length));
  expect((await bench.board.screenshot()).equals(usualBoard)).toBe(false);

  // A step back leaves the known solution, so the hints need a search of their own.
  await bench.play("east", "west");
  await expect(bench.status("Outlook")).toContainText(`in ${length} more moves`);
  for (let played = 3; played <= length + 2; played++) {
    await bench.button("Hint").click();
    await bench.button("Play R").click();
    await bench.expectPlayed(played);
  }
  await expect(bench.status("Outlook")).toContainText("Won!");
  await bench.button("Share").click();
  await expect(page.getByRole("dialog")).toContainText("does not hold the seed");
});
