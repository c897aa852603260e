import { describe, expect, test } from "vitest";
import { needsAcceptance } from "@/lib/core/analysis/report";
import { FileSet, isListed } from "@/lib/core/files/file-set";
import { treeDigest } from "@/lib/core/files/tree";
import { DEFAULT_LIMITS as limits } from "@/lib/core/limits";
import { absenceWeakens, fieldRestricts } from "@/lib/core/model/fields";
import { fieldsOf, ModelSchema, TOOLS } from "@/lib/core/model/schema";
import { sameData } from "@/lib/core/text/data-formats";
import { KINDS, packageOf, sampleComponents } from "@/test/models";
import { bundleFiles, renderBundle } from "../export/bundle";
import { readPackage } from "../import/read-package";
import { LAYOUTS, readAs } from "../registry";

const SAMPLES = Number(process.env.SKILLCRIB_PROPERTY_SAMPLES ?? 20);
const STRICTNESS = ["allow", undefined, "ask", "deny"];

/** Exports a package, and reads the bundle back as its harness would. */
function roundTrip(input, { harness, kind, layout }) {
  const form = kind === "plugin" ? "plugin" : "project";
  const bundle = renderBundle({ ...input, home: kind === "home" }, harness.id, form, limits);
  const files = bundleFiles(bundle);
  const { model, findings } = readAs(
    { name: "demo", tree: new FileSet(files), limits },
    { harness, kind, layout },
  );
  return { ...bundle, files, model, findings };
}

/** Sets aside what may differ without a change of meaning: order, outer white space and the support folder. */
function meaningOf(field, value) {
  if (field === "rules" && value) return decisions(value, value);
  const text = JSON.stringify(typeof value === "string" ? value.trim() : (value ?? null));
  const plain = JSON.parse(
    text.replace(/(\{\{@(root|project|home)\}\}|\.)\/[\w./-]*?\/demo(?=\/)/g, "{{@root}}"),
  );
  return Array.isArray(plain) && field !== "args"
    ? plain.map((item) => JSON.stringify(item, ["tool", "pattern"])).sort()
    : plain;
}

const covers = (use, call) =>
  (use.tool === "*" || use.tool === call.tool) && [undefined, call.pattern].includes(use.pattern);
const decide = (rules, call) => rules?.find((rule) => covers(rule, call))?.effect;
const decisions = (rules, calls) =>
  Object.fromEntries(calls.map((call) => [`${call.tool} ${call.pattern}`, decide(rules, call)]));

/** An agent's lists of tools say the same as rules that deny. */
function rulesOf({ rules = [], deniedTools = [], tools }) {
  const absent = TOOLS.filter((tool) => tools?.every((use) => use.tool !== tool)).map((tool) => ({ tool }));
  const denials = [...deniedTools, ...absent].map((use) => ({ ...use, effect: "deny" }));
  const unlisted = tools ? [{ tool: "*", effect: "deny" }] : [];
  return [...denials, ...rules, ...(tools ?? []).map((use) => ({ ...use, effect: "allow" })), ...unlisted];
}

/** Whether a restricting field lets more through after the trip. */
function isLooser(field, before, after) {
  if (after === undefined) return true;
  if (field === "tools" && typeof before[0] === "string") return before.some((tool) => !after.includes(tool));
  if (field === "tools") return after.some((use) => !before.some((allowed) => covers(allowed, use)));
  if (field === "includeTools") return after.some((name) => !before.includes(name));
  if (field === "deniedTools") return before.some((use) => !after.some((denied) => covers(denied, use)));
  if (field !== "rules") return true;
  const rank = (rules, call) => STRICTNESS.indexOf(decide(rules, call));
  return before.some((call) => decide(before, call) !== "allow" && rank(after, call) < rank(before, call));
}

/** Checks one component's trip, and returns the fields that came back the same. */
function expectNothingLostSilently(component, { model, notes }) {
  const context = JSON.stringify({ component, back: model.components, notes: notes.map((note) => note.id) });
  const at = `${component.kind}:sample`;
  const whole = notes.filter((note) => note.at === at);
  const back =
    model.components.find(({ kind }) => kind === component.kind) ??
    model.components.find(({ name }) => name === "sample") ??
    model.components[0];
  if (!back) {
    expect(whole, `left out without a note: ${context}`).not.toEqual([]);
    const carried = whole.some((note) => note.outcome === "adapted");
    if (absenceWeakens(component) && !carried)
      expect(
        whole.some((note) => note.weakens),
        `must weaken: ${context}`,
      ).toBe(true);
    return undefined;
  }
  // Behind the hook adapter the handler's fields are the adapter's, which has tests of its own.
  if (whole.some((note) => note.id.endsWith("#adapter"))) return undefined;
  if (component.canBlock && !back.canBlock)
    expect(
      notes.some((note) => note.weakens),
      `must weaken: ${context}`,
    ).toBe(true);

  const survivors = fieldsOf(component).filter(([field, value]) => {
    if (sameData(meaningOf(field, value), meaningOf(field, back[field]))) return true;
    const about = notes.filter((note) => note.at === `${at}/${field}`);
    const becameSkill = field === "onDemand" && back.kind === "skill";
    const folded = field === "command" && notes.some((note) => note.at === `${at}/args`);
    const guided =
      field === "body" &&
      back.body.includes(value.trim()) &&
      notes.some((note) => note.outcome === "advisory");
    // The text is there whole, with guidance beside it.
    if (guided) return true;
    if (becameSkill || folded) return false;
    expect(about, `${field} changed without a note: ${context}`).not.toEqual([]);
    const respelled = about.every((note) => note.outcome === "adapted");
    if (
      fieldRestricts(component, field) &&
      !respelled &&
      isLooser(field, value, field === "rules" ? rulesOf(back) : back[field])
    ) {
      expect(
        about.some((note) => note.weakens),
        `${field} must weaken: ${context}`,
      ).toBe(true);
    }
    return false;
  });
  return back.kind === component.kind ? survivors.map(([field]) => field) : undefined;
}

const REQUIRED = ["body", "event", "handler", "command", "url", "prompt", "transport"];

function withOnly(component, field) {
  const others = fieldsOf(component).filter(([name]) => name !== field && !REQUIRED.includes(name));
  return Object.fromEntries(
    Object.entries(component).filter(([key]) => others.every(([name]) => name !== key)),
  );
}

const meaningsIn = (model) =>
  model.components.map((component) =>
    Object.fromEntries(fieldsOf(component).map(([field, value]) => [field, meaningOf(field, value)])),
  );

function writesAMarker({ markers, manifest, parts }) {
  const written = [manifest?.paths[0], ...parts.map((part) => part.write && part.paths[0])].filter(Boolean);
  return written.some((path) => isListed(path, markers));
}

describe.each(LAYOUTS.map((target) => [target.harness.id, target.kind, target]))(
  "%s, %s",
  (id, layoutKind, target) => {
    test.each(KINDS)("%s: keeps each declared field, and every other change has a note", (kind) => {
      const tried = new Set();
      const survived = new Set();
      for (const component of sampleComponents(kind, id, SAMPLES * 2)) {
        const trip = roundTrip(packageOf(component), target);
        expect(ModelSchema.safeParse(trip.model).error).toBeUndefined();
        expect(trip.findings.filter(({ severity }) => severity === "error")).toEqual([]);
        const survivors = expectNothingLostSilently(component, trip);
        if (!survivors) continue;
        for (const [field] of fieldsOf(component)) tried.add(field);
        for (const field of survivors) survived.add(field);
      }
      const writers = target.layout.parts.filter(
        (part) => part.kind === kind && part.write && part.paths.length > 0,
      );
      const declared = writers.flatMap((part) => part.fields).filter((field) => tried.has(field));
      // A field may have been lost each time only because of the others beside it.
      const survivesAlone = (field) =>
        sampleComponents(kind, id, SAMPLES * 8).some((component) => {
          const alone = withOnly(component, field);
          return expectNothingLostSilently(alone, roundTrip(packageOf(alone), target))?.includes(field);
        });
      expect(declared.filter((field) => !survived.has(field) && !survivesAlone(field))).toEqual([]);
    });

    test.each(KINDS)(
      "%s from another harness: loses nothing without a note, and always gives the same bytes",
      (kind) => {
        for (const component of sampleComponents(kind, id === "claude" ? "gemini" : "claude", SAMPLES)) {
          const input = packageOf(component);
          const trip = roundTrip(input, target);
          expectNothingLostSilently(component, trip);
          const again = roundTrip({ ...input, files: input.files.toReversed() }, target);
          expect([treeDigest(again.files), again.notes]).toEqual([treeDigest(trip.files), trip.notes]);
        }
      },
    );

    // A layout without markers is not one in which packages arrive.
    if (target.layout.markers.length === 0 || layoutKind === "home") return;
    // Nothing marks a bundle as a harness's own if it gets only files that other harnesses read too.
    if (!writesAMarker(target.layout)) return;
    test("its own files keep their meaning", () => {
      let checked = 0;
      for (const component of KINDS.flatMap((kind) => sampleComponents(kind, id, SAMPLES / 4))) {
        const first = roundTrip(packageOf(component), target);
        const read = readPackage({ name: "demo", tree: new FileSet(first.files), limits });
        if (read?.main.model.sourceHarness !== id) continue;
        const second = roundTrip({ name: "demo", files: first.files }, target);
        expect(meaningsIn(second.model)).toEqual(meaningsIn(first.model));
        expect(second.notes.filter(needsAcceptance)).toEqual([]);
        checked++;
      }
      expect(checked).toBeGreaterThan(0);
    });
  },
);
