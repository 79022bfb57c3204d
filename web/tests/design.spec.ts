// The designer's main jobs. These run in Firefox too.
import { expect } from "@playwright/test";
import { example, nativeJson } from "./native";
import { corridor, mazes, test, type Workbench } from "./workbench";

const VAULT = example("vault.txt");
const KINDS = [
  "abbott",
  "escape",
  "mayan",
  "puzzlescript",
  "road-to-1600",
  "sokoban",
  "three-pieces",
  "vexed",
];

async function openVault(bench: Workbench, tab: string, level = 1): Promise<void> {
  await bench.open("vault.txt", VAULT);
  await bench.level.selectOption(String(level));
  await bench.turnTo(tab);
  await expect(bench.verdict).toContainText(level === 1 ? "Par 16" : "Par 10");
}

for (const kind of KINDS) {
  test(`a file of ${kind} levels is made without typing`, async ({ bench, page }) => {
    await bench.button("New").click();
    await page.getByRole("list", { name: "Kinds" }).getByText(kind, { exact: true }).click();
    await expect(bench.name).toHaveValue(new RegExp(`^new-${kind}`));
    await expect.poll(() => bench.text()).not.toBe("");
    const starter = await bench.text();
    await bench.button("Fewer rows").click();
    await expect.poll(() => bench.text()).not.toBe(starter);
    const resized = await bench.text();

    await bench.turnTo("Levels");
    for (const [action, count, chosen] of [
      ["Add a level", 2, 2],
      ["Duplicate", 3, 3],
      ["Move earlier", 3, 2],
      ["Delete", 2, 2],
      ["Delete", 1, 1],
    ] as const) {
      await bench.button(action).click();
      await expect(bench.cards("All levels")).toHaveCount(count);
      await expect(bench.level).toHaveValue(String(chosen));
    }
    expect(await bench.text()).toBe(resized);
  });
}

test("levels are moved with their comments, and that is undone", async ({ bench }) => {
  const [short, long] = [corridor(2, "Short").replace("[[", "# Easy\n[["), corridor(3, "Long")];
  await bench.open("two.toml", mazes(short, long));
  await bench.turnTo("Levels");
  await expect(bench.cards("All levels")).toContainText(["1. Short Par 2", "2. Long Par 3"]);
  await bench.button("Move later").click();
  await expect(bench.level).toHaveValue("2");
  expect(await bench.text()).toBe(mazes(long, short));
  await bench.button("Undo").click();
  await expect(bench.level).toHaveValue("1");
  expect(await bench.text()).toBe(mazes(short, long));
});

test("a game is painted with its sprites, and its legend grows if it must", async ({
  bench,
  page,
}) => {
  await openVault(bench, "Paint");
  await bench.button("plate").click();
  await page.mouse.click(...(await bench.centreOf(2, 6)));
  await expect(bench.verdict).toContainText("Par 8");
  const painted = VAULT.replace("#.p.*..g$#", "#.p.*._g$#");
  expect(await bench.text()).toBe(painted);

  await page.getByLabel("Single objects").check();
  await bench.button("add crate").click();
  await page.mouse.click(...(await bench.centreOf(3, 1)));
  await expect.poll(() => bench.text()).toContain("\n#c.....###\n");
  expect((await bench.text()).replace("c = plate and crate\n", "").replace("#c.", "#_.")).toBe(
    painted,
  );
});

test("a variation keeps the locked cells, has its par, and is taken and undone", async ({
  bench,
  page,
}) => {
  await openVault(bench, "Vary");
  await bench.drag([1, 1], [1, 8]);
  await page.getByLabel("Must use rule on line").fill("98");
  await bench.button("Start varying").click();
  await expect.poll(() => bench.cards("Variations").count()).toBeGreaterThan(2);
  await bench.button("Stop varying").click();

  const best = bench.cards("Variations").first();
  const [par = ""] = /Par \d+/.exec(await best.innerText()) ?? [];
  await best.click();
  await expect(best).toContainText("Taken");
  await expect(bench.verdict).toContainText(`${par} `);
  const text = await bench.text();
  expect(text).toMatch(/^##########\n#\.{6}###\n/m);
  expect(text.slice(text.indexOf("(Meant"))).toBe(VAULT.slice(VAULT.indexOf("(Meant")));
  expect(nativeJson("solve", text, "--level", "1", "--avoid-rule", "98")[0]?.verdict).toBe(
    "unsolvable",
  );

  await bench.button("Undo").click();
  await expect(bench.verdict).toContainText("Par 16");
  expect(await bench.text()).toBe(VAULT);
});

test("the levels that an edit to the rules changes are marked", async ({ bench, page }) => {
  await openVault(bench, "Levels");
  const cards = bench.cards("All levels");
  await expect(cards).toContainText(["Par 16", "Par 10"]);
  await expect(cards.locator(".board")).toHaveCount(2);
  await bench.turnTo("Watch");
  await bench.retype(VAULT.replace(/late \[ Doorway no Weight.*/, ""));
  await expect(page.getByRole("tab", { name: "Levels" })).toContainText("1 changed");
  await bench.turnTo("Levels");
  await expect(cards).toContainText(["Par 10, was par 16", /Par 10$/]);
  await bench.button("Accept").click();
  await expect(cards.first()).not.toContainText("was");
});

test("a level is solved without a rule, from the rule's line", async ({ bench, page }) => {
  await openVault(bench, "Watch");
  await bench.editor.press("ControlOrMeta+End");
  await page.locator(".cm-scroller").evaluate((scroller) => scroller.scrollBy(0, -200));
  await page.getByTitle("Solve without this rule").first().click();
  await expect(page.getByLabel("Avoid rule on line")).toHaveValue("98");
  await bench.level.selectOption("1");
  await expect(bench.verdict).toContainText("Unsolvable");
  await page.getByText("[ > Player | Crate ] ->").click();
  await bench.button("With this rule").click();
  await expect(bench.verdict).toContainText("Par 16");
  await bench.button("Without this rule").click();
  await expect(bench.verdict).toContainText("Unsolvable");
  await bench.typeAt(1, "\n");
  await expect(page.getByLabel("Avoid rule on line")).toHaveValue("99");
});

test("what a level needs is drawn on its board", async ({ bench, page }) => {
  await openVault(bench, "Analyse");
  await page.getByLabel("Also try it without").check();
  await expect(bench.board).toHaveAccessibleName("The level, with what it needs");
  const marked = await bench.board.evaluate((board) => {
    const style = [...board.querySelectorAll("defs > g")].find((each) => each.textContent === "!");
    const uses = [...board.querySelectorAll(`use[href="#${style?.id ?? ""}"]`)];
    return uses.map((use) => use.getAttribute("transform"));
  });
  // These are the crate and the plate.
  expect(marked).toEqual(["translate(400 200)", "translate(100 300)"]);
});

test("moves that win are kept as the solution, and shortened", async ({ bench, page }) => {
  await openVault(bench, "Play", 2);
  await bench.pressKeys("UDRRRUURRRRR");
  await bench.button("Keep my moves as the solution").click();
  await expect(bench.verdict).toContainText("yours takes 12");
  await bench.button("Shorten them").click();
  await expect(bench.status("Position")).toHaveText("Shortened from 12 to 10 moves, which is par.");
  await page.reload();
  await expect(bench.verdict).toContainText("yours takes 12");
  await bench.retype(VAULT.replace("#p....#", "#p#...#"));
  await expect(bench.verdict).toContainText("yours no longer wins");
});

test("a pack stores the moves that are kept", async ({ bench }) => {
  await bench.open("one.xsb", "######\n#@$ .#\n######\n");
  await bench.play("east", "east");
  await bench.button("Keep my moves as the solution").click();
  await expect.poll(() => bench.text()).toMatch(/Solution.*\nRR\n/);
});
