// Node parses a whole file before it runs any of it, and for the client that takes longer than a sync with
// nothing to do. So the program is split at each `import()`, and each part is only text until it is needed.
import { hash } from "node:crypto";
import { basename } from "node:path";
import { compile, writeProgram } from "./bundle.mjs";
import { precomputed } from "./precomputed.mjs";
import { LEAN_ZOD, SEPARATE_MINI } from "./zod.mjs";

/** Imported by much that seldom calls them, so each loads when one of its exports is first read. */
const LATE_LIBRARIES = ["yaml", "smol-toml", "toml-eslint-parser"];
const LATE_BUILT_INS = ["node:child_process", "node:readline", "node:worker_threads"];

/**
 * V8 holds a source in two bytes a character if it has a single one beyond Latin-1.
 * @param {string} text
 */
function asciiLiteral(text) {
  const escaped = (/** @type {string} */ char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify(text).replace(/[\u0080-\uffff]/g, escaped);
}

/** @param {import("esbuild").OutputFile} file */
async function asPart({ path, text }) {
  const { transform } = await import("esbuild");
  const { code } = await transform(text, {
    format: "cjs",
    target: "node20",
    banner: '"use strict";',
    supported: { "dynamic-import": false },
    define: { "import.meta.url": "programUrl" },
    minify: true,
  });
  return { name: `./${basename(path)}`, code };
}

/** @param {string} name */
async function libraryPart(name) {
  const [file] = await compile(name, { format: "cjs", minify: true, banner: { js: '"use strict";' } });
  return { name, code: file?.text ?? "" };
}

/**
 * Each part is a comment in one function, which V8 skips several times faster than it reads a string.
 * @param {{ name: string, code: string }[]} parts
 */
function holderOf(parts) {
  let holder = "function parts() {\n";
  /** @type {Record<string, number[]>} */
  const places = {};
  for (const { name, code } of parts) {
    const [start, literal] = [holder.length + "//".length, asciiLiteral(code)];
    places[name] = [start, start + literal.length];
    holder += `//${literal}\n`;
  }
  return `const PLACES = ${JSON.stringify(places)};\n\n${holder}}`;
}

/**
 * Bundles `entry` into one file that starts quickly. No module may use `await` at its top level.
 * @param {string} entry
 * @param {string} outfile
 */
export async function bundleInParts(entry, outfile) {
  const files = await compile(entry, {
    outdir: "parts",
    entryNames: "start",
    splitting: true,
    external: LATE_LIBRARIES,
    plugins: [precomputed(/[\\/]install-table\.ts$/), LEAN_ZOD, SEPARATE_MINI],
  });
  const parts = await Promise.all([...files.map(asPart), ...LATE_LIBRARIES.map(libraryPart)]);
  const [loader] = await compile("scripts/build/loader.mjs", {});
  const holder = holderOf(parts);
  const late = JSON.stringify([...LATE_LIBRARIES, ...LATE_BUILT_INS]);
  const build = hash("sha256", loader?.text + holder).slice(0, 16);
  const starting = `start({ text: String(parts), places: PLACES, late: ${late}, build: "${build}" });\n`;
  await writeProgram(outfile, [loader?.text, holder, "", starting].join("\n"));
}
