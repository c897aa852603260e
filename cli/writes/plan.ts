import type { Stats } from "node:fs";
import { foldersAbove, parentOf } from "@/lib/core/files/file-set";
import { pathError } from "@/lib/core/files/paths";
import { ignoringCodes, readIfThere, signatureOf, statOf } from "./disk";
import type { InstallRecord, PathRecord } from "./install-record";
import { fileAt, type InstallRoot, LinkResolver } from "./install-root";
import { readInstallRecord } from "./journal";
import { canLink, copiesFor, filesUnder } from "./links";
import { inSafeOrder } from "./order";
import type { Change, Obstacle, PathPlan, PathState, Step } from "./path-plan";
import { planShared } from "./plan-shared";
import { planWhole } from "./plan-whole";
import { checkSecretPath } from "./secrets";
import type { Saved, Wanted } from "./wanted";
import { groupByPath, type WantedPath } from "./wanted-paths";

export interface WriteRequest {
  /** Everything that should be there. Whatever else is ours is removed. */
  readonly wanted: readonly Wanted[];
  /** What an install wanted that this machine has no record of, as in a fresh clone. Where it is found exactly, it is ours. */
  readonly formerly?: readonly Wanted[];
  /** Saved first, so that a run that is killed is finished by the next. */
  readonly saved?: readonly Saved[];
  /** Owners who want nothing in this run, but whose earlier files and entries stay as they are. */
  readonly paused?: readonly string[];
  /** Overwrite local edits, and what was never ours. */
  readonly force?: boolean;
  /** Whether links can be made. By default it is tried. */
  readonly links?: boolean;
}

export interface Plan {
  readonly root: InstallRoot;
  readonly changes: readonly Change[];
  readonly obstacles: readonly Obstacle[];
  readonly steps: readonly Step[];
  /** The install record once the steps are done. */
  readonly installRecord: InstallRecord;
  /** Every path that the plan depends on. */
  readonly paths: readonly string[];
}

class Planner {
  readonly changes: Change[] = [];
  readonly obstacles: Obstacle[] = [];
  readonly steps = new Map<string, Step>();
  readonly records = new Map<string, PathRecord>();
  readonly folders: Set<string>;
  /** The folders that are not there yet. */
  readonly missing = new Set<string>();
  /** The files of which only parts are ours. */
  readonly shared = new Set<string>();
  private readonly checkedFolders = new Set(["", "~"]);

  constructor(
    private readonly root: InstallRoot,
    private readonly before: InstallRecord,
    private readonly resolver: LinkResolver,
  ) {
    this.folders = new Set(before.folders);
  }

  plan(path: string, given: Pick<PathState, "wantedHere" | "former" | "force" | "isPaused">): void {
    const { wantedHere, former, force, isPaused } = given;
    const record = this.before.paths.get(path);
    const stats = this.look(path, Boolean(wantedHere?.whole));
    const state = { root: this.root, path, stats, record, wantedHere, former, force, isPaused };
    const isWhole = wantedHere || !record ? (wantedHere ?? former)?.whole : record.kind !== "shared";
    if (!isWhole) this.shared.add(path);
    const pathPlan = isWhole ? planWhole(state) : planShared(state);
    if (stats?.isDirectory() && pathPlan.write)
      throw pathError("path_taken", path, "is a folder. Move it away.");
    // Git keeps no empty folders, so those around what came with a clone are there for its sake.
    if (former && !record && stats && (pathPlan.record || pathPlan.write)) this.adoptFolders(path);
    this.take(path, stats, pathPlan);
  }

  save({ path: written, content, secret, executable }: Saved): string {
    const path = this.resolver.resolveAll(written);
    const stats = this.look(path, false);
    const bytes = content === undefined ? undefined : Buffer.from(content);
    if (!bytes && stats) {
      if (this.before.paths.size === 0) this.adoptFolders(path);
      this.take(path, stats, { write: { kind: "remove" } });
    } else if (bytes && !readIfThere(fileAt(this.root, path))?.equals(bytes)) {
      const mode = secret ? 0o600 : (stats?.mode ?? (executable ? 0o777 : 0o666)) & 0o777;
      this.take(path, stats, { write: { kind: "file", bytes, mode, isUsersFile: Boolean(stats) } });
    }
    return path;
  }

  /** What will be at the path when its turn comes, after the removals that make room for it. */
  private look(path: string, replacesFolder: boolean): Stats | undefined {
    if (this.resolver.isBehindOwnLink(path)) return undefined;
    const stats = this.resolver.statOf(path);
    if (!replacesFolder || !stats?.isDirectory() || !this.folders.has(path)) return stats;
    return filesUnder(this.root, path, { withLinks: true }).every((file) => this.isRemoved(file))
      ? undefined
      : stats;
  }

  private isRemoved(path: string): boolean {
    return this.steps.get(path)?.write.kind === "remove";
  }

  private adoptFolders(path: string): void {
    for (const folder of foldersAbove(path)) if (folder !== "" && folder !== "~") this.folders.add(folder);
  }

  private take(
    path: string,
    stats: Stats | undefined,
    { write, record, changes = [], obstacles = [] }: PathPlan,
  ) {
    this.changes.push(...changes);
    this.obstacles.push(...obstacles);
    if (record) this.records.set(path, record);
    if (!write) return;
    this.steps.set(path, { path, write, seen: stats && signatureOf(stats) });
    if (!stats) this.needFolders(path);
  }

  private needFolders(path: string): void {
    for (let folder = parentOf(path); !this.checkedFolders.has(folder); folder = parentOf(folder)) {
      this.checkedFolders.add(folder);
      const stats = this.isRemoved(folder) ? undefined : this.look(folder, false);
      if (stats?.isDirectory()) continue;
      if (stats) throw pathError("path_taken", folder, "should be a folder. Move it away.");
      this.folders.add(folder);
      this.missing.add(folder);
    }
  }
}

/** Marks the steps that can arrive with a whole new folder: one where no file has to keep its turn. */
function inNewFolders(
  steps: readonly Step[],
  missing: Set<string>,
  mustKeepOrder: (step: Step) => boolean,
): Step[] {
  for (const { path } of steps.filter(mustKeepOrder)) {
    for (const folder of foldersAbove(path)) missing.delete(folder);
  }
  return steps.map(({ path, write, seen }) => {
    let within: string | undefined;
    for (let folder = parentOf(path); missing.has(folder); folder = parentOf(folder)) within = folder;
    return { path, write, seen, within };
  });
}

function withCopies(
  root: InstallRoot,
  { wanted, links }: WriteRequest,
  installRecord: InstallRecord,
): readonly Wanted[] {
  if (!wanted.some(({ kind }) => kind === "link")) return wanted;
  const mayLink = links ?? canLink(root);
  return wanted.flatMap((item): Wanted | Wanted[] =>
    item.kind === "link" && !mayLink ? copiesFor(root, item, wanted, installRecord) : item,
  );
}

/** What was wanted before may itself have been in conflict, which must not stand in the way of ending that. */
function formerPaths(formerly: readonly Wanted[], resolver: LinkResolver): Map<string, WantedPath> {
  return ignoringCodes(["install_conflict"], () => groupByPath(formerly, resolver)) ?? new Map();
}

/** The install record under today's names: a folder may have been moved since, and a link left in its place. */
function relocated(installRecord: InstallRecord, resolver: LinkResolver): InstallRecord {
  const paths = Array.from(installRecord.paths, ([path, record]) => {
    return [
      record.kind === "shared" ? resolver.resolveAll(path) : resolver.resolveFolders(path),
      record,
    ] as const;
  });
  return { ...installRecord, paths: new Map(paths) };
}

/** Works out every write in memory. It changes nothing, and throws if a file cannot be read or two owners clash. */
export function planWrites(
  root: InstallRoot,
  request: WriteRequest,
  installRecord = readInstallRecord(root),
): Plan {
  const isOwnLink = (path: string) =>
    installRecord.paths.get(path)?.kind === "link" && statOf(fileAt(root, path))?.isSymbolicLink();
  const resolver = new LinkResolver(root, new Set([...installRecord.paths.keys()].filter(isOwnLink)));
  const before = relocated(installRecord, resolver);
  const wanted = withCopies(root, request, before);
  const wantedPaths = groupByPath(wanted, resolver);
  const former = formerPaths(request.formerly ?? [], resolver);

  const force = Boolean(request.force);
  const isPaused = (owners: readonly string[]) => owners.some((owner) => request.paused?.includes(owner));
  const planner = new Planner(root, before, resolver);
  const saved = (request.saved ?? []).map((file) => ({ ...file, path: planner.save(file) }));
  const unwanted = new Set(
    [...before.paths.keys(), ...former.keys()].filter((path) => !wantedPaths.has(path)),
  );
  for (const path of [...unwanted, ...wantedPaths.keys()]) {
    planner.plan(path, { wantedHere: wantedPaths.get(path), former: former.get(path), force, isPaused });
  }

  const { changes, obstacles, steps, records, folders, missing } = planner;
  const gitignore = steps.get(".gitignore")?.write;
  for (const path of steps.keys()) {
    if (!wantedPaths.get(path)?.secret && !saved.some((file) => file.path === path && file.secret)) continue;
    checkSecretPath(root, path, gitignore?.kind === "file" ? Buffer.from(gitignore.bytes).toString() : "");
  }
  // The user's documents go first, settings after what they name, and a secret after the rule that has git ignore it.
  const mustKeepOrder = ({ path, write }: Step) =>
    write.kind !== "file" || planner.shared.has(path) || wantedPaths.get(path)?.secret !== false;
  const ordered = inSafeOrder([...steps.values()], {
    isSaved: (path) => saved.some((file) => file.path === path),
    isSettings: (path) => wantedPaths.get(path)?.secret || planner.shared.has(path),
  });
  return {
    root,
    changes,
    obstacles,
    steps: inNewFolders(ordered, missing, mustKeepOrder),
    installRecord: { ...before, paths: records, folders: [...folders] },
    paths: [...wantedPaths.keys()],
  };
}
