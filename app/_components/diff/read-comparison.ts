import type { InventoryItem, ReachedScript } from "@/lib/core/analysis/inspection";
import type { FileChange } from "@/lib/core/files/changes";
import type { TreeEntry } from "@/lib/core/files/tree";
import type { InspectionChanges } from "@/lib/inspection/compare";
import { isPlainGrant } from "@/lib/inspection/grants";
import { earlierTwins, isCoveredBy } from "@/lib/inspection/repeats";
import { listFiles } from "@/lib/services/distribution/browse-files";
import type { VersionRef } from "@/lib/services/packages/find";
import type { Context } from "@/lib/services/platform/context";
import { isFileItem } from "../package/run-kinds";
import { type ComparedFile, type ComparedItem, type Comparison, filesOf } from "./comparison";
import { diffReader } from "./read-diff";

/** How much comes with the page. The other files load as the reader nears them. */
const BUDGET = { files: 30, bytes: 160 * 1024 };
/** Above this, a file that does not run waits to be asked for. */
const LARGE_BYTES = 64 * 1024;

interface Changes {
  readonly from: string | null;
  readonly behaviour: InspectionChanges;
  readonly files: readonly FileChange[];
}

/** Hooks and servers come first, then grants, then files that merely could be run. */
function changedItems({ added, altered, removed }: InspectionChanges): Omit<ComparedItem, "files">[] {
  const items = [
    ...removed.map((item) => ({ status: "removed" as const, item })),
    ...added.map((item) => ({ status: "added" as const, item })),
    ...altered.map(({ before: { command, when }, after, newReach }) => ({
      status: "altered" as const,
      item: after,
      before: { command, when },
      newReach,
    })),
  ];
  const callers = items.filter(({ item }) => !isFileItem(item));
  const files = items.filter(
    ({ status, item }) =>
      isFileItem(item) &&
      !callers.some(
        (caller) =>
          (caller.status === "removed") === (status === "removed") && isCoveredBy(caller.item, item),
      ),
  );
  const startsByItself = ({ item }: (typeof items)[number]) => item.kind === "hook" || item.kind === "mcp";
  return [...callers.filter(startsByItself), ...callers.filter((each) => !startsByItself(each)), ...files];
}

function scriptsOf(item: InventoryItem): readonly ReachedScript[] {
  const isListed = item.scripts.some(({ path }) => path === item.path);
  return isFileItem(item) && !isListed
    ? [{ path: item.path, from: item.path }, ...item.scripts]
    : item.scripts;
}

function describe(change: FileChange | undefined, entry: TreeEntry, inUse: boolean): ComparedFile {
  const executable = entry.mode === "755";
  const runs = inUse || executable;
  const size = Math.max(entry.size, change?.before?.size ?? 0);
  return {
    path: entry.path,
    change: change?.change ?? "unchanged",
    size,
    executable,
    modeChanged: change?.change === "changed" && change.before?.mode !== entry.mode,
    runs,
    onRequest: !runs && size > LARGE_BYTES,
  };
}

function layOut({ behaviour, files }: Changes, tree: readonly TreeEntry[]) {
  const changes = new Map(files.map((file) => [file.path, file]));
  const unplaced = new Map(tree.map((entry) => [entry.path, entry]));
  const unused = new Set(behaviour.unusedFiles);
  const all = changedItems(behaviour);
  const isGrouped = ({ status, item }: (typeof all)[number]) => status === "added" && isPlainGrant(item);
  const isFolded = ({ status, item }: (typeof all)[number]) => status !== "removed" && unused.has(item.path);
  const changed = all.filter((each) => !isGrouped(each) && !isFolded(each));
  const sameAs = earlierTwins(changed.filter(({ status }) => status !== "removed").map(({ item }) => item));

  const items = changed.map((each): ComparedItem => {
    const scripts = each.status === "removed" ? [] : scriptsOf(each.item);
    const calledAsBefore = each.before?.command === each.item.command;
    const beneath = scripts.flatMap(({ path, from, notAnalysed }) => {
      const entry = unplaced.get(path);
      if (!entry) return [];
      unplaced.delete(path);
      const file = describe(changes.get(path), entry, true);
      const onRequest = calledAsBefore && file.change === "unchanged";
      return [{ ...file, onRequest, notAnalysed, calledBy: from === path ? undefined : from }];
    });
    // Only the summary needs the sightings, and it is not sent to the browser.
    return {
      ...each,
      item: { ...each.item, sightings: undefined },
      sameAs: sameAs.get(each.item),
      files: beneath,
    };
  });

  const inUse = new Set(
    all
      .filter((each) => !isFolded(each))
      .flatMap(({ item }) => [item.path, ...item.scripts.map(({ path }) => path), ...(item.reads ?? [])]),
  );
  const rest = files.flatMap((file) => {
    const entry = file.change === "removed" ? file.before : unplaced.get(file.path);
    return entry ? [describe(file, entry, inUse.has(file.path))] : [];
  });
  const blind = new Set(all.filter(({ item }) => item.blindSpots.length > 0).map(({ item }) => item.path));
  return {
    items,
    grants: all.filter(isGrouped).map(({ item }) => item),
    files: rest.filter(({ path }) => !unused.has(path)).toSorted((a, b) => Number(b.runs) - Number(a.runs)),
    unusedFiles: rest
      .filter(({ path }) => unused.has(path))
      .map((file) => ({ ...file, hasBlindSpots: blind.has(file.path) })),
  };
}

/** Lays out what `diffVersions` or `openReview` found, with the lines of the first files. */
export async function readComparison(
  ctx: Context,
  version: VersionRef,
  changes: Changes,
): Promise<Comparison> {
  const { from, behaviour } = changes;
  const layout = layOut(changes, (await listFiles(ctx, version)).items);
  const read = await diffReader(ctx, version, { from });

  const paths: string[] = [];
  let bytes = 0;
  for (const { path, size, onRequest } of filesOf({ ...layout, unusedFiles: [] }).slice(0, BUDGET.files)) {
    if (onRequest || bytes + size > BUDGET.bytes) continue;
    bytes += size;
    paths.push(path);
  }
  // Together, so that their deadlines do not add up.
  const diffs = new Map(await Promise.all(paths.map(async (path) => [path, await read(path)] as const)));
  const withLines = (file: ComparedFile) => ({ ...file, diff: diffs.get(file.path) });
  return {
    version,
    from,
    items: layout.items.map((item) => ({ ...item, files: item.files.map(withLines) })),
    grants: layout.grants,
    unusedFiles: layout.unusedFiles,
    newReach: behaviour.newReach,
    removedRestraints: behaviour.removedRestraints,
    addedRestraints: behaviour.addedRestraints,
    files: layout.files.map(withLines),
  };
}
