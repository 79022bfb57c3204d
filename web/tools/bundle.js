// Puts the engine, the page's code and the examples into one HTML file.
import { build } from "esbuild";
import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

const MOST_BYTES = 3_000_000;
const root = join(import.meta.dirname, "../..");

/** @param {string[]} parts */
const read = (...parts) => readFileSync(join(root, ...parts), "utf8");

/** @type {Set<string>} */
const packages = new Set();

/**
 * @param {string} entry
 * @param {Record<string, unknown>} constants
 */
async function bundle(entry, constants = {}) {
  const { outputFiles, metafile } = await build({
    absWorkingDir: join(root, "web"),
    entryPoints: [entry],
    alias: { "gridproof-engine": join(root, "build/wasm/engine.mjs") },
    define: {
      "import.meta.url": '"about:blank"',
      ...Object.fromEntries(
        Object.entries(constants).map(([key, value]) => [key, JSON.stringify(value)]),
      ),
    },
    target: ["chrome123", "firefox120", "safari17.5"],
    bundle: true,
    minify: true,
    metafile: true,
    write: false,
  });
  for (const input of Object.keys(metafile.inputs)) {
    const name = /^node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(input)?.[1];
    if (name) packages.add(name);
  }
  return outputFiles.map((file) => file.text).join("");
}

function examples() {
  return ["examples", "examples/contest"].flatMap((folder) =>
    readdirSync(join(root, folder), { withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map(({ name }) => ({ name, text: read(folder, name).replaceAll("\r\n", "\n") })),
  );
}

function licences() {
  const texts = [...packages].sort().map((name) => {
    const folder = join("web/node_modules", name);
    const file = readdirSync(join(root, folder)).find((each) => /^licen[cs]e/i.test(each));
    if (!file) throw new Error(`${name} has no licence file`);
    return `${name}\n\n${read(folder, file)}`;
  });
  return [`gridproof\n\n${read("LICENSE")}`, read("NOTICE"), ...texts].join("\n\n");
}

const script = (
  await bundle("src/main.tsx", {
    WORKER_SOURCE: await bundle("src/engine/worker.ts"),
    EXAMPLES: examples(),
  })
).replaceAll("<!--", "\\x3c!--");

/** @type {Record<string, string>} */
const parts = {
  script: `<script>${script}</script>`,
  style: `<style>${await bundle("src/style/index.css")}</style>`,
  hash: createHash("sha256").update(script).digest("base64"),
  engine: gzipSync(readFileSync(join(root, "build/wasm/engine.wasm")), { level: 9 }).toString(
    "base64",
  ),
  licences: licences().replaceAll("<", "&lt;"),
};
const page = read("web/src/index.html").replace(
  /\{\{(\w+)\}\}/g,
  (_, /** @type {string} */ name) => parts[name] ?? "",
);

const bytes = Buffer.byteLength(page);
if (bytes > MOST_BYTES)
  throw new Error(`the page has ${bytes} bytes, expected under ${MOST_BYTES}`);
mkdirSync(join(root, "build/web"), { recursive: true });
writeFileSync(join(root, "build/web/index.html"), page);
console.log(`build/web/index.html: ${(bytes / 1e6).toFixed(2)} MB`);
