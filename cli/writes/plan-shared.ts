import { readFileSync } from "node:fs";
import { pathError } from "@/lib/core/files/paths";
import { sha256 } from "./disk";
import type { PartRecord, SharedRecord } from "./install-record";
import { fileAt } from "./install-root";
import type { Change, Obstacle, Outcome, Situation, Write } from "./path-plan";
import type { Sheet } from "./splice/editable-file";
import { describePart, identityOf } from "./splice/editable-file";
import { decode } from "./splice/encoding";
import { SettingsSheet } from "./splice/settings-file";
import { TextSheet } from "./splice/text-file";
import type { ClaimedPart } from "./wanted-paths";

const recordOf = ({ op, key, digest, owners }: PartRecord): PartRecord => ({ op, key, digest, owners });

/** Decides, part by part, what to take out of a shared file and what to put in. */
class Decisions {
  readonly changes: Change[] = [];
  readonly obstacles: Obstacle[] = [];
  readonly removals: PartRecord[] = [];
  readonly insertions: ClaimedPart[] = [];
  readonly kept: PartRecord[] = [];

  constructor(
    private readonly situation: Situation,
    private readonly sheet: Sheet,
    /** Our parts as they stand, if nobody else has written to the file. They are kept in a fresh install's order. */
    private readonly movable: readonly PartRecord[] | undefined,
  ) {}

  want(part: ClaimedPart, ours: PartRecord | undefined): void {
    const found = this.sheet.found(part);
    if (found === undefined) {
      this.insertions.push(part);
      this.changes.push(this.change("add", part));
    } else if (found === part.digest) {
      // The user's own identical entry stays theirs.
      if (ours && this.isOutOfOrder(ours)) this.replace(part);
      else if (ours) this.kept.push(recordOf(part));
    } else if (found === ours?.digest || (this.situation.force && part.op !== "default")) {
      this.replace(part);
      this.changes.push(this.change("update", part));
    } else if (part.op !== "default") {
      if (ours) this.kept.push(ours);
      const reason = ours ? "edited" : "foreign";
      this.obstacles.push({ ...this.change("update", part), reason, blocks: ours?.digest !== part.digest });
    }
  }

  drop(ours: PartRecord): void {
    const found = this.sheet.found(ours);
    if (found === undefined || (ours.op === "default" && found !== ours.digest)) return;
    if (this.situation.isPaused(ours.owners)) {
      this.kept.push(ours);
    } else if (found === ours.digest || this.situation.force) {
      this.removals.push(ours);
      this.changes.push(this.change("remove", ours));
    } else {
      this.kept.push(ours);
      this.obstacles.push({ ...this.change("remove", ours), reason: "edited", blocks: false });
    }
  }

  private isOutOfOrder(ours: PartRecord): boolean {
    if (!this.movable) return false;
    return this.insertions.length > 0 || this.movable[this.kept.length] !== ours;
  }

  private replace(part: ClaimedPart): void {
    this.removals.push(part);
    this.insertions.push(part);
  }

  private change(action: Change["action"], part: PartRecord): Change {
    return { action, path: this.situation.path, part: describePart(part), owners: part.owners };
  }
}

/** For parts that came with a clone, it is not known what was there before. Empty containers are taken to be ours. */
function scaffoldsAround(parts: readonly PartRecord[]): SharedRecord["scaffolds"] {
  const keys = parts.flatMap(({ op, key }) =>
    [...key, ...(op === "append" ? [""] : [])].map((_, depth) => key.slice(0, depth)),
  );
  return [...new Map(keys.map((key) => [JSON.stringify(key), { key }])).values()];
}

/** Opens the file, and counts as ours what an earlier install wanted and is there exactly. */
function open({ path, claim, former, stats }: Situation, text: string, record: SharedRecord | undefined) {
  const formerParts = [...(former?.parts.values() ?? [])];
  const [first] = [...(claim?.parts.values() ?? []), ...(record?.parts ?? []), ...formerParts];
  const sheet =
    first?.op === "block" ? new TextSheet(path, text) : new SettingsSheet(path, text, record?.scaffolds);
  const adopted = formerParts.filter((part) => sheet.found(part) === part.digest).map(recordOf);
  const ours = new Map([...(record?.parts ?? []), ...adopted].map((part) => [identityOf(part), part]));
  const isInherited = !record && adopted.length > 0;
  if (isInherited && sheet instanceof SettingsSheet) sheet.scaffolds = scaffoldsAround(adopted);
  const ownBlank = text.trim() === "" ? text : undefined;
  return { sheet, ours, blank: !stats || isInherited ? null : (ownBlank ?? record?.blank) };
}

/** Plans a file in which we own only some entries or blocks. */
export function planShared(situation: Situation): Outcome {
  const { place, path, stats, claim } = situation;
  if (stats && !stats.isFile()) {
    if (!claim) return {};
    throw pathError("path_taken", path, "should be a file. Move it away.");
  }
  const bytes = stats && readFileSync(fileAt(place, path));
  const { text, encode } = decode(path, bytes);
  const record = situation.record?.kind === "shared" ? situation.record : undefined;
  const { sheet, ours, blank } = open(situation, text, record);
  const isUntouched = record && bytes ? record.untouched === sha256(bytes) : ours.size === 0 || !bytes;

  const decisions = new Decisions(situation, sheet, isUntouched ? [...ours.values()] : undefined);
  for (const [identity, part] of claim?.parts ?? []) decisions.want(part, ours.get(identity));
  const unwanted = [...ours].filter(([identity]) => !claim?.parts.has(identity)).map(([, part]) => part);
  const { changes, obstacles, removals, insertions, kept } = decisions;
  // In a file that we began, the user's later entries rely on our defaults, such as its format's version.
  const leavesDefaults =
    blank === null && sheet instanceof SettingsSheet && sheet.holdsMoreThan([...ours.values()]);
  for (const part of unwanted) if (part.op !== "default" || !leavesDefaults) decisions.drop(part);

  if (changes.length > 0) {
    for (const part of removals) sheet.remove(part);
    sheet.tidy();
    for (const part of insertions) sheet.insert(part, part.value);
  }

  const result = sheet.text.trim() === "" && blank !== undefined ? blank : sheet.text;
  let write: Write | undefined;
  if (changes.length > 0) {
    const mode = stats ? stats.mode & 0o777 : claim?.secret ? 0o600 : 0o666;
    write =
      result === null
        ? { kind: "remove" }
        : { kind: "file", bytes: encode(result), mode, precious: Boolean(stats) };
  }
  const parts = [...kept, ...insertions.map(recordOf)];
  if (parts.length === 0) return { write, changes, obstacles };
  const written = write?.kind === "file" ? write.bytes : bytes;
  const untouched = isUntouched && written ? sha256(written) : undefined;
  return {
    write,
    changes,
    obstacles,
    record: { kind: "shared", parts, scaffolds: sheet.scaffolds, blank, untouched },
  };
}
