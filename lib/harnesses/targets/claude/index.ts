import { makeFile, type TreeFile } from "@/lib/core/files/tree";
import { stringifyData } from "@/lib/core/text/data-formats";
import { shellWord } from "@/lib/core/text/strings";
import { read, tried } from "@/lib/harnesses/kit/facts";
import type { CatalogInput, ConnectInput, ConnectSnippet, Harness } from "@/lib/harnesses/kit/harness";
import { relativeSource, terminalStep } from "@/lib/harnesses/kit/subscribing";
import { claudeDriver } from "./driver";
import { claudeDialect } from "./hook-dialect";
import { hosted } from "./hosted";
import { claudeLoadCheck } from "./load-check";
import { loose } from "./loose";
import { pluginLayout } from "./plugin";
import { homeLayout, projectLayout } from "./project";
import { unreservedName } from "./reserved-names";
import { claudeRollout, withAutomaticUpdates } from "./rollout";
import { useSignal } from "./uses";

const CATALOG = ".claude-plugin/marketplace.json";

/** Codex, Copilot CLI and Grok Build read this file too. */
export function writeClaudeCatalog({
  name,
  owner,
  description,
  plugins,
  dependencies,
}: CatalogInput): TreeFile[] {
  const entries = plugins.map(({ path, ...plugin }) => ({
    ...plugin,
    dependencies: dependencies?.get(plugin.name),
    source: relativeSource(path),
  }));
  const catalog = {
    name,
    owner: { name: owner },
    description,
    forceRemoveDeletedPlugins: true,
    plugins: entries,
  };
  return [makeFile(CATALOG, stringifyData(catalog, "json"))];
}

function connect({ baseUrl, marketplace, plugins }: ConnectInput): ConnectSnippet[] {
  const url = `${baseUrl}/git/claude.git`;
  // Claude Code takes a new address for a marketplace only if its settings name it. Removing the old one would delete
  // its plugins' data.
  const settings = { extraKnownMarketplaces: { [marketplace]: { source: { source: "git", url } } } };
  const commands = [
    `claude --settings ${shellWord(JSON.stringify(settings))} plugin marketplace add ${shellWord(url)}`,
    ...plugins.map((plugin) => `claude plugin install ${shellWord(`${plugin}@${marketplace}`)}`),
  ];
  const steps = [terminalStep("Claude Code", commands)];
  const cautions = [
    "The address holds your pull key, and Claude Code stores it in its settings.",
    "On a machine that is already connected, this moves it to the new key. Plugins keep their data. It removes autoUpdate from the marketplace's settings, so turn that on again if you use it.",
    `Updates and recalls arrive with "claude plugin marketplace update ${marketplace}" and then "claude plugin update NAME@${marketplace}" for each plugin, or once you turn on auto-update under /plugin.`,
    `A package that is added to the collection later has to be installed by name: update the marketplace, then run "claude plugin install NAME@${marketplace}".`,
  ];
  return [{ target: "claude", title: "Claude Code", steps, cautions }];
}

export const claude: Harness = {
  id: "claude",
  title: "Claude Code",
  loose,
  order: 10,
  leads: true,
  triedOn: "2.1.358",
  facts: [
    tried("Install", "Plugins install from a git marketplace, over HTTP too, and keep executable bits."),
    tried("Updates", "A plugin is updated only when its version string has changed."),
    tried(
      "Hooks",
      "Exit code 2 and `hookSpecificOutput` both deny a tool call. If a hook crashes, the call goes ahead.",
    ),
    read(
      "Plugins",
      "A plugin cannot hold permission rules or always-on instructions, and its agents cannot set a permission mode.",
    ),
    tried(
      "Subfolders",
      "A project's `.claude/settings.json` is read only in the folder where Claude Code starts. Its hooks and rules do not hold from a subfolder. A plugin's hooks do.",
    ),
    read("Listing", "A skill's description is cut at 1,536 characters."),
    read("Trust", "A project's `.mcp.json` needs the user's approval."),
  ],
  hookDialect: claudeDialect,
  listingBudget: {
    perDescription: 1536,
    unit: "characters",
    shareOfContext: 0.01,
    whenOver: "The descriptions of the least used skills are left out. Their names stay.",
  },
  layouts: { plugin: pluginLayout, project: projectLayout, home: homeLayout },
  setup: {
    programs: ["claude"],
    homeMarkers: [".claude", ".claude.json"],
    skills: "link",
    flatSkills: true,
    hookVariable: "CLAUDECODE",
    homeVariables: [
      { name: "CLAUDE_CONFIG_DIR", moves: ".claude" },
      { name: "CLAUDE_CONFIG_DIR", moves: ".claude.json", to: ".claude.json" },
    ],
    gitIgnored: [".claude/", ".mcp.json"],
    hiddenInEditor: [".claude", ".mcp.json"],
    wrapper: { path: "CLAUDE.md" },
    serverOption: {
      name: "claudeScope",
      flag: "--claude-scope <scope>",
      choices: ["project", "local"],
      // Where `claude mcp add -s local` puts them.
      otherFile: (root) => ({
        path: ".claude.json",
        isPersonal: true,
        under: ["projects", /^[A-Za-z]:\\/.test(root) ? root.replaceAll("\\", "/") : root],
      }),
    },
  },
  catalog: {
    paths: [CATALOG],
    componentKeys: [
      ...["skills", "commands", "agents", "hooks", "mcpServers", "lspServers", "outputStyles", "workflows"],
      ...["experimental", "userConfig", "channels", "settings"],
    ],
    otherKeys: ["dependencies"],
    write: writeClaudeCatalog,
    usableName: unreservedName,
  },
  driver: claudeDriver,
  loadCheck: claudeLoadCheck,
  useSignal,
  connect: (input) => [...connect(input), withAutomaticUpdates(input)],
  rollout: claudeRollout,
  hosted,
};
