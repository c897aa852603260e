import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { z } from "zod";
import { DEFAULT_LIMITS } from "@/lib/core/limits";
import { ModelSchema } from "@/lib/core/model/schema";
import { decodeText } from "@/lib/core/text/strings";
import { KINDS } from "@/test/models";
import { analyseOne, FULL_PLUGIN, FULL_PROJECT } from "@/test/packages";
import { bundleFiles, renderBundle, TARGETS } from "../index";

const SOURCES = [analyseOne(FULL_PLUGIN), analyseOne(FULL_PROJECT)];

function showFile(file, source) {
  const same = source.files.find((other) => other.sha256 === file.sha256);
  if (same) return `--- ${file.path} (${file.mode}) = ${same.path}`;
  // The hook adapter has tests of its own, and every change to it would move each version's hash.
  if (/\.(m?js|py)$/.test(file.path)) return `--- ${file.path} (generated)`;
  const text = decodeText(file.bytes).replace(/\+[0-9a-f]{8}"/, '+HASH"');
  return `--- ${file.path}\n${file.path.endsWith(".json") ? JSON.stringify(JSON.parse(text)) : text.trimEnd()}`;
}

function showBundle(source, target, form) {
  const bundle = renderBundle(source, target, form, DEFAULT_LIMITS);
  return [
    `=== ${source.name} as ${form}: ${bundle.verdict}`,
    ...bundle.notes.map(({ id, outcome, weakens }) => `${outcome}${weakens ? ", weakens" : ""}: ${id}`),
    ...bundleFiles(bundle).map((file) => showFile(file, source)),
  ].join("\n");
}

test("the golden sources have every kind of component", () => {
  const kinds = SOURCES.flatMap((source) => source.components.map(({ kind }) => kind));
  expect(new Set(kinds)).toEqual(new Set(KINDS));
});

// After a deliberate change, or for a new target, run this file with `-u` and read the diff.
test.each(TARGETS)("$id gets what its golden file shows", async ({ id, forms }) => {
  const path = join(import.meta.dirname, id, "golden.txt");
  const existed = existsSync(path);
  const bundles = SOURCES.flatMap((source) => forms.map((form) => showBundle(source, id, form)));
  await expect(`${bundles.join("\n\n")}\n`).toMatchFileSnapshot(path);
  expect(existed, `${id} had no golden file. Read the new one, then commit it.`).toBe(true);
});

test("the published JSON Schema is the model's", async () => {
  const path = join(import.meta.dirname, "../../../public/schemas/model-1.json");
  await expect(`${JSON.stringify(z.toJSONSchema(ModelSchema), null, 2)}\n`).toMatchFileSnapshot(path);
});
