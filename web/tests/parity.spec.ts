import { expect } from "@playwright/test";
import type { Order } from "../src/engine/protocol";
import { EXAMPLES, native, nativeJson } from "./native";
import { test } from "./workbench";

/** The fields that the page gets when it reads the file, and the time, which it cannot match. */
const ASIDE = new Set(["file", "level", "name", "kind", "warnings", "seconds"]);

function findings(result: Record<string, unknown>): Record<string, unknown> {
  return Object.fromEntries(Object.entries(result).filter(([field]) => !ASIDE.has(field)));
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

const ORDERS: Order[] = [
  { make: "abbott", size: "6x6", length: "30..40" },
  { make: "escape", size: "8x8" },
  { make: "mayan", length: "3" },
  { make: "road-to-1600", size: "4x4" },
  { make: "three-pieces", size: "5x5" },
  { make: "vexed", length: "6..8" },
];

for (const order of ORDERS) {
  test(`a seed makes the native ${order.make} levels`, async ({ bench }) => {
    const { make, ...wishes } = order;
    const flags = Object.entries(wishes).flatMap(([name, value]) => [`--${name}`, value as string]);
    for (const seed of ["0", "tuesday"]) {
      const { text } = await bench.ask("generate", { ...order, count: 2, seed });
      expect(text).toBe(native(["generate", make, ...flags, "--count", "2", "--seed", seed]));
    }
  });
}
