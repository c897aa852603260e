import { chmod, mkdir, rename, writeFile } from "node:fs/promises";
import { basename, dirname } from "node:path";
import { ROOT, StepFailed } from "../checkout.mjs";

/** What every bundle depends on, besides its own sources. */
export const SHARED_INPUTS = ["lib", "scripts/build", "package.json", "package-lock.json", "tsconfig.json"];

/** Bundled CommonJS packages still call `require` for Node's own modules. */
const REQUIRE = `import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);`;

/**
 * Bundles `entry` and everything that it imports into the program `outfile`.
 * @param {string} entry
 * @param {string} outfile
 * @param {string} [chunks] A folder, relative to the program. With it, what is imported with `import()` goes there.
 */
export async function bundle(entry, outfile, chunks) {
  // Imported late: on a fresh clone it is not installed when this module loads.
  const { build } = await import("esbuild");
  const { outputFiles } = await build({
    absWorkingDir: ROOT,
    entryPoints: { [basename(outfile, ".mjs")]: entry },
    outdir: dirname(outfile),
    outExtension: { ".js": ".mjs" },
    ...(chunks && { splitting: true, chunkNames: `${chunks}/[name]-[hash]` }),
    write: false,
    bundle: true,
    format: "esm",
    platform: "node",
    target: "node20",
    banner: { js: REQUIRE },
    // Some packages' `main` is a UMD file, whose imports cannot be followed.
    mainFields: ["module", "main"],
    logLevel: "error",
  }).catch(() => {
    throw new StepFailed(`Could not build ${entry}.`);
  });
  // The program comes last, so that it never names a chunk that is not there yet.
  const program = outputFiles.find(({ path }) => basename(path) === basename(outfile));
  for (const { path, text } of outputFiles.filter((file) => file !== program))
    await writeWhole(path, text, 0o644);
  await writeProgram(outfile, program?.text ?? "");
}

/**
 * @param {string} file
 * @param {string} code
 */
export const writeProgram = (file, code) => writeWhole(file, `#!/usr/bin/env node\n${code}`, 0o755);

/**
 * Replaces the file in one step, so that nobody ever runs half of it.
 * @param {string} file
 * @param {string} text
 * @param {number} mode
 */
async function writeWhole(file, text, mode) {
  const staged = `${file}.${process.pid}.partial`;
  await mkdir(dirname(file), { recursive: true });
  await writeFile(staged, text);
  await chmod(staged, mode);
  await rename(staged, file);
}
