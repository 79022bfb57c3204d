import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

export const ROOT = join(import.meta.dirname, "../..");

export const EXAMPLES = ["examples", "examples/contest"].flatMap((folder) =>
  readdirSync(join(ROOT, folder), { withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ name }) => ({ name, text: readFileSync(join(ROOT, folder, name), "utf8") })),
);

export function example(name: string): string {
  const found = EXAMPLES.find((each) => each.name === name);
  if (!found) throw new Error(`there is no example ${name}`);
  return found.text;
}

export function testData(name: string): string {
  return readFileSync(join(import.meta.dirname, "data", name), "utf8");
}

export function benchLevel(name: string): string {
  return readFileSync(join(ROOT, "bench/levels", name), "utf8");
}

/** Generated Vexed levels: one that takes some seconds to prove, and one that is out of reach. */
export const HARD = benchLevel("hard.vxl");
export const HOPELESS = benchLevel("hopeless.vxl");

/** What the native program prints. */
export function native(args: string[], input = ""): string {
  const run = spawnSync(join(ROOT, "build/release/gridproof"), args, { input, encoding: "utf8" });
  if (run.error) throw run.error;
  if (!run.stdout) throw new Error(`gridproof printed nothing: ${run.stderr}`);
  return run.stdout;
}

/** One object for each level of a file. */
export function nativeJson(
  command: string,
  file: string,
  ...options: string[]
): Record<string, unknown>[] {
  return native([command, "-", "--json", "--threads", "1", ...options], file)
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line) as Record<string, unknown>);
}
