import { defineConfig } from "@playwright/test";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** With none, Playwright looks for a browser of its own. */
function findProgram(...names: string[]): string | undefined {
  return (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find((path) => existsSync(path));
}

const chromium =
  process.env.CHROMIUM ?? findProgram("chromium", "chromium-browser", "google-chrome");
const firefox = process.env.FIREFOX ?? findProgram("firefox-esr", "firefox");

export default defineConfig({
  outputDir: "../build/web-tests",
  reporter: "list",
  forbidOnly: true,
  timeout: 120_000,
  expect: { timeout: 30_000 },
  use: {
    viewport: { width: 1280, height: 860 },
    screenshot: "only-on-failure",
    launchOptions: { executablePath: chromium, args: ["--disable-gpu"] },
  },
  projects: [
    { name: "tests", testDir: "tests", fullyParallel: true },
    {
      name: "firefox",
      testDir: "tests",
      testMatch: "design.spec.ts",
      // This channel drives an ordinary Firefox, through WebDriver BiDi. Playwright 1.65 and 1.66
      // send it a command that Firefox ESR 153 lacks, so the version is held at 1.64.
      use: {
        browserName: "firefox",
        channel: "moz-firefox",
        launchOptions: { executablePath: firefox },
      },
    },
    { name: "bench", testDir: "bench", workers: 1 },
  ],
  workers: 2,
});
