import { and, eq } from "drizzle-orm";
import { packages, versions } from "@/db/schema/packages";
import { changesBetween, type DiffLine, type FileChange } from "@/lib/core/files/changes";
import { type LineEnds, withSameLineEnds } from "@/lib/core/files/line-ends";
import { entryOf } from "@/lib/core/files/tree";
import { decodeText, isText } from "@/lib/core/text/strings";
import type { Team } from "@/lib/services/identity/find-team";
import { listTree } from "@/lib/services/packages/content/trees";
import { fileMaskerFor, maskFile } from "@/lib/services/packages/masking";
import { diffOf } from "@/lib/services/packages/shown-text";
import type { Hub } from "@/lib/services/platform/hub";
import type { FoundPackage } from "@/lib/services/platform/tasks";

/** Line changes are given for this many files of a package, of up to this size. */
const MAX_DIFFED_FILES = 30;
const MAX_DIFFED_BYTES = 128 * 1024;

export type PreviewedChange = FileChange & { hunks?: DiffLine[][]; lineEnds?: LineEnds };

/** How a package that is not submitted yet differs from its current version, where it has one. */
export async function changesFromCurrent(hub: Hub, team: Team, found: FoundPackage) {
  const [current] = await hub.db
    .select({ id: versions.id, version: versions.version, digest: versions.digest })
    .from(packages)
    .innerJoin(versions, eq(versions.id, packages.latestVersionId))
    .where(and(eq(packages.teamId, team.id), eq(packages.name, found.name)));
  if (!current) return null;

  const changes: PreviewedChange[] = changesBetween(
    await listTree(hub.db, current.digest),
    found.files.map(entryOf),
  );
  const isSmallEdit = ({ before, after }: FileChange) =>
    before &&
    after &&
    before.sha256 !== after.sha256 &&
    Math.max(before.size, after.size) <= MAX_DIFFED_BYTES;
  const maskCurrent = await fileMaskerFor(hub, current);
  for (const change of changes.filter(isSmallEdit).slice(0, MAX_DIFFED_FILES)) {
    if (!change.before) continue;
    const old = await hub.blobs.get(change.before.sha256);
    const next = found.files.find((file) => file.path === change.path)?.bytes;
    if (!next || !isText(old) || !isText(next)) continue;
    const after = maskFile(change.path, decodeText(next), found.files, found.inspection.secrets);
    const texts = withSameLineEnds(maskCurrent(change.before, decodeText(old)), after);
    change.hunks = await diffOf(hub, texts.before, texts.after, 3);
    change.lineEnds = texts.lineEnds;
  }
  return { version: current.version, changes };
}
