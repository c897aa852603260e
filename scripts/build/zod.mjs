// Keeps zod small in the client.
import { readFile } from "node:fs/promises";

/**
 * esbuild drops what is unused of zod, such as its 50 languages, only when it is imported as a namespace.
 * @type {import("esbuild").Plugin}
 */
export const LEAN_ZOD = {
  name: "lean-zod",
  setup(build) {
    build.onLoad({ filter: /\.ts$/ }, async ({ path }) => {
      const source = await readFile(path, "utf8");
      return {
        contents: source.replace(/^import { z } from "zod";/m, 'import * as z from "zod";'),
        loader: "ts",
      };
    });
  },
};

const COPY = "?mini";

/**
 * Gives `zod/mini` a copy of zod's core. A shared one would hold all that any command or library uses of it, and
 * every install would load that.
 * @type {import("esbuild").Plugin}
 */
export const SEPARATE_MINI = {
  name: "separate-mini",
  setup(build) {
    build.onResolve(
      { filter: /^zod\/(mini|v4\/locales\/en\.js)$|^\./ },
      async ({ path, importer, resolveDir, kind, pluginData }) => {
        const wantsCopy = pluginData === (path.startsWith(".") ? COPY : undefined);
        if (!wantsCopy) return undefined;
        const found = await build.resolve(path, { importer, resolveDir, kind, pluginData: "resolving" });
        return { ...found, suffix: COPY };
      },
    );
    build.onLoad({ filter: /\.js$/ }, async ({ path, suffix }) =>
      suffix === COPY ? { contents: await readFile(path), pluginData: COPY } : undefined,
    );
  },
};
