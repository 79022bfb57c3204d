// What users hold must open for good. The files in data/ that end in v1 were written by the first
// release's page. Never change them; add more for each new format.
import { expect } from "@playwright/test";
import { testData } from "./native";
import { ADDRESS, corridor, test } from "./workbench";

const STORAGE = JSON.parse(testData("storage-v1.json")) as Record<string, string>;

const storedText = (name: string): string | undefined =>
  Object.values(STORAGE)
    .map((value) => (JSON.parse(value) as { work?: { name: string; text: string } }).work)
    .find((work) => work?.name === name)?.text;

const SMALLEST_LINK =
  "#v1.H4sIAAAAAAACAzWNwQrDIBBEf0XmHAR7FHptbzn06qag1JYQXSFKKIT8e9VQFpbHY5jZwTZ6aLzTusiSYsCA4r_lVNEWcRWKeJn5VYlgnUulEIiJjQl-82GaiF2y6xnox1LI9u7Ez0Z_necP5x67CCXG26PJutjq62Kl3gitBsS0-Qy9Q0EbjJiO4wdccY3IrgAAAA";

test("released links open whole", async ({ bench, page }) => {
  await page.goto(ADDRESS + testData("link-v1.txt").trim());
  await expect(bench.name).toHaveValue("Irrgärten.toml");
  await expect(bench.level).toHaveValue("2");
  await bench.expectPlayed(2);
  expect(await bench.download("The file")).toBe(storedText("Irrgärten.toml"));

  await page.goto(ADDRESS + SMALLEST_LINK);
  await expect(bench.name).toHaveValue("fork.toml");
  await expect(bench.status("Outlook")).toHaveText("Can be won in 1 more move");
});

test.describe("released storage", () => {
  test.beforeEach(async ({ bench, page }) => {
    await page.evaluate((storage) => {
      localStorage.clear();
      Object.assign(localStorage, storage);
    }, STORAGE);
    await page.reload();
    await expect(bench.name).toHaveValue("Irrgärten.toml");
  });

  test("opens whole", async ({ bench, page }) => {
    await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
    await expect(page.getByLabel("Time")).toHaveValue("10");
    await expect(page.getByLabel("Memory")).toHaveValue("256");
    for (const [name, kind, played] of [
      ["cellar.vxl", "vexed", 3],
      ["Irrgärten.toml", "", 2],
    ] as const) {
      await bench.pick("Your files", name);
      await expect(page.getByRole("combobox", { name: "Kind" })).toHaveValue(kind);
      await expect(bench.level).toHaveValue("2");
      await bench.expectPlayed(played);
      await bench.level.selectOption("1");
      await bench.expectPlayed(1);
      expect(await bench.download("The file")).toBe(storedText(name));
    }
    await bench.pick("Your files", "unfinished.toml");
    expect(await bench.download("The file")).toBe(storedText("unfinished.toml"));
  });

  test("has moves that stay with their levels", async ({ bench }) => {
    await bench.expectPlayed(2);
    await bench.retype(storedText("Irrgärten.toml")?.replace("\n[[", `${corridor(7)}\n[[`) ?? "");
    await expect(bench.level).toHaveValue("3");
    await bench.expectPlayed(2);
  });
});
