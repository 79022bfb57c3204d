import { defineConfig } from "@playwright/test";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** With none, Playwright looks for a browser of its own. */
const chromium =
  process.env.CHROMIUM ??
  (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) =>
      ["chromium", "chromium-browser", "google-chrome"].map((name) => join(folder, name)),
    )
    .find((path) => existsSync(path));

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
    { name: "bench", testDir: "bench", workers: 1 },
  ],
  workers: 2,
});
