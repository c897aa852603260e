import type { Note, Verdict } from "@/lib/core/analysis/report";
import { makeFile, sortByPath, type TreeFile } from "@/lib/core/files/tree";
import { applyKeyEdits, type ConfigEdit, filesFromEdits } from "@/lib/core/install/config-edits";
import { uniqueBy } from "@/lib/core/lists";
import { ENTRY_FILE } from "@/lib/core/model/entry-file";
import { fieldRestricts, isInert } from "@/lib/core/model/fields";
import { fieldsOf } from "@/lib/core/model/schema";
import { type DataRecord, formatOf, sameData, stringifyData } from "@/lib/core/text/data-formats";
import type { ReadPackage } from "../import/read-package";
import type { Layout } from "../kit/harness";
import { metadataFor, withAcceptedValues } from "../kit/manifest";
import type { Reading } from "../kit/read/reading";
import { stampedManifest } from "../kit/write/version-stamp";
import { type NoteSubject, Writer } from "../kit/write/writer";
import { HARNESSES, type HarnessLayout, hookDialectOf } from "../registry";
import { convert, loseNative, partFor } from "./convert";
import { Identities, type Reach } from "./identities";
import { passThrough } from "./pass-through";
import { carryNeededFolders, leaveOut } from "./without";

export interface Export extends Reach {
  readonly notes: Note[];
  readonly verdict: Verdict;
  /** Renders and hashes the files, which the notes alone do not need. */
  render(version: string): { files: TreeFile[]; edits: ConfigEdit[] };
}

/** Notes what a harness misses when it gets the plugin's own files for it rather than a conversion. */
function noteOmissions(out: Writer, main: Reading, { counterpartOf }: Identities): void {
  const why = (what: string) =>
    `The package brings its own files for ${out.harness.title}, and they do not have ${what}.`;
  const fix = `Add it to the package's files for ${out.harness.title}, or remove them to have the package converted.`;
  for (const component of main.model.components) {
    const other = counterpartOf(component);
    if (!other) {
      out.lose(component, undefined, { why: why(`this ${component.kind}`), fix });
      continue;
    }
    const theirs = new Map(fieldsOf(other));
    for (const [field, value] of fieldsOf(component)) {
      const comparable = component.kind !== "hook" || field === "tools";
      const differs = comparable && fieldRestricts(component, field) && !sameData(theirs.get(field), value);
      const wider = component.kind === "hook" && !theirs.has(field);
      if (differs && !wider) out.lose(component, field, { why: why(`the same ${field}`), fix });
    }
    if ("canBlock" in component && !("canBlock" in other)) {
      out.note(component, "canBlock", {
        outcome: "dropped",
        weakens: true,
        why: why("a hook that can block here"),
        fix,
      });
    }
  }
  const shipped = new Set(out.input.model.native.map((item) => item.source.path));
  for (const item of main.model.native) if (!shipped.has(item.source.path)) loseNative(out, item);
}

/** Skills are imported with every harness's keys, so even its own files may hold some that this one ignores. */
function noteIgnoredSkillFields(out: Writer<Layout>): void {
  for (const skill of out.input.model.components.filter((component) => component.kind === "skill")) {
    const part = partFor(skill, out);
    const why = (key: string) => `${key} stays in the file, but ${out.harness.title} does not define it.`;
    const ignored = fieldsOf(skill).filter(
      ([field]) => !part?.fields.includes(field) && !isInert("skill", field),
    );
    for (const [field] of ignored)
      out.lose(skill, field, { outcome: "unknown", why: why(out.original(skill)?.keys?.[field] ?? field) });
    for (const { key, line, restricts } of skill.extras ?? []) {
      if (restricts && key === "hooks" && !part?.understands?.includes(key)) {
        out.note(skill, key, { code: "extra", outcome: "unknown", weakens: true, why: why(key), line });
      }
    }
  }
}

function verdictOf(out: Writer, delivered: number): Verdict {
  if (delivered === 0) return "unsupported";
  if (out.notes.every(({ unavoidable }) => unavoidable)) return "native";
  return out.losesBehaviour ? "partial" : "adapted";
}

/** The plugin's own manifest, with what its marketplace entry adds. */
function ownManifest({ input, amendments }: Writer): DataRecord {
  const merged: DataRecord = {};
  for (const node of input.manifests) {
    for (const [key, value] of Object.entries(node.with(amendments.apply(node.path, node.value)).record)) {
      if (node.path === ENTRY_FILE && key === "harness") continue;
      merged[key] = Object.hasOwn(merged, key) ? [merged[key], value].flat() : value;
    }
  }
  return merged;
}

function renderPlugin(out: Writer<Layout>, passed: boolean, version: string): TreeFile[] {
  const { manifest } = out.layout;
  const path =
    (passed && manifest?.paths.find((candidate) => out.has(candidate))) ||
    manifest?.pathFor?.(out) ||
    manifest?.paths[0];
  const edited = filesFromEdits(out.edits.filter((edit) => edit.file !== path));
  const files = uniqueBy([...edited, ...out.render()], (file) => file.path).filter(
    (file) => file.path !== path,
  );
  if (!manifest || path === undefined) return files;

  const original = out.input.model.sourceHarness === out.harness.id ? ownManifest(out) : undefined;
  const start = passed
    ? { ...withAcceptedValues(original ?? {}, out.input), name: out.name }
    : metadataFor(manifest, out.input.model.metadata);
  const edits = out.edits.flatMap((edit) => (edit.op !== "section" && edit.file === path ? edit : []));
  const merged = applyKeyEdits(start, edits);
  const stamped = (stampedVersion: string) => {
    const data = manifest.fields.includes("version") ? { ...merged, version: stampedVersion } : merged;
    return makeFile(path, stringifyData(manifest.finish?.(data, out, original) ?? data, formatOf(path)));
  };
  return [...files, stampedManifest(files, version, stamped)];
}

/** `without` are the ids of components to leave out. */
export function exportPackage(
  read: ReadPackage,
  { harness, kind, layout }: HarnessLayout,
  without: readonly string[] = [],
): Export {
  const { main, shipped } = read;
  const own = kind === "plugin" ? shipped.get(harness.id) : undefined;
  // A strict format is written anew in any case, so the fullest reading serves it best,
  // unless that is only one client's view of the same manifest.
  const isClient = HARNESSES.some(({ id }) => id === main.model.sourceHarness);
  const sharesManifest =
    isClient && own?.manifests[0] !== undefined && own.manifests[0].path === main.manifests[0]?.path;
  const source = own && (!layout.strict || own === main || sharesManifest) ? own : main;
  const identities = new Identities(main, source);
  const passed = source === own && !layout.strict;
  const write = (readings: { main: Reading; source: Reading }, whole?: Writer<Layout>) => {
    const idOf = (subject: NoteSubject) => identities.idOf(subject);
    const out = new Writer(readings.source, harness, kind, layout, hookDialectOf, idOf);
    if (whole && !passed) {
      out.names = whole.names;
      carryNeededFolders(out, whole);
    }
    const delivered = passed ? passThrough(out) : convert(out);
    if (passed) noteIgnoredSkillFields(out);
    if (source !== main) noteOmissions(out, readings.main, identities);
    layout.finish?.(out);
    return { out, delivered };
  };
  const whole = write({ main, source });
  const ids = new Set(without);
  const leavesOut =
    ids.size > 0 &&
    [...main.model.components, ...source.model.components].some((one) => ids.has(identities.idOf(one) ?? ""));
  const { out, delivered } = leavesOut
    ? write(leaveOut(read, ids, whole.out, passed ? harness : undefined), whole.out)
    : whole;
  const notes = passed ? out.notes.map((note): Note => ({ ...note, ownFiles: true })) : out.notes;
  const isEmpty = main.model.components.length + main.model.native.length === 0;
  return {
    ...identities.reach(delivered.components),
    notes,
    verdict: verdictOf(out, passed && isEmpty ? 1 : delivered.count),
    render: (version) =>
      kind === "plugin"
        ? { files: sortByPath(renderPlugin(out, passed, version)), edits: [] }
        : { files: sortByPath(out.render()), edits: uniqueBy(out.edits, (edit) => JSON.stringify(edit)) },
  };
}
