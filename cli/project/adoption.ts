// Moves a project's own files into `.agents/`, and back.

import { mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { z } from "zod";
import { AppError } from "@/lib/core/errors";
import { foldersAbove } from "@/lib/core/files/file-set";
import { digestOf } from "@/lib/core/install/edit-hashes";
import { sameData } from "@/lib/core/text/data-formats";
import { AGENTS_CONFIG } from "@/lib/harnesses";
import { openText, settingAt } from "../sources/project/config-files";
import type { ProjectIntent } from "../sources/project/intent";
import { ownerOf } from "../sources/project/servers";
import { readIfThere, removeIfEmpty, replaceFile, sha256, statOf } from "../writes/disk";
import { readState } from "../writes/install-record";
import { fileAt, type InstallRoot, LinkResolver, stateFile } from "../writes/install-root";
import { withLock } from "../writes/lock";
import { decode } from "../writes/splice/encoding";
import { parseSettings, SettingsFile } from "../writes/splice/settings-file";
import { valueAt } from "../writes/splice/syntax";
import { type Found, PLACEHOLDER } from "./adoptable";

const RECORD_FILE = "adopted.json";

const Adoption = z.object({
  format: z.literal(1),
  moves: z.array(z.object({ from: z.string(), to: z.string() })),
  /** `original` is the whole file as it was, in base64. `isNew`: `agents.json` did not have the server. */
  servers: z.array(
    z.object({
      name: z.string(),
      path: z.string(),
      key: z.array(z.string()),
      original: z.string(),
      isNew: z.boolean(),
    }),
  ),
  /** The hash of `agents.json`, if `start` made that. */
  madeConfig: z.string().optional(),
});
export type Adoption = z.infer<typeof Adoption>;

export const readAdoption = (root: InstallRoot) => readState(root, RECORD_FILE, Adoption);

export function saveAdoption(root: InstallRoot, adoption: Adoption | undefined): Promise<void> {
  const file = stateFile(root, RECORD_FILE);
  return withLock(root, () =>
    adoption ? replaceFile(file, JSON.stringify(adoption), { flush: true }) : rmSync(file, { force: true }),
  );
}

export function adoptionOf(
  root: InstallRoot,
  found: readonly Found[],
  knownServers: readonly string[],
): Adoption {
  return {
    format: 1,
    moves: found.flatMap(({ path, to }) => (to ? { from: path, to } : [])),
    servers: found.flatMap(({ path, server }) => {
      const original = server && readIfThere(fileAt(root, path))?.toString("base64");
      return server && original
        ? {
            name: server.name,
            key: [...server.key],
            path,
            original,
            isNew: !knownServers.includes(server.name),
          }
        : [];
    }),
  };
}

/** What the sync needs to take these servers over. */
export function serverIntent(
  root: InstallRoot,
  found: readonly Found[],
): Required<Pick<ProjectIntent, "config" | "adopted">> {
  const servers = found.flatMap(({ path, server }) => (server ? { path, ...server } : []));
  return {
    config: servers.map(({ name, definition }) => ({ key: ["mcp", "servers", name], value: definition })),
    adopted: servers.map(({ name, path, key }) => ({
      kind: "entry",
      op: "set",
      owner: ownerOf(name),
      path,
      key,
      value: settingAt(root, path, key),
    })),
  };
}

/** Nothing is ever overwritten, apart from the placeholder for instructions. Says whether it moved. */
export function move(root: InstallRoot, from: string, to: string): boolean {
  // The record may have come with a clone, so its paths are held to the project like any other.
  const [source, destination] = [from, to].map((path) =>
    fileAt(root, new LinkResolver(root).resolveFolders(path.replace(/^~/, "./~"))),
  );
  if (!source || !destination || !statOf(source)) return false;
  const there = statOf(destination);
  if (there && !(there.isFile() && ["", PLACEHOLDER].includes(openText(root, to).text))) return false;
  mkdirSync(dirname(destination), { recursive: true });
  renameSync(source, destination);
  if (from.startsWith(".agents/"))
    for (const folder of foldersAbove(from).slice(0, -1)) removeIfEmpty(fileAt(root, folder));
  return true;
}

/** Gives the paths that could not go back. */
export function moveBack(root: InstallRoot, { moves }: Adoption): string[] {
  return moves
    .toReversed()
    .flatMap(({ from, to }) => (move(root, to, from) || !statOf(fileAt(root, to)) ? [] : to));
}

/** Puts each server back in its harness's file. A file that then says what it said before gets its old bytes too. */
export function restoreServers(root: InstallRoot, { servers }: Adoption): void {
  for (const { path: written, key, original } of servers) {
    const path = new LinkResolver(root).resolveAll(written.replace(/^~/, "./~"));
    const bytes = Buffer.from(original, "base64");
    const before = parseSettings(path, decode(path, bytes).text).data;
    const { text, encode } = openText(root, path);
    const file = new SettingsFile(path, text);
    const value = valueAt(before, key);
    const part = { op: "set", key, digest: digestOf(value) } as const;
    if (file.found(part) === undefined) file.insert(part, value);
    mkdirSync(dirname(fileAt(root, path)), { recursive: true });
    writeFileSync(
      fileAt(root, path),
      sameData(parseSettings(path, file.text).data, before) ? bytes : encode(file.text),
    );
  }
}

export const hashOfConfig = (root: InstallRoot) => sha256(readIfThere(fileAt(root, AGENTS_CONFIG)) ?? "");

export function requireAdoption(root: InstallRoot): Adoption {
  const adoption = readAdoption(root);
  if (adoption) return adoption;
  throw new AppError(
    "invalid",
    "nothing_adopted",
    'Nothing was adopted on this machine. "skillcrib reset" removes the generated files.',
  );
}
