import { readFileSync } from "node:fs";
import { join } from "node:path";
import { GUARDED_PLUGIN, skillcrib } from "@/test/client";
import { folderOf } from "@/test/folders";

/** Someone with a project, a home folder and a token, who runs the client in this process. */
export async function aDeveloper(
  world,
  { files = {}, home = folderOf(), person = world.reader, url = world.url, scopes = undefined } = {},
) {
  const root = folderOf(files);
  const token =
    person &&
    (await person.token({ scopes: scopes ?? (person === world.reader ? ["read"] : ["publish", "review"]) }));
  const env = { HOME: home, SKILLCRIB_URL: url, SKILLCRIB_TOKEN: token ?? undefined };
  const text = (path) => readFileSync(join(root, path), "utf8");
  return {
    root,
    home,
    env,
    text,
    json: (path) => JSON.parse(text(path)),
    run: (line, options = {}) =>
      skillcrib(Array.isArray(line) ? line : line.split(" "), {
        cwd: root,
        ...options,
        env: { ...env, ...options.env },
      }),
  };
}

/** A plugin with a skill, a hook that can block, its script, and an MCP server. */
export function pluginNamed(name, more = {}) {
  return {
    ...GUARDED_PLUGIN,
    ".claude-plugin/plugin.json": JSON.stringify({ name }),
    ".mcp.json": JSON.stringify({ mcpServers: { notes: { command: "notes-server", args: ["--stdio"] } } }),
    ...more,
  };
}
