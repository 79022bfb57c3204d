import { expect } from "@playwright/test";
import { example } from "./native";
import { ADDRESS, corridor, FORK, linkTo, maze, mazes, test, Workbench } from "./workbench";

test("a link carries the level and the moves to another browser", async ({ bench, browser }) => {
  await bench.open("fork.toml", FORK);
  await bench.turnTo("Play");
  await bench.button("Move north").click();
  await expect(bench.status("Position")).toContainText("1 move");
  const friend = new Workbench(await browser.newPage());
  await friend.page.goto(await bench.link());
  await expect(friend.status("Outlook")).toHaveText("Can be won in 1 more move");
  expect(await friend.download("The file")).toBe(FORK);
  await friend.page.close();
});

test("a link promises only the moves that it replays", async ({ bench, browser, page }) => {
  await bench.open("long.toml", mazes(corridor(5)));
  await bench.play("north", "north", "north");
  await bench.retype(mazes(corridor(5)).replace("4 1 NF", "4 1 NL"));
  await bench.button("Share").click();
  await expect(page.getByRole("dialog")).toContainText("after your 2 moves. It leaves out");
  await bench.button("Close").click();
  const friend = new Workbench(await browser.newPage());
  await friend.page.goto(await bench.link());
  await friend.expectPlayed(2);
  await friend.page.close();

  await bench.retype(mazes(corridor(5)).replace("4 1 NF", "4 1 NQ"));
  await bench.button("Share").click();
  await expect(page.getByRole("dialog")).toContainText("It holds the whole file. ");
});

test("a link counts moves as the board does", async ({ bench, page }) => {
  await bench.pick("Examples", "three-pieces.toml");
  await bench.turnTo("Play");
  for (let hints = 0; hints < 3; hints++) {
    await bench.button("Hint").click();
    await bench.button(/^Play /).click();
  }
  // The choice of the first piece is free.
  await bench.expectPlayed(2);
  await bench.button("Share").click();
  await expect(page.getByRole("dialog")).toContainText("after your 2 moves");
});

test("a damaged link gets a message, and harms nothing", async ({ bench, page }) => {
  await bench.retype(FORK);
  const link = await bench.link();
  const mistyped = link.slice(0, -30) + (link.at(-30) === "A" ? "B" : "A") + link.slice(-29);
  for (const damaged of [
    link.slice(0, -9),
    mistyped,
    `${ADDRESS}#%`,
    linkTo({ name: 1 }),
    linkTo(null),
  ]) {
    await page.goto(damaged);
    await expect(page.getByRole("alert")).toContainText("This link is damaged");
    await bench.button("Dismiss").click();
  }
  await page.goto(`${ADDRESS}#v2.AAAA`);
  await expect(page.getByRole("alert")).toContainText("needs a newer workbench");
  await expect(bench.verdict).toContainText("Par 2");
});

test("work survives a reload, a link and an example", async ({ bench, page }) => {
  await page.getByLabel("File name").fill("mine.toml");
  await bench.retype(FORK);
  await page.reload();
  await expect(bench.verdict).toContainText("Par 2");
  await page.goto(linkTo({ name: "mine.toml.txt", text: "2" }));
  await expect(bench.verdict).toContainText("Unsolvable");
  await bench.pick("Examples", "vexed.vxl");
  await page.reload();
  await expect(bench.verdict).toContainText("Par 6");
  await bench.pick("Your files", "mine.toml");
  expect(await bench.download("The file")).toBe(FORK);
});

test("hostile names, messages, colours and moves stay text", async ({ bench, page }) => {
  const hostile = `"'></title></svg></script><img id="intruder" src="x" onerror="document.title=1">`;
  const expectNoIntruder = (): Promise<void> => expect(page.locator("#intruder")).toHaveCount(0);

  const text = maze(". .\n. G\n^ .", "2 1 NFR", hostile);
  await page.goto(linkTo({ name: hostile, text, moves: { 1: ["N", hostile] } }));
  await expect(page.getByRole("option", { name: `1. ${hostile}` })).toBeAttached();
  await expect(bench.status("Outlook")).toContainText("1 more move");
  await expect(page).toHaveTitle(`${hostile} · gridproof`);
  await expectNoIntruder();
  const picture = await bench.download("Its solution as animated SVG");
  expect(picture).toContain("&#60;img");
  expect(picture).not.toContain("<img");

  await bench.button("Gallery").click();
  await expect(page.getByRole("list", { name: "Your files" })).toContainText(hostile);
  await expectNoIntruder();
  await bench.button("Close").click();

  await bench.retype(text.replace('"abbott"', '"<img id=intruder>"'));
  await expect(page.getByRole("list", { name: "Problems" })).toContainText("<img id=intruder>");
  await expectNoIntruder();

  const game = example("vault.txt").replace(/^(Player.*\n)\S+/im, '$1#f00"/><g/id="intruder');
  expect(game).toContain("intruder");
  await bench.open("game.txt", game);
  await expect(page.getByRole("list", { name: "Problems" })).toContainText("intruder");
  await expectNoIntruder();
});
