import { test } from "@playwright/test";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** The source of a published PuzzleScript game. Without the outside data, the test is skipped. */
export function demoGame(name: string): string {
  const path = join(process.env.GRIDPROOF_TEST_DATA ?? "", "puzzlescript/games", name);
  test.skip(!existsSync(path), "GRIDPROOF_TEST_DATA does not have this game");
  return readFileSync(path, "utf8");
}
