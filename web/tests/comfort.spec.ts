// The page does what a newcomer's hands expect.
import { expect } from "@playwright/test";
import { example, HOPELESS } from "./native";
import { corridor, FORK, linkTo, mazes, test } from "./workbench";

const VAULT = example("vault.txt");

test("a fast first drag paints every cell under the pointer, and the board stays put", async ({
  bench,
  page,
}) => {
  await bench.open("field.in", "4 4 0 20\n");
  await bench.turnTo("Paint");
  await bench.button("wall").click();
  await expect(bench.verdict).toContainText("Par 8");
  const [from, to] = [await bench.centreOf(2, 0), await bench.centreOf(2, 4)];
  await page.mouse.move(...from);
  await page.mouse.down();
  await expect(page.getByRole("alert")).toContainText("copy");
  expect(await bench.centreOf(2, 4)).toEqual(to);
  await page.mouse.move(...to);
  await page.mouse.up();
  await expect.poll(() => bench.text()).toContain("\n# # # # #\n");
});

test("Space after a click on Undo is the action key, but presses a button that was tabbed to", async ({
  bench,
  page,
}) => {
  await bench.open("field.in", "4 4 0 20\n");
  await bench.play("east", "west");
  await bench.button("Undo").click();
  await bench.expectPlayed(1);
  await page.keyboard.press("Space");
  await bench.expectPlayed(2);
  await bench.button("Undo").focus();
  await page.keyboard.press("Space");
  await bench.expectPlayed(1);
});

test("an arrow key moves after the next level, a reload and a dialog", async ({ bench, page }) => {
  await bench.open("two.toml", mazes(corridor(1), corridor(6)));
  await bench.play("north");
  await bench.button("Play the next").click();
  await bench.expectPlayed(0);
  await bench.pressKeys("U");
  await bench.expectPlayed(1);
  await page.reload();
  await bench.expectPlayed(1);
  await bench.pressKeys("U");
  await bench.expectPlayed(2);
  await bench.button("Share").click();
  await bench.pressKeys("U");
  await bench.button("Close").click();
  await bench.pressKeys("U");
  await bench.expectPlayed(3);
});

test("a level that is unknown says so in one sentence, and so does its hint", async ({
  bench,
  page,
}) => {
  await bench.open("hopeless.vxl", HOPELESS);
  await page.getByLabel("Time").selectOption("2");
  await page.evaluate(() => {
    const ask = window.gridproof.ask.bind(window.gridproof);
    window.gridproof.ask = (name, question, options) =>
      ask(name, { ...question, states: 10 }, options);
  });
  await page.getByLabel("Memory").selectOption("16");
  await bench.turnTo("Play");
  await expect(bench.status("Outlook")).toHaveText(
    "Not known whether it can be won, because the limit on states was reached.",
  );
  await bench.button("Hint").click();
  await expect(bench.status("Position")).toHaveText(
    "There is no hint, as no solution was found from here.",
  );
});

test("a bad value in Generate gets a plain sentence at its field", async ({ bench, page }) => {
  await bench.button("Generate").click();
  await page.getByRole("dialog").getByLabel("Kind").selectOption("mayan");
  for (const [label, value, complaint] of [
    ["How many", "2.5", /whole number/],
    ["How many", "many", /whole number/],
    ["Size", "500x500", /^Unexpected 500x500, expected sides/],
    ["Par", "long", /^Unexpected par "long"/],
    ["Blocks", "x", /^Unexpected "x", expected a number/],
    ["Moves", "x", /^Unexpected "x", expected a whole number/],
  ] as const) {
    const field = page.getByRole("dialog").locator("label", { hasText: new RegExp(`^${label}`) });
    await field.locator("input").fill(value);
    await bench.button("Make").click();
    await expect(field.getByRole("alert")).toHaveText(complaint);
    await field.locator("input").fill("");
  }
  await page.getByRole("dialog").getByLabel("Kind").selectOption("road-to-1600");
  await page.getByLabel("Only one shortest solution").check();
  await bench.button("Make").click();
  await expect(bench.status("Generation")).toContainText("mean nothing");
  await expect(bench.status("Generation")).not.toContainText("--");
});

test("on a phone, a mistake is seen while typing", async ({ bench, page }) => {
  await page.setViewportSize({ width: 375, height: 500 });
  await page.getByLabel("Memory").scrollIntoViewIfNeeded();
  await bench.retype(FORK.replace("NFR", "NQ"));
  await bench.editor.scrollIntoViewIfNeeded();
  await expect(page.getByRole("list", { name: "Problems" })).toBeInViewport({ ratio: 1 });
});

test("a pasted link opens, and Back returns to the file before", async ({ bench, page }) => {
  await bench.open("first.toml", mazes(corridor(3)));
  await bench.paste(`${linkTo({ name: "shared.toml", text: FORK })}\n`);
  await expect(bench.name).toHaveValue("shared.toml");
  await page.goBack();
  await expect(bench.name).toHaveValue("first.toml");
  await page.goForward();
  await expect(bench.name).toHaveValue("shared.toml");
});

test("text that is pasted while a dialog is open goes into the dialog", async ({ bench, page }) => {
  const name = await bench.name.inputValue();
  await bench.button("Generate").click();
  await bench.paste("5x5");
  await expect(page.getByRole("textbox", { name: /^Size/ })).toHaveValue("5x5");
  await expect(bench.name).toHaveValue(name);
});

test("another file opens at the start of its lines", async ({ bench, page }) => {
  const wide = `# ${"wide ".repeat(80)}\n${FORK}`;
  const scroller = page.locator(".cm-scroller");
  await bench.open("one.toml", wide);
  await scroller.evaluate((element) => element.scrollTo(300, 0));
  await expect(scroller).toHaveJSProperty("scrollLeft", 300);
  await bench.open("two.toml", wide);
  await expect(scroller).toHaveJSProperty("scrollLeft", 0);
});

test("a step into a wall is not counted", async ({ bench }) => {
  await bench.open("vault.txt", VAULT);
  await bench.turnTo("Play");
  await bench.expectPlayed(0);
  await bench.pressKeys("UUUR");
  await expect(bench.status("Position")).toHaveText("2 moves: the player is in row 2, column 4");
});

test("undo stays in its level, and takes a capital U", async ({ bench, page }) => {
  await bench.open("vault.txt", VAULT);
  await bench.turnTo("Paint");
  await bench.button("wall").click();
  await page.mouse.click(...(await bench.centreOf(1, 1)));
  await expect.poll(() => bench.text()).toContain("##.....###");
  await bench.button("Next level").click();
  await expect(page.getByText("6 rows")).toBeVisible();
  await expect(bench.button("Undo")).toBeDisabled();
  await page.mouse.click(...(await bench.centreOf(1, 5)));
  await expect.poll(() => bench.text()).toContain("#....######");
  await bench.button("Previous level").click();
  await page.keyboard.press("Shift+U");
  await expect.poll(() => bench.text()).toBe(VAULT.replace("#.....#####", "#....######"));
  await expect(bench.button("Undo")).toBeDisabled();
});

test("an exported game opens as its source", async ({ bench, page }) => {
  const html = `<!DOCTYPE html>\n<html><script>var sourceCode=${JSON.stringify(VAULT)};compile(["restart"],sourceCode);</script></html>`;
  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "vault.html", mimeType: "text/html", buffer: Buffer.from(html) });
  await expect(bench.name).toHaveValue("vault.txt");
  expect(await bench.text()).toBe(VAULT);
});
