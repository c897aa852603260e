import fc from "fast-check";
import { expect } from "vitest";
import { isWithin } from "@/lib/core/files/file-set";
import { checkNoCollisions, checkPath } from "@/lib/core/files/paths";
import { DEFAULT_LIMITS } from "@/lib/core/limits";
import { ModelSchema } from "@/lib/core/model/schema";
import { inspectPackage } from "@/lib/inspection";
import { fuzz, isStorable, outcomeOf } from "@/test/fuzz/check";
import { changed, changedUploads, scripts } from "@/test/fuzz/uploads";
import { hookPlugin, inspected } from "@/test/inspection";
import { analyse, treeOf } from "@/test/packages";
import { bundleFiles, renderBundle, TARGETS } from "./index";

const FORMS = TARGETS.flatMap(({ id, forms }) => forms.map((form) => [id, form]));
/** A bundle puts folders of its own before a path. */
const BUNDLE_LIMITS = { ...DEFAULT_LIMITS, pathBytes: 1024 };

const cases = fc.tuple(changedUploads, fc.array(fc.constantFrom(...FORMS), { minLength: 2, maxLength: 2 }));

fuzz(
  "a changed package is refused, or can be stored, inspected and exported",
  300,
  cases,
  async ([upload, forms]) => {
    const files = changed(upload);
    const { result, refusal } = await outcomeOf(() => analyse(files));
    if (refusal) return expect(isStorable([refusal.message, refusal.details])).toBe(true);

    const kept = new Set(result.packages.flatMap((found) => found.files.map(({ sha256 }) => sha256)));
    const isAccountedFor = ({ path, sha256 }) =>
      kept.has(sha256) || result.skipped.some((skipped) => isWithin(path, skipped.path));
    expect(treeOf(files).filter((file) => !isAccountedFor(file))).toEqual([]);

    for (const found of result.packages) {
      ModelSchema.parse(found.model);
      const derived = [{ ...found, files: [] }, result.skipped, await inspectPackage(found)];
      expect(isStorable(derived), "it can be stored").toBe(true);
      for (const [target, form] of forms) {
        const paths = bundleFiles(renderBundle(found, target, form, DEFAULT_LIMITS)).map(({ path }) => path);
        for (const path of paths) checkPath(path, BUNDLE_LIMITS);
        checkNoCollisions(paths);
      }
    }
  },
);

fuzz("a hook's script is listed, whatever it holds", 200, scripts, async ({ path, runner, text }) => {
  const { items, findings } = await inspected(
    hookPlugin(`${runner} "\${CLAUDE_PLUGIN_ROOT}/${path}"`, { [path]: text }),
  );
  expect(items.find(({ kind }) => kind === "hook").scripts[0].path).toBe(path);
  expect(isStorable([items, findings]), "it can be stored").toBe(true);
});
