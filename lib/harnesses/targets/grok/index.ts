import { makeFile, type TreeFile } from "@/lib/core/files/tree";
import { isRecord, stringifyData } from "@/lib/core/text/data-formats";
import { shellWord } from "@/lib/core/text/strings";
import { read, tried } from "@/lib/harnesses/kit/facts";
import type { CatalogInput, ConnectInput, ConnectSnippet, Harness } from "@/lib/harnesses/kit/harness";
import { relativeSource, terminalStep } from "@/lib/harnesses/kit/subscribing";
import { grokDriver } from "./driver";
import { grokDialect } from "./hook-dialect";
import { homeLayout, pluginLayout, projectLayout } from "./layouts";

const CATALOG = ".grok-plugin/marketplace.json";

function writeCatalog({ name, owner, description, plugins }: CatalogInput): TreeFile[] {
  const entries = plugins.map(({ path, ...plugin }) => ({
    ...plugin,
    source: { type: "local", path: relativeSource(path) },
  }));
  return [
    makeFile(CATALOG, stringifyData({ name, description, owner: { name: owner }, plugins: entries }, "json")),
  ];
}

function connect({ baseUrl, plugins }: ConnectInput): ConnectSnippet[] {
  const commands = [
    `grok plugin marketplace add ${shellWord(`${baseUrl}/git/grok.git`)}`,
    // Grok Build names a marketplace after its repository, so `plugin@marketplace` would not be found.
    ...plugins.map((plugin) => `grok plugin install ${shellWord(plugin)} --trust`),
  ];
  const steps = [terminalStep("Grok Build", commands)];
  const cautions = [
    "The address holds your pull key, and Grok Build stores it in its settings.",
    "On a machine that is already connected, first remove the marketplace that has the old key. Whether plugins keep their data is not known.",
    "--trust lets each plugin's hooks and servers run. If another of your marketplaces has a plugin of the same name, install ours under /marketplace.",
    'Updates and recalls arrive with "grok plugin marketplace update" and then "grok plugin update".',
    "A package that is added to the collection later has to be installed by name.",
  ];
  return [{ target: "grok", title: "Grok Build", steps, cautions }];
}

export const grok: Harness = {
  id: "grok",
  title: "Grok Build",
  order: 90,
  triedOn: "1.0.41",
  facts: [
    tried("Install", "Plugins install from a git marketplace or a folder, and only with `--trust`."),
    read(
      "Trust",
      "A project's skills, instructions, hooks and servers load only in a trusted folder. A non-interactive run skips them silently.",
    ),
    read("Listing", "A skill's description and `when-to-use` may have at most 400 bytes together."),
    read(
      "Hooks",
      "Events have Claude Code's names, but stdin has other keys, and the default timeout is 5 seconds.",
    ),
    tried(
      "Hooks",
      "A project's hook can deny a call, ask the user, and block a prompt. A non-interactive run does not run a plugin's hooks.",
    ),
    tried(
      "Permissions",
      "A path is a plain glob from the working folder, and `~/` and `//` are plain text. So a deny or ask rule is written with `**/`, and matches in any folder.",
    ),
    tried(
      "Permissions",
      "A command without a wildcard is a prefix. An exact command is written as a glob, such as `Bash(npm tes[t])`.",
    ),
    tried(
      "MCP",
      "A server starts in the working folder. A package's own server gets a short script that finds the top of the project.",
    ),
    read(
      "Hook output",
      "Text from the start and prompt hooks is ignored. Text from a hook that runs before a tool reaches the model only after the tool has run. It is cut at 10,000 characters.",
    ),
    read(
      "Agents",
      "If an agent's list of tools has one unknown name, the whole list is ignored. The list never restricts MCP tools.",
    ),
    read("Claude Code", "It also reads `.claude/`, and runs the hooks there and in `.cursor/hooks.json`."),
  ],
  setup: {
    programs: ["grok"],
    homeMarkers: [".grok"],
    skills: "direct",
    alsoLoads: "claude",
    alsoRunsHooks: { of: ["claude", "cursor"], forms: ["project", "home"] },
    hookVariable: "GROK_HOOK_EVENT",
    homeVariables: [{ name: "GROK_HOME", moves: ".grok" }],
    gitIgnored: [".grok/config.toml"],
    hiddenInEditor: [".grok"],
    folderTrust: {
      file: ".grok/trusted_folders.toml",
      key: (root) => ["folders", root],
      grant: (now) => ({ trusted: true, decided_at: Math.floor(now.getTime() / 1000) }),
      isGranted: (entry) => isRecord(entry) && entry.trusted === true,
    },
  },
  hookDialect: grokDialect,
  listingBudget: {
    perDescription: 400,
    unit: "bytes",
    shareOfContext: 0.5,
    whenOver: "Descriptions are shortened, then left out, and then whole skills are left out.",
  },
  layouts: { plugin: pluginLayout, project: projectLayout, home: homeLayout },
  catalog: {
    paths: [CATALOG],
    componentKeys: ["skills", "commands", "agents", "hooks", "mcpServers", "lspServers"],
    write: writeCatalog,
  },
  driver: grokDriver,
  connect,
};
