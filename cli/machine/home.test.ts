import { readdirSync, realpathSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folderOf } from "@/test/folders";
import { agentsJson, aProject, FILES_SERVER as files } from "@/test/projects";
import { fileAt } from "../writes";
import { installRootOf } from "./folders";
import { inHome } from "./home";

test.each([
  ["codex", "linux", { CODEX_HOME: "/x/codex" }, ".codex/config.toml", "/x/codex/config.toml"],
  ["codex", "linux", { CODEX_HOME: "/x/codex" }, ".agents/skills/a", "/me/.agents/skills/a"],
  ["codex", "linux", { CODEX_HOME: "relative" }, ".codex/config.toml", "/me/.codex/config.toml"],
  ["codex", "linux", { CODEX_HOME: "/me" }, ".codex/config.toml", "/me/config.toml"],
  ["gemini", "linux", { GEMINI_CLI_HOME: "/x" }, ".gemini/settings.json", "/x/.gemini/settings.json"],
  ["goose", "linux", { GOOSE_PATH_ROOT: "/x", XDG_CONFIG_HOME: "/y" }, ".config/goose/a", "/x/config/a"],
  ["zed", "linux", { XDG_CONFIG_HOME: "/x" }, ".config/zed/a", "/x/zed/a"],
  ["zed", "darwin", { XDG_CONFIG_HOME: "/x" }, ".config/zed/a", "/me/.config/zed/a"],
  ["zed", "win32", { APPDATA: "/x" }, ".config/zed/a", "/x/Zed/a"],
  ["droid", "linux", { FACTORY_HOME_OVERRIDE: "/x" }, ".factory/mcp.json", "/x/.factory/mcp.json"],
  ["hermes", "win32", {}, ".hermes/a", "/me/AppData/Local/hermes/a"],
  ["hermes", "win32", { LOCALAPPDATA: "/x" }, ".hermes/a", "/x/hermes/a"],
  ["hermes", "win32", { LOCALAPPDATA: "/x", HERMES_HOME: "/y" }, ".hermes/a", "/y/a"],
])("%s on %s with %j keeps %s at %s", (target, platform, env, path, file) => {
  const root = installRootOf({ env: { HOME: "/me", USERPROFILE: "/me", ...env }, platform }, { user: true });
  expect(fileAt(root, inHome(root, target, path))).toBe(file);
});

test.each([
  ["Claude_abc", "~/AppData/Local/Packages/Claude_abc/LocalCache"],
  ["Other_abc", "~/AppData"],
])("with the MSIX package %s, Claude Desktop's servers go beneath %s", async (name, folder) => {
  const { run, has } = aProject({
    ...agentsJson(["claude_desktop"], { files }),
    [`~/AppData/Local/Packages/${name}/other`]: "",
  });
  await run("sync --yes", { platform: "win32" });
  expect(has(`${folder}/Roaming/Claude/claude_desktop_config.json`)).toBe(true);
});

test("a project's entries in global settings, and its trust, follow the variables", async () => {
  const { run, has, data, root } = aProject(agentsJson(["goose", "grok"], { files }));
  await run("sync --yes");
  expect(has("~/.config/goose/config.yaml")).toBe(true);
  const env = { XDG_CONFIG_HOME: join(root, "xdg"), GROK_HOME: join(root, "grok") };
  await run("doctor --fix --yes", { env });
  expect(has("~/.config")).toBe(false);
  expect(Object.keys(data("xdg/goose/config.yaml").extensions)).toHaveLength(1);
  expect(data("grok/trusted_folders.toml").folders[root].trusted).toBe(true);
  await run("reset");
  expect(["xdg", "grok"].filter(has)).toEqual([]);
});

test("a link leads out of a moved folder only with consent", async () => {
  const [moved, other] = [realpathSync(folderOf()), folderOf()];
  symlinkSync(other, join(moved, "goose"));
  const { run } = aProject(agentsJson(["goose"], { files }));
  const env = { XDG_CONFIG_HOME: moved };
  const { code, stdout, stderr } = await run("sync", { env });
  expect([code, readdirSync(other)]).toEqual([2, []]);
  expect(stdout + stderr).toContain("where a link in your home folder leads");
  await run("sync --yes", { env });
  expect(readdirSync(other)).toEqual(["config.yaml"]);
});
