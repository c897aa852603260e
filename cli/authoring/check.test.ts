import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, test } from "vitest";
import { TARGETS } from "@/lib/harnesses";
import { tarGzOf, zipOf } from "@/test/archives";
import { GUARDED_PLUGIN, skillcrib, skillText } from "@/test/client";
import { fileOf, folderOf } from "@/test/folders";
import { MANIFEST } from "../manifest/names";

const check = (entries, ...flags) => skillcrib(["check", folderOf(entries), ...flags]);
const { "guard.sh": _script, ...WITH_WARNING } = GUARDED_PLUGIN;
const WITH_ERROR = { ...GUARDED_PLUGIN, ".mcp.json": "{\n  broken" };

describe("the JSON report", () => {
  test("covers every target, and holds no file content", async () => {
    const result = await check({ ...GUARDED_PLUGIN, ".DS_Store": "" }, "--json");
    const { packages, skipped } = result.json();
    expect(result).toMatchObject({ code: 0, stderr: "" });
    expect(packages).toMatchObject([{ name: "guarded", root: ".", sourceHarness: "claude" }]);
    expect(packages[0].components.map(({ kind }) => kind).sort()).toEqual(["hook", "skill"]);
    expect(new Set(packages[0].compatibility.map(({ target }) => target)).size).toBe(TARGETS.length);
    expect(Object.keys(packages[0]).filter((key) => ["files", "model", "origin"].includes(key))).toEqual([]);
    expect(skipped).toEqual([{ path: ".DS_Store", reason: "macOS metadata" }]);
  });

  test.each([zipOf, tarGzOf])("is the same for a folder and its archive (%#)", async (pack) => {
    const packed = await skillcrib(["check", fileOf(pack(GUARDED_PLUGIN)), "--json"]);
    expect(packed.json()).toEqual((await check(GUARDED_PLUGIN, "--json")).json());
  });

  test("names a lone SKILL.md that has no name after its folder", async () => {
    const root = folderOf({ "release/SKILL.md": "---\ndescription: Releases.\n---\nGo.\n" });
    const result = await skillcrib(["check", join(root, "release/SKILL.md"), "--json"]);
    expect(result.json().packages[0].name).toBe("release");
  });

  test("leaves out ignored files unless told not to", async () => {
    const entries = { "SKILL.md": skillText("a"), ".gitignore": ".env", ".env": "KEY=1" };
    expect((await check(entries, "--json")).json().skipped).toEqual([
      { path: ".env", reason: "Ignored by .gitignore" },
    ]);
    expect((await check(entries, "--json", "--no-ignore")).json().skipped).toEqual([]);
  });

  test("says why there is no package", async () => {
    const result = await check({ "notes.txt": "" }, "--json");
    expect(result.json()).toMatchObject({ packages: [], skipped: [{ path: ".", code: "no_packages" }] });
    expect(result).toMatchObject({ code: 1, stderr: expect.stringContaining("SKILL.md") });
  });
});

test.each([
  [0, "a clean plugin", GUARDED_PLUGIN, ""],
  [1, "an error", WITH_ERROR, ""],
  [0, "a warning", WITH_WARNING, ""],
  [1, "a warning", WITH_WARNING, "--fail-on warning"],
  [1, "a lost hook", GUARDED_PLUGIN, "--fail-on loss --target claude,skills"],
  [1, "a lost guard", GUARDED_PLUGIN, "--fail-on weakening --target skills --target claude"],
  [0, "its own harness", GUARDED_PLUGIN, "--fail-on loss,weakening --target claude --form plugin"],
  [2, "a form that the target lacks", GUARDED_PLUGIN, "--fail-on loss --target skills --form project"],
])("exits with %i for %s (%#)", async (code, _what, entries, flags) => {
  expect((await check(entries, ...flags.split(" ").filter(Boolean))).code).toBe(code);
});

test("one refused package fails the check, and the others are still reported", async () => {
  const root = folderOf({ "a/SKILL.md": skillText("a"), "b/SKILL.md": skillText("b"), "b/extra": "" });
  const result = await skillcrib(["check", root], { env: { SKILLCRIB_MAX_PACKAGE_FILES: "1" } });
  expect(result.code).toBe(1);
  expect(result.stdout).toMatch(
    /^a {2}.*refused b: .*SKILLCRIB_MAX_PACKAGE_FILES.*Failed: 1 refused package/s,
  );
});

test("the readable report has the verdicts, and each note's and finding's place", async () => {
  const root = folderOf(WITH_WARNING);
  const { stdout } = await skillcrib(["check", root, "--target", "claude,skills"]);
  const text = stdout.replaceAll(`${root}/`, "");
  expect(text).toMatch(/native +2 of 2 components +Claude Code/);
  expect(text).toMatch(/withheld +0 of 2 components +The skills CLI\n/);
  expect(text).toMatch(
    /dropped +hooks\/hooks\.json:\d+ .*weakens a restriction\n +The skills CLI: .+\n +Fix: /,
  );
  expect(text).toMatch(/warning +hooks\/hooks\.json:\d+ +missing_script\n.*guard\.sh.*\n +Fix: /);
});

test("the report leads with the project's harnesses, or else the usual ones, and --all shows the rest", async () => {
  const run = async (cwd, ...flags) =>
    (await skillcrib(["check", folderOf(GUARDED_PLUGIN), ...flags], { cwd })).stdout;
  const manifest = { format: 1, packages: { "acme/lint": { targets: ["zed"] } } };
  const inProject = await run(folderOf({ [MANIFEST]: JSON.stringify(manifest) }));
  expect(inProject).toMatch(/components +Zed\n/);
  expect(inProject).not.toContain("Codex");

  const damaged = folderOf({ [MANIFEST]: "{" });
  const usual = await run(damaged);
  expect(usual).toMatch(/OpenCode, by its skill index[\s\S]*--all shows \d+ other harnesses/);
  expect(usual).not.toContain("Zed");
  expect(await run(damaged, "--all")).toContain("Zed");
});

describe("SARIF", () => {
  test("puts each finding at its file and line", async () => {
    const root = folderOf(Object.entries(WITH_ERROR).map(([path, entry]) => [`my plugin/${path}`, entry]));
    const result = await skillcrib(["check", root, "--sarif"]);
    expect(result.stderr).toContain("my plugin/.mcp.json:2: ");
    const [run] = result.json().runs;
    const error = run.results.find(({ level }) => level === "error");
    expect(error.locations[0].physicalLocation).toEqual({
      artifactLocation: { uri: pathToFileURL(join(root, "my plugin/.mcp.json")).href },
      region: { startLine: 2 },
    });
    expect(run.tool.driver.rules).toContainEqual({ id: error.ruleId });
  });

  test("has losses only for the targets that were asked about", async () => {
    const rules = async (...flags) =>
      (await check(GUARDED_PLUGIN, "--sarif", ...flags)).json().runs[0].results.map(({ ruleId }) => ruleId);
    expect(await rules()).not.toContain("compatibility_weakens");
    expect(await rules("--target", "skills")).toContain("compatibility_weakens");
  });
});
