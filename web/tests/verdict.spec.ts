import { expect, type Page } from "@playwright/test";
import { example, HOPELESS, testData } from "./native";
import { corridor, FORK, mazes, stall, test } from "./workbench";

/** A game in real time, where no solution is proved and fresh searches disagree for ever. */
const DRIFT = testData("drift.txt");

/** What the level's pane said after each change to it, from when this is called. */
async function recordLevelPane(page: Page): Promise<() => Promise<string[]>> {
  const record = await page.locator(".level-pane").evaluateHandle((pane) => {
    const texts: string[] = [];
    const observer = new MutationObserver(() => texts.push(pane.textContent));
    observer.observe(pane, { subtree: true, childList: true, characterData: true });
    return texts;
  });
  return () => record.jsonValue();
}

for (const [tab, finding] of [
  ["Analyse", /Par 4|Shortest/],
  ["Play", /Par 4|Can be won/],
] as const) {
  test(`${tab} shows nothing of the last level while the next is searched`, async ({
    bench,
    page,
  }) => {
    await bench.open("pack.toml", mazes(corridor(4), corridor(5)));
    await bench.turnTo(tab);
    await expect(page.locator("#panel")).toContainText(finding);
    await stall(page, "solve", "analyse");
    await bench.button("Next level").click();
    await expect(bench.verdict).toContainText("Searching…");
    const said = await recordLevelPane(page);
    await bench.editor.press("ControlOrMeta+End");
    await page.keyboard.type("# a note\nx");
    await expect(bench.verdict).toContainText("Mistake");
    expect((await said()).filter((text) => finding.test(text))).toEqual([]);
    expect(await said()).not.toEqual([]);
  });
}

test("a verdict goes with the text that it was for", async ({ bench, page }) => {
  await bench.retype(FORK);
  await expect(bench.verdict).toContainText("Par 2");
  await stall(page, "read");
  const said = await recordLevelPane(page);
  await bench.retype(FORK.replace("NFR", "NF"));
  await expect(bench.verdict).toContainText("Reading…");
  expect((await said()).filter((text) => text.includes("Par 2"))).toEqual([]);
});

test("a fatal move is never said to be winnable", async ({ bench, page }) => {
  await bench.open(
    "long.toml",
    mazes(corridor(4))
      .replace("4 1 NF", "4 1 NFR")
      .replace(/^[.G^]$/gm, "$& ."),
  );
  await bench.play("north");
  await expect(bench.status("Outlook")).toContainText("Can be won");
  await stall(page, "position", "advise");
  await bench.button("Move east").click();
  await expect(bench.status("Outlook")).toContainText("Thinking…");
});

test("Stop keeps the best solution, to watch and to play", async ({ bench, page }) => {
  await page.getByLabel("Time").selectOption("600");
  await bench.open("hopeless.vxl", HOPELESS);
  await expect(bench.verdict).toContainText(/Searching….*Between.*positions/);
  await bench.button("Stop").click();
  await expect(bench.verdict).toContainText(/Solved in \d+ moves.*Stopped/);
  const length = Number(/\d+/.exec(await bench.verdict.innerText()));
  await expect(page.getByRole("list", { name: "Solution" }).locator("li")).toHaveCount(length);
  await expect(page.getByRole("slider", { name: "Step" })).toHaveAttribute("max", String(length));
  await bench.turnTo("Play");
  await expect(bench.status("Outlook")).toHaveText(`Can be won in ${length} more moves or fewer`);

  await bench.turnTo("Watch");
  await stall(page, "solve");
  await bench.button("Search again").click();
  await bench.button("Stop").click();
  await expect(bench.verdict).toContainText(`Solved in ${length} moves`);
});

test("Stop before any solution is unknown", async ({ bench, page }) => {
  await stall(page, "solve");
  await bench.open("fork.toml", FORK);
  await bench.button("Stop").click();
  await expect(bench.verdict).toContainText("Unknown Stopped.");
});

for (const button of ["Stop", "Close"]) {
  test(`${button} keeps the levels that Generate has made`, async ({ bench, page }) => {
    await page.getByLabel("Time").selectOption("600");
    await bench.button("Generate").click();
    // So small a board has far fewer different levels, so the generator never finishes.
    await page.getByRole("combobox", { name: "Kind" }).last().selectOption("mayan");
    await page.getByRole("textbox", { name: "Size" }).fill("4x2");
    await page.getByRole("textbox", { name: "Par" }).fill("1");
    await page.getByRole("textbox", { name: /^How many/ }).fill("100");
    await bench.button("Make").click();
    await expect(bench.status("Generation")).toContainText(/[1-9]\d* of 100 made/);
    await bench.button(button).click();
    await expect(bench.name).toHaveValue("mayan-seed-0.toml");
    await expect(bench.verdict).toContainText("Par 1");
    const count = await bench.level.getByRole("option").count();
    await expect(page.getByRole("alert")).toContainText(`Made ${count} of 100 levels`);
  });
}

for (const search of ["runs", "never ends"]) {
  test(`hints win with no proved solution, if each search ${search}`, async ({ bench, page }) => {
    await bench.open("drift.txt", DRIFT);
    await bench.turnTo("Play");
    const outlook = bench.status("Outlook");
    await expect(outlook).toContainText("or fewer");
    if (search === "never ends") await stall(page, "advise");
    const promised = Number(/\d+/.exec(await outlook.innerText()));
    for (let played = 1; played <= promised; played++) {
      await bench.button("Hint").click();
      await bench.button(/^Play /).click();
      await bench.expectPlayed(played);
      if ((await outlook.innerText()).startsWith("Won!")) return;
    }
    await expect(outlook).toContainText("Won!");
  });
}

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 } });

  test("warnings and a caveat stand by the verdict", async ({ bench, page }) => {
    await bench.open("drift.txt", DRIFT.replace("title", "titel Drift\ntitle"));
    const warnings = page.getByRole("list", { name: "Warnings" });
    await expect(warnings).toContainText("Real time can affect play");
    await expect(warnings).toContainText(/Line 1 .*titel/);
    await expect(warnings).toBeInViewport({ ratio: 1 });
    await expect(bench.editor).not.toBeInViewport();
    await warnings.getByRole("button", { name: "Line 1" }).click();
    await expect(bench.editor).toBeFocused();

    await bench.open("vault.txt", example("vault.txt"));
    await expect(bench.verdict).toContainText("Par");
    await expect(warnings).toBeHidden();
  });
});
