import { readdirSync } from "node:fs";
import { beforeAll, describe, expect, test } from "vitest";
import { NOTHING_ACCEPTED, outlineOf, planDelivery } from "@/lib/core/delivery/plan";
import { componentId } from "@/lib/core/delivery/selection";
import { DEFAULT_LIMITS as limits } from "@/lib/core/limits";
import { CORPUS, hasCorpus, readCorpus } from "@/test/corpus";
import { expectLeftOut } from "@/test/left-out";
import { analyseUpload } from "../index";
import { LAYOUTS } from "../registry";

describe.skipIf(!hasCorpus)("real packages", () => {
  const packages = [];
  beforeAll(async () => {
    for (const file of readdirSync(CORPUS).filter((name) => name.endsWith(".tar.gz"))) {
      const found = analyseUpload(await readCorpus(file.replace(".tar.gz", "")), limits).packages;
      packages.push(...found.filter(({ components }) => components.length > 0));
    }
  }, 300_000);

  test.each(["plugin", "project"])("under 5% are partial for their own harness, as a %s", (form) => {
    const verdicts = packages.flatMap(({ sourceHarness, compatibility }) => {
      const own = sourceHarness === "skills" ? "claude" : sourceHarness;
      return compatibility.filter((entry) => entry.target === own && entry.form === form);
    });
    expect(verdicts.filter(({ verdict }) => verdict === "partial").length / verdicts.length).toBeLessThan(
      0.05,
    );
  });

  test("a skill is withheld only for its own restriction, a guard or a rule", () => {
    for (const found of packages) {
      const files = new Set(found.components.filter(({ restricts }) => !restricts).map(({ path }) => path));
      for (const entry of found.compatibility) {
        const outline = outlineOf(found, entry);
        const { delivered, unaccepted } = planDelivery(outline, NOTHING_ACCEPTED);
        const ofPackage = ({ component, path }) =>
          component === undefined ? !files.has(path) : /^(hook|permissions):/.test(component);
        if (unaccepted.some(ofPackage)) continue;
        const skills = outline.components.filter(({ kind }) => kind === "skill").map(componentId);
        const withheld = skills.filter((id) => !delivered.includes(id));
        const blameless = withheld.filter((id) => !unaccepted.some(({ at }) => at.startsWith(`${id}/`)));
        expect(blameless, `${found.name} for ${entry.target}`).toEqual([]);
      }
    }
  });

  const targets = LAYOUTS.filter(
    ({ harness, kind }) =>
      kind === "plugin" || (kind === "project" && ["claude", "opencode"].includes(harness.id)),
  );
  test.each(targets.map((target) => [target.harness.id, target.kind, target]))(
    "%s, as a %s, loads just the components that remain",
    (_, __, target) => {
      for (const found of packages)
        expectLeftOut(found, target, (ids) => [ids.filter((_, index) => index % 2)]);
    },
    300_000,
  );
});
