import { expect } from "@playwright/test";
import type { GenerateRequest } from "../src/engine/protocol";
import { EXAMPLES, native, nativeJson } from "./native";
import { test } from "./workbench";

/** The page gets most of these fields from `read` instead, and the time differs between runs. */
const IGNORED = new Set(["file", "level", "name", "kind", "line", "warnings", "seconds"]);

function findings(result: Record<string, unknown>): Record<string, unknown> {
  return Object.fromEntries(Object.entries(result).filter(([field]) => !IGNORED.has(field)));
}

for (const { name, text: file } of EXAMPLES) {
  test(`${name} has the native results`, async ({ bench }) => {
    const { levels } = await bench.ask("read", { file });
    const solutions = nativeJson("solve", file);
    expect(levels).toHaveLength(solutions.length);
    for (const [index, solution] of solutions.entries())
      expect(await bench.ask("solve", { file, level: index + 1 })).toMatchObject(
        findings(solution),
      );

    if (!levels[0]?.has_moves) return;
    const [analysis = {}] = nativeJson("analyse", file, "--level", "1");
    expect(await bench.ask("analyse", { file, level: 1 })).toMatchObject(findings(analysis));
  });
}

const REQUESTS: GenerateRequest[] = [
  { make: "abbott", size: "6x6", length: "30..40" },
  { make: "escape", size: "8x8" },
  { make: "mayan", length: "3" },
  { make: "road-to-1600", size: "4x4" },
  { make: "sokoban", size: "7x7", length: "15..20" },
  { make: "three-pieces", size: "5x5" },
  { make: "vexed", length: "6..8" },
];

for (const request of REQUESTS) {
  test(`a seed makes the native ${request.make} levels`, async ({ bench }) => {
    const { make, ...options } = request;
    const flags = Object.entries(options).flatMap(([name, value]) => [
      `--${name}`,
      value as string,
    ]);
    for (const seed of ["0", "tuesday"]) {
      const { text } = await bench.ask("generate", { ...request, count: 2, seed });
      expect(text).toBe(native(["generate", make, ...flags, "--count", "2", "--seed", seed]));
    }
  });
}
