// Moves stay with their level, wherever an edit takes it.
import { expect } from "@playwright/test";
import { example } from "./native";
import { corridor, mazes, test, type Workbench } from "./workbench";

/** `counts` has the number of moves played on each level. */
async function expectMoves(bench: Workbench, counts: number[]): Promise<void> {
  await expect(bench.level.getByRole("option")).toHaveCount(counts.length);
  for (const [index, count] of counts.entries()) {
    await bench.level.selectOption(String(index + 1));
    await bench.expectPlayed(count);
  }
}

for (const names of [
  ["", "", ""],
  ["Ash", "Birch", "New"],
]) {
  const [one, two, added] = [corridor(4, names[0]), corridor(5, names[1]), corridor(6, names[2])];

  test.describe(names[0] ? "named levels" : "levels with no names", () => {
    test.beforeEach(async ({ bench }) => {
      await bench.open("pack.toml", mazes(one, two));
      await bench.play("north");
      await bench.button("Next level").click();
      await bench.play("north", "north");
    });

    test("keep their moves when levels are inserted, reordered and removed", async ({ bench }) => {
      await bench.retype(mazes(added, one, two));
      await expect(bench.level).toHaveValue("3");
      await expectMoves(bench, [0, 1, 2]);
      await bench.retype(mazes(two, added, one));
      await expectMoves(bench, [2, 0, 1]);
      await bench.retype(mazes(added, one));
      await expectMoves(bench, [0, 1]);
      await bench.retype(mazes(added, one, two));
      await expectMoves(bench, [0, 1, 2]);
    });

    test("keep their moves when they are edited or copied", async ({ bench }) => {
      const longer = corridor(8, names[0]);
      await bench.retype(mazes(longer, two));
      await expectMoves(bench, [1, 2]);
      await bench.retype(mazes(longer, longer, two));
      await expectMoves(bench, [1, 0, 2]);
      await bench.retype(mazes(added, longer, longer, two));
      await expectMoves(bench, [0, 1, 0, 2]);
    });

    test("keep their moves through mistakes and a reload", async ({ bench, page }) => {
      await bench.retype(mazes(added.replace("board", "bored"), one, two));
      await expect(bench.verdict).toContainText("Mistake");
      await page.reload();
      await bench.retype(mazes(added, one, two.replace("NF", "NQ")));
      await expect(bench.level).toHaveValue("3");
      await bench.level.selectOption("2");
      await bench.expectPlayed(1);
      await bench.retype(mazes(added, one, two));
      await expectMoves(bench, [0, 1, 2]);
    });
  });
}

test("a game's level keeps its moves while another is typed against it", async ({
  bench,
  page,
}) => {
  const game = example("vault.txt");
  await bench.open("vault.txt", game);
  await bench.play("north", "east");
  // Until the blank line is there, the new rows are part of the old level.
  await bench.typeAt(game.split("\n").indexOf("##########") + 1, "#p......$#\n");
  await expect(bench.status("Outlook")).toHaveAttribute("aria-busy", "false");
  await page.keyboard.press("Enter");
  await expectMoves(bench, [0, 2, 0]);
});

test("a case of a contest's input keeps its moves", async ({ bench }) => {
  const [one, two] = ["One\n3 1 N 1 1\n2 1 NF *\n0\n", "Two\n2 1 N 1 1\n0\n"];
  await bench.open("mazes.in", `${one}END\n`);
  await bench.play("north");
  await bench.retype(`${two}${one}END\n`);
  await expectMoves(bench, [0, 1]);
});
