import { readFileSync } from "node:fs";
import { pathError } from "@/lib/core/files/paths";
import { digestOf } from "@/lib/core/install/edit-hashes";
import { uniqueBy } from "@/lib/core/lists";
import { isRecord } from "@/lib/core/text/data-formats";
import { sha256 } from "./disk";
import type { PartRecord, SharedRecord } from "./install-record";
import { fileAt } from "./install-root";
import type { Change, Obstacle, PathPlan, PathState, Write } from "./path-plan";
import { describePart, type EditableFile, identityOf } from "./splice/editable-file";
import { decode } from "./splice/encoding";
import { SettingsFile } from "./splice/settings-file";
import { TextFile } from "./splice/text-file";
import type { WantedPart } from "./wanted-paths";

const recordOf = ({ op, key, digest, owners }: PartRecord): PartRecord => ({ op, key, digest, owners });

/** Decides, part by part, what to take out of a shared file and what to put in. */
class Decisions {
  readonly changes: Change[] = [];
  readonly obstacles: Obstacle[] = [];
  readonly removals: PartRecord[] = [];
  readonly insertions: WantedPart[] = [];
  readonly kept: PartRecord[] = [];

  constructor(
    private readonly state: PathState,
    private readonly editable: EditableFile,
    /** Our parts as they stand, if nobody else has written to the file. They are kept in a fresh install's order. */
    private readonly movable: readonly PartRecord[] | undefined,
  ) {}

  want(part: WantedPart, ours: PartRecord | undefined): void {
    const found = this.editable.found(part);
    if (found === undefined) {
      this.insertions.push(part);
      this.changes.push(this.change("add", part));
    } else if (found === part.digest) {
      // The user's own identical entry stays theirs.
      if (ours && this.isOutOfOrder(ours)) this.replace(part);
      else if (ours) this.kept.push(recordOf(part));
    } else if (ours && found !== ours.digest && this.editable.additionsTo?.(ours)) {
      this.keepAdditions(part, ours);
    } else if (found === ours?.digest || (this.state.force && part.op !== "default")) {
      this.replace(part);
      this.changes.push(this.change("update", part));
    } else if (part.op !== "default") {
      if (ours) this.kept.push(ours);
      const reason = ours ? "edited" : "foreign";
      this.obstacles.push({ ...this.change("update", part), reason, blocks: ours?.digest !== part.digest });
    }
  }

  drop(ours: PartRecord): void {
    const found = this.editable.found(ours);
    if (found === undefined || (ours.op === "default" && found !== ours.digest)) return;
    if (this.state.isPaused(ours.owners)) {
      this.kept.push(ours);
    } else if (found === ours.digest || this.state.force || this.editable.additionsTo?.(ours)) {
      this.removals.push(ours);
      this.changes.push(this.change("remove", ours));
    } else {
      this.kept.push(ours);
      this.obstacles.push({ ...this.change("remove", ours), reason: "edited", blocks: false });
    }
  }

  private keepAdditions(part: WantedPart, ours: PartRecord): void {
    if (part.digest === ours.digest) {
      this.kept.push(recordOf(part));
      return;
    }
    const added = Object.entries(this.editable.additionsTo?.(ours) ?? {});
    const { value } = part;
    this.replace(
      isRecord(value)
        ? { ...part, value: { ...value, ...Object.fromEntries(added.filter(([key]) => !(key in value))) } }
        : part,
    );
    this.changes.push(this.change("update", part));
  }

  private isOutOfOrder(ours: PartRecord): boolean {
    if (!this.movable) return false;
    return this.insertions.length > 0 || this.movable[this.kept.length] !== ours;
  }

  private replace(part: WantedPart): void {
    this.removals.push(part);
    this.insertions.push(part);
  }

  private change(action: Change["action"], part: PartRecord): Change {
    return { action, path: this.state.path, part: describePart(part), owners: part.owners };
  }
}

/** For parts that came with a clone, it is not known what was there before. Empty containers are taken to be ours. */
function parentsAround(parts: readonly PartRecord[]): SharedRecord["scaffolds"] {
  const keys = parts.flatMap(({ op, key }) =>
    [...key, ...(op === "append" ? [""] : [])].map((_, depth) => key.slice(0, depth)),
  );
  return uniqueBy(keys, (key) => JSON.stringify(key)).map((key) => ({ key }));
}

/** Opens the file, and counts as ours what an earlier install wanted and is there exactly. */
function open(
  { path, wantedHere, former, stats }: PathState,
  text: string,
  record: SharedRecord | undefined,
) {
  const formerParts = [...(former?.parts.values() ?? [])];
  const [first] = [...(wantedHere?.parts.values() ?? []), ...(record?.parts ?? []), ...formerParts];
  const editable =
    first?.op === "block" ? new TextFile(path, text) : new SettingsFile(path, text, record?.scaffolds);
  const adopted = formerParts
    .filter(
      (part) =>
        editable.found(part) === part.digest ||
        (editable instanceof SettingsFile && editable.additionsTo(part)),
    )
    .map(recordOf);
  const ours = new Map([...(record?.parts ?? []), ...adopted].map((part) => [identityOf(part), part]));
  const isInherited = !record && adopted.length > 0;
  if (isInherited && editable instanceof SettingsFile) editable.createdParents = parentsAround(adopted);
  const ownBlank = text.trim() === "" ? text : undefined;
  return { editable, ours, blank: !stats || isInherited ? null : (ownBlank ?? record?.blank) };
}

/** Plans a file in which we own only some entries or blocks. */
export function planShared(state: PathState): PathPlan {
  const { root, path, stats, wantedHere } = state;
  if (stats && !stats.isFile()) {
    if (!wantedHere) return {};
    throw pathError("path_taken", path, "should be a file. Move it away.");
  }
  const bytes = stats && readFileSync(fileAt(root, path));
  const { text, encode } = decode(path, bytes);
  const record = state.record?.kind === "shared" ? state.record : undefined;
  const { editable, ours, blank } = open(state, text, record);
  const isUntouched = record && bytes ? record.untouched === sha256(bytes) : ours.size === 0 || !bytes;

  const decisions = new Decisions(state, editable, isUntouched ? [...ours.values()] : undefined);
  for (const [identity, part] of wantedHere?.parts ?? []) decisions.want(part, ours.get(identity));
  const unwanted = [...ours].filter(([identity]) => !wantedHere?.parts.has(identity)).map(([, part]) => part);
  const { changes, obstacles, removals, insertions, kept } = decisions;
  // In a file that we began, the user's later entries rely on our defaults, such as its format's version.
  const leavesDefaults =
    blank === null && editable instanceof SettingsFile && editable.holdsMoreThan([...ours.values()]);
  for (const part of unwanted) if (part.op !== "default" || !leavesDefaults) decisions.drop(part);

  if (changes.length > 0) {
    for (const part of removals) editable.remove(part);
    editable.removeEmptyParents();
    for (const part of insertions) editable.insert({ ...part, digest: digestOf(part.value) }, part.value);
  }

  const result = editable.text.trim() === "" && blank !== undefined ? blank : editable.text;
  let write: Write | undefined;
  if (changes.length > 0) {
    const mode = stats ? stats.mode & 0o777 : wantedHere?.secret ? 0o600 : 0o666;
    write =
      result === null
        ? { kind: "remove" }
        : { kind: "file", bytes: encode(result), mode, isUsersFile: Boolean(stats) };
  }
  const parts = [...kept, ...insertions.map(recordOf)];
  if (parts.length === 0) return { write, changes, obstacles };
  const written = write?.kind === "file" ? write.bytes : bytes;
  const untouched = isUntouched && written ? sha256(written) : undefined;
  return {
    write,
    changes,
    obstacles,
    record: { kind: "shared", parts, scaffolds: editable.createdParents, blank, untouched },
  };
}
