import { expect } from "@playwright/test";
import { example, nativeJson } from "./native";
import { test } from "./workbench";

test("Fewest pushes changes what is proved", async ({ bench, page }) => {
  const pack = example("sokoban.xsb");
  const level = pack.slice(pack.indexOf("Two records"), pack.indexOf("Cold store"));
  const [byMoves, byPushes] = ["moves", "pushes"].map(
    (metric) => nativeJson("solve", level, "--metric", metric)[0]?.lower_bound as number,
  );
  await bench.open("records.xsb", level);
  await expect(bench.verdict).toContainText(`Par ${String(byMoves)} `);
  await page.getByLabel("Fewest pushes").check();
  await expect(bench.verdict).toContainText(`Par ${String(byPushes)} `);
});

test("a level can be painted through an invalid board, in place", async ({ bench, page }) => {
  await bench.open("small.xsb", "; Small\n#######\n#@$  .#\n#     #\n#######\n");
  await expect(bench.verdict).toContainText("Par 3");
  await bench.turnTo("Paint");
  await bench.button("goal").click();
  await page.mouse.click(...(await bench.centreOf(1, 3)));
  await expect(bench.verdict).toContainText("1 box and 2 goals");
  await page.mouse.click(...(await bench.centreOf(1, 5)));
  await expect(bench.verdict).toContainText("Par 1");
  expect(await bench.download("The file")).toBe("; Small\n#######\n#@$.  #\n#     #\n#######\n");
});
