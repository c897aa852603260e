// The commands that change the manifest or the lockfile, and then sync.
import { AppError } from "@/lib/core/errors";
import { own } from "@/lib/core/text/data-formats";
import { detectTargets } from "../machine/detect-harnesses";
import { installRootOf } from "../machine/folders";
import { isOnPath } from "../machine/path-programs";
import { type Manifest, openDocuments } from "../manifest/files";
import { LATEST, MANIFEST, parseSpec } from "../manifest/names";
import { type Lists, listsOf, namesIn } from "../manifest/selection";
import { allSources } from "../sources";
import { targetsIn } from "../sources/packages/collect";
import type { PackageIntent } from "../sources/packages/intent";
import type { SyncOptions } from "../sources/source";
import { sync } from "../sync";
import type { Context, ExitCode } from "../terminal/context";
import { warningLine } from "../terminal/terminal";

export interface ChangeOptions extends SyncOptions, Lists {
  /** Clears the selection. */
  readonly all?: boolean;
  readonly target?: readonly string[];
  readonly collection?: boolean;
}

const syncWith = (intent: PackageIntent, options: SyncOptions, context: Context) =>
  sync(options, context, allSources(intent));

function defaultTargets(manifest: Manifest, options: ChangeOptions, context: Context): string[] {
  const inUse = targetsIn(manifest);
  if (inUse.length > 0) return inUse;
  const found = detectTargets(context, installRootOf(context, options));
  if (found.length === 0) {
    throw new AppError(
      "invalid",
      "target_needed",
      "No harness was found on this machine. Name yours with --target.",
    );
  }
  context.err.print([`Found ${found.join(", ")} on this machine. --target chooses others.`]);
  return found;
}

export function add(specs: readonly string[], options: ChangeOptions, context: Context): Promise<ExitCode> {
  const wanted = specs.map(parseSpec);
  const section = options.collection ? "collections" : "packages";
  if (options.collection && wanted.some(({ version }) => version)) {
    throw new AppError(
      "invalid",
      "invalid_name",
      "A collection chooses its own versions. Leave out the @ part.",
    );
  }
  const selects = namesIn(options).length > 0;
  if (selects && (options.collection || wanted.length > 1)) {
    const message = options.collection
      ? "A collection chooses its own components. To choose others, add that package by itself."
      : "--only and --except are for one package. Add each with a command of its own.";
    throw new AppError("invalid", "invalid_name", message);
  }
  function edit(manifest: Manifest): Manifest {
    const next = structuredClone(manifest);
    let usual: string[] | undefined;
    for (const { id, version } of wanted) {
      const earlier = own(next[section], id)?.targets;
      if (!earlier && !options.target) usual ??= defaultTargets(manifest, options, context);
      const targets = [...new Set([...(earlier ?? usual ?? []), ...(options.target ?? [])])];
      const before = own(next.packages, id);
      const lists = listsOf(selects || options.all ? options : before);
      if (options.collection) next.collections[id] = { targets };
      else next.packages[id] = { version: version ?? before?.version ?? LATEST, targets, ...lists };
    }
    return next;
  }
  const ids = new Set(wanted.map(({ id }) => id));
  const refreshes = (asked: string, id: string) => asked === section && ids.has(id);
  return syncWith({ edit, refreshes, mustInstall: true }, options, context);
}

/** The collections through which a package came. */
function collectionsWith(id: string, options: SyncOptions, context: Context): string[] {
  const { collections } = openDocuments(installRootOf(context, options)).lockfile;
  return Object.entries(collections).flatMap(([name, { packages }]) => (own(packages, id) ? name : []));
}

/** The packages that brought another as their dependency. */
function packagesNeeding(id: string, options: SyncOptions, context: Context): string[] {
  const { packages } = openDocuments(installRootOf(context, options)).lockfile;
  return Object.entries(packages).flatMap(([name, { needs = {} }]) => (own(needs, id) ? name : []));
}

function notAdded(id: string, options: SyncOptions, context: Context): AppError {
  const [dependent] = packagesNeeding(id, options, context);
  if (dependent)
    return new AppError("not_found", "not_added", `${id} is not in ${MANIFEST}. ${dependent} needs it.`);
  const [collection] = collectionsWith(id, options, context);
  const hint = collection
    ? `It comes with the collection ${collection}.`
    : "To look in your home folder, add --user.";
  return new AppError("not_found", "not_added", `${id} is not in ${MANIFEST}. ${hint}`);
}

export function remove(
  specs: readonly string[],
  options: ChangeOptions,
  context: Context,
): Promise<ExitCode> {
  const ids = new Set(specs.map((spec) => parseSpec(spec).id));
  function edit(manifest: Manifest): Manifest {
    const next = structuredClone(manifest);
    for (const id of ids) {
      const section = options.collection || !own(next.packages, id) ? next.collections : next.packages;
      const entry = own(section, id);
      if (!entry) throw notAdded(id, options, context);
      entry.targets = entry.targets.filter((target) => options.target && !options.target.includes(target));
      if (entry.targets.length === 0) delete section[id];
    }
    return next;
  }
  return syncWith({ edit }, options, context);
}

export function update(specs: readonly string[], options: SyncOptions, context: Context): Promise<ExitCode> {
  const { manifest } = openDocuments(installRootOf(context, options));
  const ids = specs.map(parseSpec).flatMap(({ id, version }) => {
    if (version)
      throw new AppError(
        "invalid",
        "invalid_name",
        `To choose a version, run "skillcrib add ${id}@${version}".`,
      );
    if (own(manifest.packages, id) || own(manifest.collections, id)) return id;
    const through = [...collectionsWith(id, options, context), ...packagesNeeding(id, options, context)];
    if (through.length === 0) throw notAdded(id, options, context);
    return through;
  });
  return syncWith({ refreshes: (_, id) => ids.length === 0 || ids.includes(id) }, options, context);
}

export function autosync(setting: string, options: SyncOptions, context: Context): Promise<ExitCode> {
  if (setting === "on" && !isOnPath("skillcrib", context)) {
    context.err.print([
      warningLine(
        'The hook runs "skillcrib", which is not on your PATH. Install the client with npm install -g.',
      ),
    ]);
  }
  const edit = (manifest: Manifest) => ({ ...manifest, syncAtStart: setting === "on" || undefined });
  return syncWith({ edit }, options, context);
}
