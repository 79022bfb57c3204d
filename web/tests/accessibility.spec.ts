import AxeBuilder from "@axe-core/playwright";
import { expect, type Page } from "@playwright/test";
import { example } from "./native";
import { test, type Workbench } from "./workbench";

/** Brings up each screen in turn, with something on it. */
async function* screensOf(bench: Workbench): AsyncGenerator<string> {
  const { page } = bench;
  await bench.open("vault.txt", example("vault.txt"));
  await expect(bench.verdict).toContainText("Par 16");
  await bench.editor.press("ControlOrMeta+f");
  await page.keyboard.type("gate");
  yield "watch";
  await bench.play("north");
  yield "play";
  await bench.turnTo("Paint");
  await bench.button("wall").click();
  yield "paint";
  await bench.turnTo("Vary");
  await bench.drag([2, 7], [2, 8]);
  await bench.button("Start varying").click();
  await expect.poll(() => bench.cards("Variations").count()).toBeGreaterThan(3);
  await bench.button("Stop varying").click();
  yield "vary";
  await bench.turnTo("Analyse");
  await page.getByLabel("Also try it without").check();
  await expect(page.getByText("A mark says")).toBeVisible();
  yield "analyse";
  await bench.turnTo("Levels");
  await expect(bench.cards("All levels")).toContainText(["Par 16", "Par 10"]);
  await bench.retype(example("vault.txt").replace(/late \[ Doorway no Weight.*/, "oops"));
  await expect(bench.status("Changes")).toBeVisible();
  yield "levels";
  for (const dialog of ["New", "Gallery", "Generate", "Check", "Share"]) {
    await bench.button(dialog).click();
    yield dialog.toLowerCase();
    await bench.button("Close").click();
  }
}

async function seriousFaultsOf(page: Page): Promise<string[]> {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}

for (const colorScheme of ["light", "dark"] as const) {
  for (const [device, viewport] of Object.entries({
    wide: { width: 1280, height: 860 },
    phone: { width: 375, height: 740 },
  })) {
    test.describe(() => {
      test.use({ colorScheme, viewport });
      test(`no screen has a serious fault: ${colorScheme}, ${device}`, async ({
        bench,
        page,
      }, info) => {
        for await (const screen of screensOf(bench)) {
          expect.soft(await seriousFaultsOf(page), screen).toEqual([]);
          expect
            .soft(await page.evaluate(() => document.documentElement.scrollWidth), screen)
            .toBe(viewport.width);
          await page.screenshot({ path: info.outputPath(`${screen}.png`), fullPage: true });
        }
      });
    });
  }
}

test("in the dark, Find and the depth chart have dark backgrounds", async ({ bench, page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await bench.editor.press("ControlOrMeta+f");
  await expect(page.getByRole("textbox", { name: "Find" })).toHaveCSS(
    "background-color",
    "rgb(26, 32, 42)",
  );
  await bench.turnTo("Analyse");
  await expect(page.locator(".chart rect")).toHaveCSS("fill", "none");
  await expect(page.locator(".chart text").first()).toHaveCSS("fill", "rgb(229, 233, 240)");
});
