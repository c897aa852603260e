// What counts as ours at the first sync on a machine, since a clone or the `agents` CLI left it there.

import { fileAt, type InstallRecord, type InstallRoot, type Wanted } from "@/cli/writes";
import { statOf } from "@/cli/writes/disk";
import { isInHome, withPlainPaths } from "@/cli/writes/install-root";
import { copiesFor } from "@/cli/writes/links";
import type { WantedEntry } from "@/cli/writes/wanted";
import { unlessRefused } from "@/lib/core/errors";
import { DEFAULT_LIMITS } from "@/lib/core/limits";
import { type DataRecord, sameData } from "@/lib/core/text/data-formats";
import { AGENTS_CONFIG } from "@/lib/harnesses";
import { type Leftovers, writtenExcludes, writtenServers } from "@/lib/harnesses/agents-folder/migration";
import { AGENTS_GENERATED, EDITOR_EXCLUDES } from "@/lib/harnesses/agents-folder/paths";
import { renderServer } from "@/lib/harnesses/install/render-server";
import { Placement, projectPrefix } from "../placement";
import { type Notice, warning } from "../source";
import { openText, type Project, settingAt } from "./config-files";
import { ownerOf, type ServerWrites } from "./servers";
import { wasSynced } from "./support-files";

const isEntry = (item: Wanted): item is WantedEntry => item.kind === "entry" && item.op === "set";

function leftoversIn(root: InstallRoot): Leftovers {
  return {
    text: (path) => openText(root, path).text,
    data: (path) => unlessRefused(() => settingAt(root, path, []) as DataRecord) ?? {},
  };
}

/** By file, the entries that the `agents` CLI recorded as its own. */
function recordedEntries(root: InstallRoot, files: Leftovers): Map<string, WantedEntry[]> {
  const byFile = new Map<string, WantedEntry[]>();
  for (const { target, options, names } of writtenServers(files)) {
    const placement = new Placement(root, target, options);
    const sample = renderServer("sample", { command: "sample" }, target, DEFAULT_LIMITS);
    const entry = placement.wanted(AGENTS_CONFIG, sample).find(isEntry);
    if (!entry) continue;
    // A state file can come with a clone, so it is not believed about other projects' entries.
    const isForAllProjects = isInHome(entry.path) && placement.servers?.under.length === 0;
    const own = names.filter((name) => !isForAllProjects || name.startsWith(projectPrefix(root)));
    byFile.set(
      entry.path,
      own.map((name) => ({ ...entry, owner: ownerOf(name), key: entry.key.with(-1, name) })),
    );
  }
  return byFile;
}

/** That CLI has run in this very folder, so its entries are ours however it spelt them, and so are those no longer wanted. */
function leftHere(root: InstallRoot, servers: readonly Wanted[]): Wanted[] {
  const files = leftoversIn(root);
  const recorded = recordedEntries(root, files);
  const unrecorded = servers.filter(({ path }) => isInHome(path) || !recorded.has(path));
  const asFound = (item: Wanted): Wanted[] => {
    if (!isEntry(item)) return [item];
    const value = settingAt(root, item.path, item.key);
    return value === undefined ? [] : [{ ...item, value }];
  };
  const { path, keys } = EDITOR_EXCLUDES;
  const excludes = writtenExcludes(files).flatMap((glob) =>
    keys.map(
      (list): Wanted => ({
        kind: "entry",
        owner: AGENTS_CONFIG,
        path,
        op: "set",
        key: [list, glob],
        value: true,
      }),
    ),
  );
  const entries = unrecorded.concat(...recorded.values());
  return [...entries.flatMap(asFound), ...excludes];
}

function sameNameNotices(root: InstallRoot, bare: readonly Wanted[]): Notice[] {
  return bare.filter(isEntry).flatMap(({ path, key, value }) => {
    const found = settingAt(root, path, key);
    const message = `${key.at(-1)} in ${withPlainPaths(path)} is not this project's server of that name, so it stays.`;
    return found === undefined || sameData(found, value) ? [] : warning("foreign_entry", message);
  });
}

/** With no sign of an earlier sync or of that CLI, whatever is there is the user's. */
export function inherited(
  root: InstallRoot,
  { config, migration }: Project,
  {
    wanted,
    servers,
    installRecord,
  }: { wanted: readonly Wanted[]; servers: ServerWrites; installRecord: InstallRecord },
): { formerly: Wanted[]; notices: Notice[] } {
  const inProject = wanted
    .filter(({ path }) => !isInHome(path))
    .flatMap((item): Wanted[] =>
      item.kind === "link" && statOf(fileAt(root, item.path))?.isDirectory()
        ? copiesFor(root, item, [], installRecord)
        : [item],
    );
  if (wasSynced(root)) return { formerly: inProject, notices: [] };
  const hasRunHere = statOf(fileAt(root, AGENTS_GENERATED)) !== undefined;
  if (!hasRunHere && !("lastSync" in config.data) && migration.length === 0)
    return { formerly: [], notices: [] };
  const ours = hasRunHere
    ? [...inProject.filter((item) => !servers.wanted.includes(item)), ...leftHere(root, servers.wanted)]
    : inProject;
  return { formerly: [...ours, ...servers.bare], notices: sameNameNotices(root, servers.bare) };
}
