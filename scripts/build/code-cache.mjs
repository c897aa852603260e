// Keeps V8's compiled code of each command in `.compiled/`, beside the program. V8 runs such code unchecked, so it lies
// only where whoever can change it could change the program too: never in a cache or temporary folder.

/**
 * A line of JSON with the key and each part's length, then the parts.
 * @param {Buffer} bytes
 * @param {string} key
 */
function partsIn(bytes, key) {
  let at = bytes.indexOf("\n") + 1;
  const header = JSON.parse(bytes.toString("utf8", 0, at));
  /** @type {Map<string, Buffer>} */
  const parts = new Map();
  for (const [name, length] of header.lengths) {
    parts.set(name, bytes.subarray(at, at + length));
    at += length;
  }
  if (header.key !== key || at !== bytes.length) parts.clear();
  return parts;
}

/**
 * @param {Map<string, Buffer>} parts
 * @param {string} key
 */
function bytesOf(parts, key) {
  const lengths = Array.from(parts, ([name, code]) => [name, code.length]);
  return Buffer.concat([Buffer.from(`${JSON.stringify({ key, lengths })}\n`), ...parts.values()]);
}

/**
 * A cache that cannot be used costs only speed.
 * @template T
 * @param {() => T} action
 */
function ifPossible(action) {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/**
 * Returns a function that runs a script and gives its value. A command that succeeds saves what it had to compile.
 * @param {NodeJS.Require} requireBuiltIn
 * @param {string} build Differs whenever a script does.
 */
export function openCodeCache(requireBuiltIn, build) {
  /** @type {[typeof import("node:fs"), typeof import("node:v8"), typeof import("node:vm")]} */
  const [fs, v8, vm] = [requireBuiltIn("node:fs"), requireBuiltIn("node:v8"), requireBuiltIn("node:vm")];
  const command = process.argv[2] ?? "";
  const isOn = /^[a-z]+$/.test(command) && !process.env.NODE_DISABLE_COMPILE_CACHE;
  const file = (name = "") => new URL(`.compiled/${name}`, import.meta.url);
  const key = () => `${build} ${process.version} ${v8.cachedDataVersionTag()}`;
  const keyAtStart = key();
  const kept = (isOn && ifPossible(() => partsIn(fs.readFileSync(file(command)), keyAtStart))) || new Map();
  /** @type {Map<string, import("node:vm").Script>} */
  const scripts = new Map();

  function save() {
    fs.mkdirSync(file(), { recursive: true, mode: 0o755 });
    fs.accessSync(file(), fs.constants.W_OK);
    for (const [name, script] of scripts) kept.set(name, script.createCachedData());
    const partial = file(`${command}.${process.pid}`);
    try {
      fs.writeFileSync(partial, bytesOf(kept, keyAtStart), { mode: 0o644, flush: true });
      fs.renameSync(partial, file(command));
    } finally {
      fs.rmSync(partial, { force: true });
    }
  }

  process.once("exit", (code) => {
    const hasNew = [...scripts.keys()].some((name) => !kept.has(name));
    if (isOn && code === 0 && hasNew && key() === keyAtStart) ifPossible(save);
  });

  return (/** @type {string} */ name, /** @type {string} */ source) => {
    const script = new vm.Script(source, { filename: name, cachedData: kept.get(name) });
    scripts.set(name, script);
    return script.runInThisContext();
  };
}
