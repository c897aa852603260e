import { lstatSync, readdirSync, readFileSync, readlinkSync } from "node:fs";
import { join } from "node:path";
import { applyPlan, planWrites, refuseIfBlocked, withLock } from "@/cli/writes";
import { folderOf } from "./folders";

/** A project with these files, and an empty home beside it. */
export function projectOf(entries = {}, homeEntries = {}) {
  return {
    scope: "project",
    folder: folderOf(entries),
    home: folderOf(homeEntries),
    platform: "linux",
  } as const;
}

/** Every file, link and folder beneath a folder, byte for byte. */
export function snapshot(root: string, { skip = "" } = {}, folder = ""): Record<string, string> {
  const found = {};
  for (const name of readdirSync(join(root, folder)).sort()) {
    const path = folder + name;
    const stats = lstatSync(join(root, path));
    if (path === skip) continue;
    if (stats.isDirectory()) Object.assign(found, { [`${path}/`]: "" }, snapshot(root, { skip }, `${path}/`));
    else if (stats.isSymbolicLink()) found[path] = `-> ${readlinkSync(join(root, path))}`;
    else found[path] = (stats.mode & 0o100 ? "(executable) " : "") + readFileSync(join(root, path), "latin1");
  }
  return found;
}

/** What is installed, without this machine's own state. */
export const installed = (root: string) => snapshot(root, { skip: ".skillcrib" });

/** Makes a place hold exactly what is wanted. */
export function write(root, wanted, request = {}) {
  return withLock(root, async (keepLock) => {
    const plan = planWrites(root, { wanted, ...request });
    refuseIfBlocked(plan);
    await applyPlan(plan, keepLock);
    return plan;
  });
}

export const entry = (owner, path, key, value, op = "set") =>
  ({ kind: "entry", owner, path, op, key, value }) as const;
export const block = (owner, path, text) => ({ kind: "block", owner, path, id: owner, text }) as const;
