import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { bundle } from "./bundle.mjs";

/** @param {string} module */
async function exportsOf(module) {
  const folder = await mkdtemp(join(tmpdir(), "skillcrib-build-"));
  const file = join(folder, "module.mjs");
  try {
    await bundle(module, file);
    return { ...(await import(pathToFileURL(file).href)) };
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

/**
 * Puts a module's exports, which must be plain data, in place of the module and all that it imports.
 * @param {RegExp} filter
 * @returns {import("esbuild").Plugin}
 */
export function precomputed(filter) {
  return {
    name: "precomputed",
    setup(build) {
      build.onLoad({ filter }, async ({ path }) => ({
        contents: JSON.stringify(await exportsOf(path)),
        loader: "json",
      }));
    },
  };
}
