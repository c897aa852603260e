import { makeFile, type TreeFile } from "@/lib/core/files/tree";
import { stringifyData } from "@/lib/core/text/data-formats";
import { shellWord } from "@/lib/core/text/strings";
import { read } from "@/lib/harnesses/kit/facts";
import type { CatalogInput, ConnectInput, ConnectSnippet, Harness } from "@/lib/harnesses/kit/harness";
import { relativeSource } from "@/lib/harnesses/kit/subscribing";
import { cursorDialect } from "./hook-dialect";
import { hosted } from "./hosted";
import { loose } from "./loose";
import { pluginLayout } from "./plugin";
import { homeLayout, projectLayout } from "./project";

const CATALOG = ".cursor-plugin/marketplace.json";

/** Cursor's schema allows an entry no version. */
function writeCatalog({ name, owner, description, plugins }: CatalogInput): TreeFile[] {
  const entries = plugins.map((plugin) => ({
    name: plugin.name,
    source: relativeSource(plugin.path),
    description: plugin.description,
  }));
  const catalog = { name, owner: { name: owner }, metadata: { description }, plugins: entries };
  return [makeFile(CATALOG, stringifyData(catalog, "json"))];
}

/** Cursor has no command that installs a plugin, but it loads each folder in `plugins/local`. */
function connect({ baseUrl, marketplace }: ConnectInput): ConnectSnippet[] {
  const url = `${baseUrl}/git/cursor.git`;
  // In a subshell, so that `exit` and the trap leave the user's shell alone. The clone's config holds the key.
  const text = `(
  clone="$(mktemp -d)" local=~/.cursor/plugins/local &&
  trap 'rm -rf "$clone"' EXIT &&
  git clone --quiet --depth 1 ${shellWord(url)} "$clone" &&
  mkdir -p "$local" &&
  for plugin in "$clone"/plugins/*; do
    [ -d "$plugin" ] || continue
    copy="$local"/${shellWord(`${marketplace}.`)}"\${plugin##*/}"
    rm -rf "$copy" && cp -R "$plugin" "$copy" || exit
  done
)`;
  const label = "Run this in a terminal, then restart Cursor";
  const cautions = [
    "This follows Cursor's documentation. It has not been tried on the real program.",
    "Nothing updates by itself. Run it again for updates, recalls and packages that were added later.",
    "The address holds your pull key. It stays in your shell's history, but in no file of Cursor's.",
    `A Cursor team's admin can instead import ${url} as a team marketplace, if Cursor's servers can reach it and take its host. An admin can also turn local plugins off.`,
  ];
  const steps = [{ label, language: "sh", text }];
  return [{ target: "cursor", title: "Cursor", steps, cautions }];
}

export const cursor: Harness = {
  id: "cursor",
  title: "Cursor",
  loose,
  order: 80,
  facts: [
    read(
      "Install",
      "Plugins come from a git repository with `.cursor-plugin/marketplace.json`, or from `~/.cursor/plugins/local`.",
    ),
    read(
      "Rules",
      "A rule applies always, by its globs, by its description or only when mentioned. Rules cannot be kept in the home folder.",
    ),
    read("Agents", "An agent can be read-only, but has no list of tools."),
    read("Commands", "A command has no placeholders for its arguments."),
    read(
      "Hooks",
      "A hook that crashes lets the call through unless it sets `failClosed`. A session starts without waiting for its start hook.",
    ),
    read(
      "Hooks",
      "On Windows hooks run in PowerShell 5.1. A guard's answer needs `permission`, so the adapter says `allow` where the guard has no objection. It is reported to act only on `deny` there, and to ask the user as usual.",
    ),
    read("Permissions", "Only the CLI has permission rules, and they can allow or deny, but not ask."),
    read(
      "Claude Code",
      "With third-party settings switched on, it also runs the hooks of `.claude/settings.json`.",
    ),
    read(
      "MCP",
      "In a project, `${env:NAME}` is an environment variable. In a plugin `${NAME}` is a setting that the manifest declares.",
    ),
  ],
  setup: {
    programs: ["cursor", "cursor-agent"],
    homeMarkers: [".cursor"],
    skills: "link",
    alsoRunsHooks: { of: ["claude"], forms: ["project", "home"] },
    hookVariable: "CURSOR_VERSION",
    gitIgnored: [".cursor/"],
    hiddenInEditor: [".cursor"],
    serverApproval: {
      key: "mcpServers",
      program: "cursor-agent",
      args: ["mcp", "enable"],
      option: "cursorAutoApprove",
    },
  },
  hookDialect: cursorDialect,
  layouts: { plugin: pluginLayout, project: projectLayout, home: homeLayout },
  catalog: {
    paths: [CATALOG],
    componentKeys: ["rules", "agents", "skills", "commands", "hooks", "mcpServers", "variables"],
    write: writeCatalog,
  },
  connect,
  hosted,
};
