import { chmod, mkdir, rename, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { ROOT, StepFailed } from "../checkout.mjs";

/** What every bundle depends on, besides its own sources. */
export const SHARED_INPUTS = ["lib", "scripts/build", "package.json", "package-lock.json", "tsconfig.json"];

/** Bundled CommonJS packages still call `require` for Node's own modules. */
const REQUIRE = `import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);`;

/**
 * Bundles `entry` and everything that it imports into one file.
 * @param {string} entry
 * @param {string} outfile
 */
export async function bundle(entry, outfile) {
  const files = await compile(entry, { outfile, banner: { js: REQUIRE } });
  await writeProgram(outfile, files.map((file) => file.text).join(""));
}

/**
 * Bundles `entry` in memory.
 * @param {string} entry
 * @param {import("esbuild").BuildOptions} options
 */
export async function compile(entry, options) {
  // Imported late: on a fresh clone it is not installed when this module loads.
  const { build } = await import("esbuild");
  const { outputFiles } = await build({
    format: "esm",
    ...options,
    absWorkingDir: ROOT,
    entryPoints: [entry],
    write: false,
    bundle: true,
    platform: "node",
    target: "node20",
    // Some packages' `main` is a UMD file, whose imports cannot be followed.
    mainFields: ["module", "main"],
    logLevel: "error",
  }).catch(() => {
    throw new StepFailed(`Could not build ${entry}.`);
  });
  return outputFiles;
}

/**
 * Replaces the file in one step, so that nobody ever runs half of it.
 * @param {string} file
 * @param {string} code
 */
export async function writeProgram(file, code) {
  const staged = `${file}.${process.pid}.partial`;
  await mkdir(dirname(file), { recursive: true });
  await writeFile(staged, code.startsWith("#!") ? code : `#!/usr/bin/env node\n${code}`);
  await chmod(staged, 0o755);
  await rename(staged, file);
}
