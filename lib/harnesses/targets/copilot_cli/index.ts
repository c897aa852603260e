import { shellWord } from "@/lib/core/text/strings";
import { read, tried } from "@/lib/harnesses/kit/facts";
import type { ConnectInput, ConnectSnippet, Harness } from "@/lib/harnesses/kit/harness";
import { removeEarlier, terminalStep } from "@/lib/harnesses/kit/subscribing";
import { writeClaudeCatalog } from "../claude";
import { copilotDriver } from "./driver";
import { copilotDialect } from "./hook-dialect";
import { copilotLoadCheck } from "./load-check";
import { loose } from "./loose";
import { pluginLayout } from "./plugin";
import { homeLayout, projectLayout } from "./project";
import { useSignal } from "./uses";

function connect({ baseUrl, marketplace, plugins }: ConnectInput): ConnectSnippet[] {
  const url = `${baseUrl}/git/copilot_cli.git`;
  const commands = [
    ...removeEarlier(url, `copilot plugin marketplace remove ${shellWord(marketplace)} --force`),
    `copilot plugin marketplace add ${shellWord(url)}`,
    ...plugins.map((plugin) => `copilot plugin install ${shellWord(`${plugin}@${marketplace}`)}`),
  ];
  const steps = [terminalStep("Copilot CLI", commands)];
  const cautions = [
    "The address holds your pull key, and Copilot CLI stores it in its settings.",
    "On a machine that is already connected, this moves it to the new key. Plugins keep their data. They are installed anew, so one that you had switched off is on again.",
    'Copilot CLI was not seen to update plugins by itself. Updates and recalls arrive when you run "copilot plugin update --all".',
    `A package that is added to the collection later has to be installed by name: "copilot plugin install NAME@${marketplace}".`,
  ];
  return [{ target: "copilot_cli", title: "Copilot CLI", steps, cautions }];
}

export const copilotCli: Harness = {
  id: "copilot_cli",
  title: "Copilot CLI",
  loose,
  order: 30,
  leads: true,
  triedOn: "1.0.102",
  facts: [
    tried("Install", "Plugins install from a git marketplace, over HTTP too, and keep executable bits."),
    tried("Updates", "Updates arrive only with `copilot plugin update`."),
    tried(
      "Recall",
      "An installed plugin keeps loading after it has left the catalog. An update to an empty plugin stops it.",
    ),
    tried("Plugins", "A plugin's `AGENTS.md` and `rules/` are not loaded, nor are commands in subfolders."),
    tried(
      "Skills",
      "Commands load as skills. When the model loads one, placeholders such as `$ARGUMENTS` stay as they are.",
    ),
    tried("Skills", "In a non-interactive run, a skill's `allowed-tools` did not approve any shell command."),
    tried("Prompts", "`.github/prompts/` is not loaded, so a project gets commands as skills."),
    tried("Agents", "An agent has only the tools in its list. `edit` also lets it create files."),
    read("Agents", "An agent's instructions may have at most 30,000 characters."),
    tried("Hooks", "A tool hook that fails denies the call. A plugin's hooks start in the plugin's folder."),
    tried(
      "Hooks",
      "A hook registered under Claude Code's event names gets a file's name as `path`, not `file_path`. So Skillcrib registers hooks under Copilot CLI's own camelCase names.",
    ),
    tried(
      "Hooks",
      "It also runs the hooks in a project's `.claude/settings.json`. If such a hook has a `bash` key, it runs that in place of `command`.",
    ),
    tried(
      "MCP",
      "`${VAR}` and the variable for a plugin's folder are replaced. If `.mcp.json` exists, `.github/mcp.json` is not read.",
    ),
    read("Permissions", "Only rules for URLs can be set in a file. Rules for tools are command-line flags."),
    read(
      "Projects",
      "It also loads `AGENTS.md`, `CLAUDE.md` and `.claude/`, so what is there may load twice.",
    ),
  ],
  setup: {
    programs: ["copilot"],
    homeMarkers: [".copilot"],
    skills: "direct",
    alsoLoads: "claude",
    alsoRunsHooks: { of: ["claude"], forms: ["project"], preferredKeys: ["bash", "powershell"] },
    homeVariables: [{ name: "COPILOT_HOME", moves: ".copilot" }],
    gitIgnored: [".mcp.json"],
    serverOption: {
      name: "copilotCliPath",
      flag: "--copilot-cli-path <file>",
      choices: [".mcp.json", ".github/mcp.json"],
      otherFile: () => ({ path: ".github/mcp.json", isPersonal: false, under: [], hiddenBy: ".mcp.json" }),
    },
  },
  hookDialect: copilotDialect,
  layouts: { plugin: pluginLayout, project: projectLayout, home: homeLayout },
  catalog: {
    paths: [".github/plugin/marketplace.json", ".plugin/marketplace.json", "marketplace.json"],
    componentKeys: ["skills", "commands", "agents", "hooks", "mcpServers", "lspServers"],
    write: writeClaudeCatalog,
  },
  driver: copilotDriver,
  loadCheck: copilotLoadCheck,
  connect,
  useSignal,
};
