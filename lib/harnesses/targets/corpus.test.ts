import { skillEntry } from "@modelcontextprotocol/server/ext/skills";
import { describe, expect, test } from "vitest";
import { outlineOf } from "@/lib/core/delivery/plan";
import { isWithin, joinPath, parentOf } from "@/lib/core/files/file-set";
import { checkNoCollisions } from "@/lib/core/files/paths";
import { DEFAULT_LIMITS as limits } from "@/lib/core/limits";
import { ModelSchema } from "@/lib/core/model/schema";
import { expectAgentPlugin, expectLoadableSkill } from "@/test/agent-plugins";
import { hasCorpus, readCorpus } from "@/test/corpus";
import { analysePackage, analyseUpload, bundleFiles, renderBundle, TARGETS } from "../index";

/** Each archive, with a kind of component and how many of those it has at least. */
const ARCHIVES = [
  ["obra_superpowers", "skill", 14],
  ["getsentry_skills", "skill", 26],
  ["anthropics_claude-plugins-official", "skill", 30],
  ["wshobson_agents", "skill", 179],
  // Three more lie in a plugin, outside the folder from which Cursor loads its skills.
  ["cursor_plugins", "skill", 79],
  ["darrenhinde_OpenAgentsControl", "agent", 27],
  ["PatrickJS_awesome-cursorrules", "instruction", 257],
  ["gemini-cli-extensions_conductor", "command", 6],
  ["gemini-cli-extensions_workspace", "command", 4],
  ["PatrickJS_awesome-cursorrules", "instruction", 257],
] as const;

/** The MCP SDK has a YAML reader of its own, which knows less than ours. */
async function expectServableSkills(files) {
  for (const file of files.filter(({ path }) => /^[^/]+\/SKILL\.md$/.test(path))) {
    expectLoadableSkill(file);
    await skillEntry(parentOf(file.path), { "SKILL.md": file.bytes });
  }
}

describe.skipIf(!hasCorpus).each(ARCHIVES)("%s", (archive, kind, count) => {
  let loaded;
  const load = () => {
    loaded ??= readCorpus(archive).then((upload) => ({ upload, ...analyseUpload(upload, limits) }));
    return loaded;
  };

  test("has each file in a package, with its bytes, or under skipped", async () => {
    const { upload, packages, skipped } = await load();
    const packaged = new Map(
      packages.flatMap(({ root, files }) =>
        files.map((file) => [joinPath(root === "." ? "" : root, file.path), file.sha256]),
      ),
    );
    const isAccounted = ({ path, sha256 }) =>
      packaged.get(path) === sha256 || skipped.some((entry) => isWithin(path, entry.path));
    expect(upload.files.filter((file) => !isAccounted(file)).map((file) => file.path)).toEqual([]);
    const components = packages
      .flatMap((found) => found.components)
      .filter((component) => component.kind === kind);
    expect(components.length).toBeGreaterThanOrEqual(count);
  });

  test("gives the same valid model from each package's tree alone", async () => {
    for (const found of (await load()).packages) {
      const { model, analysis } = analysePackage({ ...found, files: [...found.files] }, limits);
      expect(found).toMatchObject({ model, ...analysis });
      expect(ModelSchema.safeParse(model).error).toBeUndefined();
    }
  });

  test.each(TARGETS)("exports every package to $id", async ({ id, forms }) => {
    for (const found of (await load()).packages) {
      for (const form of forms) {
        const bundle = renderBundle(found, id, form, limits);
        const { notes, verdict } = bundle;
        const entry = found.compatibility.find((other) => other.target === id && other.form === form);
        expect(entry).toMatchObject({ notes, verdict });
        const outline = outlineOf(found, entry).components;
        expect(bundle.components).toEqual(
          outline.map(({ kind, name, restricts }) => ({ kind, name, restricts })),
        );
        const paths = bundleFiles(bundle).map((file) => file.path);
        expect(new Set(paths).size).toBe(paths.length);
        checkNoCollisions(paths);
        if (id === "agent-plugins") expectAgentPlugin(bundle.files);
        if (id === "skills") await expectServableSkills(bundle.files);
      }
    }
  });
});
