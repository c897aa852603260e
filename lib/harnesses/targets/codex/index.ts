import { makeFile, type TreeFile } from "@/lib/core/files/tree";
import { stringifyData } from "@/lib/core/text/data-formats";
import { shellWord } from "@/lib/core/text/strings";
import { read, tried } from "@/lib/harnesses/kit/facts";
import type { CatalogInput, ConnectInput, ConnectSnippet, Harness } from "@/lib/harnesses/kit/harness";
import { relativeSource, removeEarlier, terminalStep } from "@/lib/harnesses/kit/subscribing";
import { codexDriver } from "./driver";
import { codexDialect } from "./hook-dialect";
import { hosted } from "./hosted";
import { codexLoadCheck } from "./load-check";
import { loose } from "./loose";
import { pluginLayout } from "./plugin";
import { homeLayout, projectLayout } from "./project";
import { codexRollout } from "./rollout";
import { hasManualOnlyPolicy } from "./skills";
import { useSignal } from "./uses";

const CATALOG = ".agents/plugins/marketplace.json";

function writeCatalog({ name, plugins }: CatalogInput): TreeFile[] {
  const entries = plugins.map((plugin) => ({
    name: plugin.name,
    description: plugin.description,
    source: { source: "local", path: relativeSource(plugin.path) },
    policy: { installation: "AVAILABLE", authentication: "ON_INSTALL" },
  }));
  return [makeFile(CATALOG, stringifyData({ name, plugins: entries }, "json"))];
}

function connect({ baseUrl, marketplace, plugins }: ConnectInput): ConnectSnippet[] {
  const url = `${baseUrl}/git/codex.git`;
  const commands = [
    ...removeEarlier(url, `codex plugin marketplace remove ${shellWord(marketplace)}`),
    `codex plugin marketplace add ${shellWord(url)}`,
    ...plugins.map((plugin) => `codex plugin add ${shellWord(`${plugin}@${marketplace}`)}`),
  ];
  const steps = [terminalStep("Codex", commands)];
  const cautions = [
    "The address holds your pull key. Codex stores it in ~/.codex/config.toml, and prints it.",
    "On a machine that is already connected, this moves it to the new key. Plugins keep their data.",
    `Codex fetches updates and recalls when a session starts, and uses them from the next. To have them now, run "codex plugin marketplace upgrade ${marketplace}".`,
    `A package that is added to the collection later has to be installed by name: upgrade, then run "codex plugin add NAME@${marketplace}".`,
    "Hooks, guards among them, are skipped until you trust them under /hooks. Look there again after an update.",
  ];
  return [{ target: "codex", title: "Codex", steps, cautions }];
}

export const codex: Harness = {
  id: "codex",
  title: "Codex",
  loose,
  order: 20,
  leads: true,
  triedOn: "0.177.3",
  facts: [
    tried("Install", "Plugins install from a git marketplace, over HTTP too, and keep executable bits."),
    tried("Updates", "A new commit is fetched when a session starts, and used by the next session."),
    tried(
      "Recall",
      "An installed plugin keeps loading after it has left the catalog. An update to an empty plugin stops it.",
    ),
    tried("Plugins", "A plugin's agents and `AGENTS.md` are not loaded."),
    tried(
      "Skills",
      "`disable-model-invocation` is ignored. A skill is hidden from the model by the policy in its `agents/openai.yaml`.",
    ),
    tried("Listing", "By default the model sees the names of skills, without their descriptions."),
    read(
      "Listing",
      "A description has at most 1,024 characters, and the list of skills takes at most 2% of the model's context.",
    ),
    tried(
      "Hooks",
      "A hook is skipped until the user trusts it. If a hook answers `ask`, the tool runs without a question.",
    ),
    tried(
      "Hooks",
      "Codex reads files with shell commands, so a guard that watches only the read tool never fires.",
    ),
    tried(
      "MCP",
      "No variable is replaced in a server's settings. A plugin's server finds its files through a relative `cwd`.",
    ),
    tried(
      "MCP",
      "A project's server starts in the session's folder, which may be a subfolder of the project.",
    ),
    tried("Permissions", "A `forbidden` prefix rule stops a shell command."),
    read(
      "Permissions",
      "An `allow` rule runs the command outside the sandbox, so `allow` rules written for other harnesses are left out.",
    ),
    read("Agents", "An agent has a sandbox mode but no list of tools."),
    read("Instructions", "Only the first 32 KiB of all `AGENTS.md` files are read."),
    read("Trust", "`.codex/` is read only in a trusted project."),
  ],
  setup: {
    programs: ["codex"],
    homeMarkers: [".codex"],
    skills: "direct",
    homeVariables: [{ name: "CODEX_HOME", moves: ".codex" }],
    gitIgnored: [".codex/"],
    hiddenInEditor: [".codex"],
  },
  hookDialect: codexDialect,
  manualOnlyMark: hasManualOnlyPolicy,
  listingBudget: {
    perDescription: 1024,
    unit: "characters",
    shareOfContext: 0.02,
    whenOver: "Descriptions are shortened, and then whole skills are left out.",
  },
  layouts: { plugin: pluginLayout, project: projectLayout, home: homeLayout },
  catalog: { paths: [CATALOG], componentKeys: [], write: writeCatalog },
  driver: codexDriver,
  loadCheck: codexLoadCheck,
  connect,
  useSignal,
  rollout: codexRollout,
  hosted,
};
