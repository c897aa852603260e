// Runs at the client's start: parts.mjs bundles it into the program. Node's modules come through `require`, since
// importing one makes Node load all that it would otherwise put off.
import { createRequire } from "node:module";
import { openCodeCache } from "./code-cache.mjs";

/**
 * @param {{ text: string, places: Record<string, number[]>, late: string[], build: string }} program Each part is a
 * string literal in `text`, at its place. A `late` module loads when one of its exports is first read.
 */
export function start({ text, places, late, build }) {
  const requireBuiltIn = createRequire(import.meta.url);
  const compile = openCodeCache(requireBuiltIn, build);
  /** @type {Map<string, Record<string | symbol, unknown>>} */
  const loaded = new Map();

  /** @param {string} name */
  function loadNow(name) {
    if (!Object.hasOwn(places, name)) return requireBuiltIn(name);
    if (!loaded.has(name)) {
      const module = { exports: {} };
      const code = JSON.parse(text.slice(...(places[name] ?? [])));
      const run = compile(name, `(function (module, exports, require, programUrl) {${code}\n})`);
      run(module, module.exports, load, import.meta.url);
      loaded.set(name, module.exports);
    }
    return loaded.get(name);
  }

  /** @param {string} name */
  function load(name) {
    if (!late.includes(name)) return loadNow(name);
    return new Proxy({}, { get: (_, key) => loadNow(name)[key], ownKeys: () => Object.keys(loadNow(name)) });
  }

  load("./start.js");
}
