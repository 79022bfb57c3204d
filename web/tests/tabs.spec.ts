import { expect, type Locator } from "@playwright/test";
import { corridor, FORK, mazes, test, type Workbench } from "./workbench";

const PACK = mazes(corridor(4), corridor(5));

async function filesIn(tab: Workbench): Promise<Locator> {
  await tab.button("Gallery").click();
  return tab.page.getByRole("list", { name: "Your files" }).locator("strong");
}

/** A tab that gets no storage events, like one that the browser has frozen. */
async function frozenTabBeside(bench: Workbench): Promise<Workbench> {
  await bench.page.context().addInitScript(() => {
    addEventListener("storage", (event) => event.stopImmediatePropagation());
  });
  return bench.newTab();
}

async function expectToHold(tab: Workbench, words: string): Promise<void> {
  await expect.poll(() => tab.page.evaluate(() => JSON.stringify(localStorage))).toContain(words);
}

test.beforeEach(({ bench }) => bench.open("pack.toml", PACK));

test("each tab shows the other's name, text and moves, on its own level", async ({ bench }) => {
  const other = await bench.newTab();
  await other.button("Next level").click();
  await bench.name.fill("renamed.toml");
  await bench.play("north", "north");
  await bench.retype(mazes(corridor(7), corridor(4), corridor(5)));

  await expect(other.name).toHaveValue("renamed.toml");
  await expect(other.level).toHaveValue("3");
  await other.play("north");
  await other.button("Previous level").click();
  await other.expectPlayed(2);
  await expect(bench.level).toHaveValue("2");
  await bench.button("Next level").click();
  await bench.expectPlayed(1);
  await expect(await filesIn(bench)).toHaveText(["renamed.toml"]);
});

test("another tab never undoes what is being typed", async ({ bench }) => {
  const other = await bench.newTab();
  await bench.typeAt(3, corridor(3));
  await expect(other.level.getByRole("option")).toHaveCount(3);
  for (const tab of [bench, other])
    expect(await tab.download("The file")).toBe(mazes(corridor(3), corridor(4), corridor(5)));
});

test("a tab that has missed changes keeps them with its own", async ({ bench, page }) => {
  const stale = await frozenTabBeside(bench);
  await bench.play("north", "north");
  await bench.retype(`${PACK}# newer\n`);
  await bench.name.fill("renamed.toml");
  await expectToHold(stale, "renamed.toml");
  await stale.button("Next level").click();
  await expect(stale.name).toHaveValue("renamed.toml");

  await page.reload();
  await bench.level.selectOption("1");
  await bench.expectPlayed(2);
  expect(await bench.download("The file")).toBe(`${PACK}# newer\n`);
  await expect(await filesIn(bench)).toHaveText(["renamed.toml"]);
});

test("edits that clash make a copy with a name of its own", async ({ bench }) => {
  const stale = await frozenTabBeside(bench);
  await bench.retype(`${PACK}# one\n`);
  await expectToHold(stale, "# one");
  await stale.retype(`${PACK}# two\n`);
  await expect(stale.page.getByRole("alert")).toContainText("changed in another tab too");
  await expect(stale.name).toHaveValue("pack (copy).toml");
  expect(await stale.download("The file")).toBe(`${PACK}# two\n`);
  expect(await bench.download("The file")).toBe(`${PACK}# one\n`);
  await expect(await filesIn(bench)).toHaveText(["pack (copy).toml", "pack.toml"]);
});

test("moves that clash are both kept", async ({ bench, page }) => {
  const stale = await frozenTabBeside(bench);
  await bench.play("north", "north");
  await expectToHold(stale, String.raw`\"N\",\"N\"`);
  await stale.play("north");
  await expect(stale.name).toHaveValue("pack (copy).toml");
  await page.reload();
  await bench.expectPlayed(2);
});

test("an open gallery gives the file as it is now", async ({ bench }) => {
  const other = await bench.newTab();
  const files = await filesIn(other);
  await bench.name.fill("renamed.toml");
  await expect(files).toHaveText(["renamed.toml"]);
  await files.click();
  await expect(other.name).toHaveValue("renamed.toml");
});

test("a tab says that its file was deleted, and keeps it only if asked", async ({
  bench,
  page,
}) => {
  const other = await bench.newTab();
  await other.open("fork.toml", FORK);
  const files = await filesIn(other);
  other.page.on("dialog", (dialog) => void dialog.accept());
  await other.button("Delete").click();

  await expect(page.getByRole("alert")).toContainText("pack.toml was deleted in another tab");
  await bench.play("north");
  await expect(page.getByText("Kept in this browser")).toBeHidden();
  await expect(files).toHaveText(["fork.toml"]);
  await bench.button("Keep it").click();
  await expect(page.getByText("Kept in this browser")).toBeVisible();
  await expect(page.getByRole("alert")).toBeHidden();
  await expect(files).toHaveText(["pack.toml", "fork.toml"]);
});

test("an edit keeps a file that the browser's storage has lost", async ({ bench, page }) => {
  const other = await bench.newTab();
  await other.page.evaluate(() => localStorage.clear());
  await expect(page.getByRole("alert")).toContainText("deleted");
  await bench.retype(FORK);
  await page.reload();
  expect(await bench.download("The file")).toBe(FORK);
});

test("a tab comes back to its own file", async ({ bench, page }) => {
  await (await bench.newTab()).open("fork.toml", FORK);
  await page.reload();
  await expect(bench.name).toHaveValue("pack.toml");
});
