import { expect } from "@playwright/test";
import { example, EXAMPLES, native, nativeJson } from "./native";
import { test } from "./workbench";

test("it opens on a solved example", async ({ bench }) => {
  await expect(bench.page.getByLabel("Level", { exact: true }).last()).toContainText(
    "Market Square",
  );
  await expect(bench.page.getByRole("list", { name: "Solution" })).toContainText("N");
  await expect(bench.editor).toContainText('kind = "abbott"');
});

test("the gallery has every kind", async ({ bench }) => {
  await bench.button("Gallery").click();
  const cards = bench.page.getByRole("list", { name: "Examples" });
  await expect(cards.locator(".board")).toHaveCount(EXAMPLES.length);
  for (const { name } of (await bench.ask("kinds", {})).kinds)
    await expect(cards).toContainText(`${name} · `);
});

for (const { name, text } of EXAMPLES) {
  test(`${name} loads, is solved, and can be watched`, async ({ bench, page }) => {
    const [{ length, moves } = {}] = nativeJson("solve", text);
    await bench.pick("Examples", name);
    await expect(bench.verdict).toContainText(
      typeof length === "number" ? `Par ${length}` : "Solved",
    );
    await expect(page.getByRole("list", { name: "Solution" })).toHaveText(
      (moves as string[]).join(" "),
    );

    const step = page.getByRole("slider", { name: "Step" });
    await step.fill("0");
    const start = await bench.board.screenshot();
    await bench.button("Play the solution").click();
    await expect(step).not.toHaveValue("0");
    await step.press("End");
    await expect(bench.button("To the end")).toHaveAttribute("aria-disabled", "true");
    expect((await bench.board.screenshot()).equals(start)).toBe(false);
  });
}

test("a solution can be stepped through, paused and played to its end", async ({ bench, page }) => {
  const step = page.getByRole("slider", { name: "Step" });
  await step.fill("2");
  await bench.button("Step forward").click();
  await expect(step).toHaveValue("3");
  await bench.button("Step back").click();
  await expect(step).toHaveValue("2");
  await bench.button("Play the solution").click();
  await bench.button("Pause").click();
  await page.getByLabel("Speed").selectOption("4");
  await bench.button("Play the solution").click();
  await expect(step).toHaveValue((await step.getAttribute("max")) ?? "");
});

test("the analysis shows its figures, and leads to a fatal move", async ({ bench, page }) => {
  await bench.open("mayan.toml", example("mayan.toml"));
  await bench.turnTo("Analyse");
  const [{ states } = {}] = nativeJson("analyse", example("mayan.toml"), "--level", "1");
  await expect(page.getByLabel("Figures")).toContainText(String(states));
  await bench.button("Show me").last().click();
  await expect(bench.status("Outlook")).toContainText("Can no longer be won");
});

test("a level is generated, and a wrong size is refused", async ({ bench, page }) => {
  await bench.button("Generate").click();
  await page.getByRole("textbox", { name: "Size" }).fill("huge");
  await bench.button("Make").click();
  await expect(page.getByRole("alert")).toContainText("expected a width and a height");
  await page.getByRole("textbox", { name: "Size" }).fill("5x5");
  await page.getByRole("textbox", { name: "Par" }).fill("23");
  await bench.button("Make").click();
  await expect(bench.verdict).toContainText("Par 23");
  const first = await bench.download("The file");
  await bench.button("Generate").click();
  await bench.button("Make").click();
  await expect(page.getByLabel("File name")).toHaveValue("abbott-seed-1.toml");
  await expect(bench.verdict).toContainText("Par 23");
  expect(await bench.download("The file")).not.toBe(first);
});

const BATCHES = {
  "levels made on several cores are the command's": ["abbott", "5x5", "12..20"],
  "a level that two cores both make is replaced": ["mayan", "4x2", "1"],
};

for (const [title, [kind = "", size = "", par = ""]] of Object.entries(BATCHES)) {
  test(title, async ({ bench, page }) => {
    await bench.button("Generate").click();
    await page.getByRole("dialog").getByLabel("Kind").selectOption(kind);
    await page.getByRole("textbox", { name: "Size" }).fill(size);
    await page.getByRole("textbox", { name: "Par" }).fill(par);
    await page.getByRole("textbox", { name: /^How many/ }).fill("4");
    await bench.button("Make").click();
    await expect(page.getByLabel("File name")).toHaveValue(`${kind}-seed-0.toml`);
    const made = native(["generate", kind, "--size", size, "--length", par, "--count", "4"]);
    expect(await bench.download("The file")).toBe(made);
  });
}
