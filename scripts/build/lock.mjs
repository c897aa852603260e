import { mkdirSync, readFileSync, rmSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { isRunning, say } from "../checkout.mjs";

const HEARTBEAT_MS = 5000;
/** Process ids are reused, so a holder must also show signs of life. */
const SILENCE_MS = 120_000;

/**
 * Takes the lock if it is free or its holder has died. Returns the function that releases it.
 * @param {string} file
 */
export function tryLock(file) {
  mkdirSync(dirname(file), { recursive: true });
  if (isAbandoned(file)) clearAbandoned(file);
  if (!create(file)) return undefined;
  const heartbeat = setInterval(() => touch(file), HEARTBEAT_MS).unref();
  return () => {
    clearInterval(heartbeat);
    rmSync(file, { force: true });
  };
}

/**
 * @template T
 * @param {string} file
 * @param {() => Promise<T>} work
 */
export async function withLock(file, work) {
  let release = tryLock(file);
  if (!release) say("Waiting for another process that is preparing this checkout");
  while (!release) {
    await sleep(100 + Math.random() * 200);
    release = tryLock(file);
  }
  try {
    return await work();
  } finally {
    release();
  }
}

/** @param {string} file */
function create(file) {
  try {
    writeFileSync(file, String(process.pid), { flag: "wx" });
    return true;
  } catch (error) {
    if (/** @type {NodeJS.ErrnoException} */ (error).code === "EEXIST") return false;
    throw error;
  }
}

/**
 * Under a lock of its own, or the slower of two who found it abandoned would remove the other's new claim.
 * @param {string} file
 */
function clearAbandoned(file) {
  const release = tryLock(`${file}.clearing`);
  if (release && isAbandoned(file)) rmSync(file, { force: true });
  release?.();
}

/** @param {string} file */
function isAbandoned(file) {
  try {
    const silence = Date.now() - statSync(file).mtimeMs;
    const holder = Number(readFileSync(file, "utf8"));
    return silence > SILENCE_MS || (holder > 0 && !isRunning(holder));
  } catch {
    return false;
  }
}

/** @param {string} file */
function touch(file) {
  try {
    utimesSync(file, new Date(), new Date());
  } catch {
    // Someone removed the build folder, and the lock with it.
  }
}
