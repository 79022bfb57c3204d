// What the page makes of a whole file: the report, conversions and checks.
import { expect } from "@playwright/test";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { example, native } from "./native";
import { corridor, mazes, stall, test, type Workbench } from "./workbench";

const HOSTILE = `</title><img id="intruder" src="x">`;
const PACK = mazes(corridor(3, "Ash"), corridor(4, "Birch"), corridor(5, HOSTILE));

const converted = (file: string, format: string, ...options: string[]): string =>
  native(["convert", "-", "--format", format, ...options], file);

async function compareWith(bench: Workbench, baseline: string): Promise<void> {
  const chooser = bench.page.waitForEvent("filechooser");
  await bench.button("Compare with a baseline").click();
  const file = { name: "old.json", mimeType: "application/json", buffer: Buffer.from(baseline) };
  await (await chooser).setFiles(file);
}

test("the report covers every level, or only the chosen one", async ({ bench, page }) => {
  await bench.open("pack.toml", PACK);
  await bench.button("Next level").click();
  await bench.button("Share").click();
  const whole = await bench.save("Analysis as HTML");
  expect(whole.name).toBe("pack-report.html");
  expect(whole.text).toMatch(/^<!doctype html>.*Ash.*Birch.*intruder/is);
  expect(whole.text).toContain("pack.toml");
  expect(whole.text).not.toContain("<img");

  await page.getByLabel("Only this level").check();
  const part = await bench.save("Analysis as HTML");
  expect(part.name).toBe("pack-2-report.html");
  expect(part.text).toContain("Birch");
  expect(part.text).not.toContain("Ash");
});

test("a download that takes long can be stopped", async ({ bench, page }) => {
  await stall(page, "report");
  await bench.button("Share").click();
  await bench.button("Analysis as HTML").click();
  await expect(bench.status("Download")).toContainText("Working…");
  await page.getByRole("dialog").getByRole("button", { name: "Stop" }).click();
  await expect(bench.status("Download")).toBeHidden();
});

test("files are converted as the command converts them", async ({ bench }) => {
  for (const [name, button, format, newName] of [
    ["abbott.in", "As a level file", "toml", "abbott.toml"],
    ["abbott.toml", "As a level file", "toml", "abbott-converted.toml"],
    ["vexed.vxl", "In contest format", "contest", "vexed-converted.vxl"],
  ] as const) {
    await bench.open(name, example(name));
    await bench.button("Share").click();
    const text = converted(example(name), format);
    expect(await bench.save(button)).toMatchObject({ name: newName, text });
    await bench.button("Close").click();
  }
  await bench.open("vault.txt", example("vault.txt"));
  await bench.button("Share").click();
  await expect(bench.button("In contest format")).toBeHidden();
});

test("a conversion says what it leaves out, and why it cannot be done", async ({ bench, page }) => {
  const file = native(["generate", "mayan", "--length", "1", "--count", "2"]);
  await bench.open("two.toml", file);
  await bench.button("Share").click();
  await bench.button("In contest format").click();
  await expect(bench.status("Download")).toContainText(/Not downloaded.*level/);
  await page.getByLabel("Only this level").check();
  const text = converted(file, "contest", "--level", "1");
  expect(await bench.save("In contest format")).toMatchObject({ name: "two-1.in", text });
  await expect(bench.status("Download")).toContainText("cannot hold level names");
});

test("a baseline is the one that the command stores", async ({ bench }, testInfo) => {
  const path = testInfo.outputPath("vault.txt");
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, example("vault.txt"));
  native(["check", path, "--update"]);
  await bench.open("vault.txt", example("vault.txt"));
  await bench.button("Check").click();
  const text = readFileSync(`${path}.baseline.json`, "utf8");
  expect(await bench.save("Download a baseline")).toMatchObject({
    name: "vault.txt.baseline.json",
    text,
  });
  await compareWith(bench, text);
  await expect(bench.status("Comparison")).toContainText("No change found");
});

test("a comparison shows each level's findings, as text and as JUnit", async ({ bench, page }) => {
  await bench.open("pack.toml", PACK);
  await bench.button("Check").click();
  await compareWith(bench, (await bench.save("Download a baseline")).text);
  await expect(bench.status("Comparison")).toContainText("No change found");
  await bench.button("Close").click();

  // The baseline is remembered, so the dialog opens on the comparison.
  await bench.retype(mazes(corridor(3, "Ash"), corridor(2, "Birch")));
  await bench.button("Check").click();
  await expect(bench.status("Comparison")).toContainText("2 levels changed");
  const findings = page.getByRole("list", { name: "Findings" }).getByRole("listitem");
  await expect(findings).toHaveText([
    'Level 1 "Ash" unchanged',
    /Level 2 "Birch" changed.*Par fell from 4 to 2\. N N/,
    /Former level 3 .*<img id=.* removed/,
  ]);
  await expect(page.locator("#intruder")).toHaveCount(0);
  const junit = await bench.save("Download as JUnit");
  expect(junit.text).toContain('<testsuite name="pack.toml" tests="3" failures="2"');
  expect(junit.text).not.toContain("<img");

  await compareWith(bench, (await bench.save("Download the updated baseline")).text);
  await expect(findings).toHaveText([/unchanged/, /unchanged/]);
});

test("a damaged baseline or a file with a mistake is not compared", async ({ bench }) => {
  await bench.button("Check").click();
  await compareWith(bench, "{ half");
  await expect(bench.status("Comparison")).toContainText(/Not compared.*damaged/);
  await bench.button("Close").click();
  await bench.open("pack.toml", PACK.replace("2 1 NF", "2 1 NQ"));
  await bench.button("Check").click();
  await expect(bench.status("Comparison")).toBeHidden();
  await bench.button("Download a baseline").click();
  await expect(bench.status("Download")).toContainText(/Not downloaded.*pack\.toml:\d+:\d+/);
});

test("a comparison can be stopped", async ({ bench, page }) => {
  await stall(page, "check_shard");
  await bench.button("Check").click();
  await compareWith(bench, "{}");
  await page.getByRole("dialog").getByRole("button", { name: "Stop" }).click();
  await expect(bench.status("Comparison")).toContainText("Stopped");
});
