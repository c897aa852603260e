import { shellWord } from "@/lib/core/text/strings";
import { read } from "@/lib/harnesses/kit/facts";
import { STANDARD_SKILL_FIELDS } from "@/lib/harnesses/kit/fields/skill-fields";
import type { ConnectInput, ConnectSnippet, Harness, Layout, Part } from "@/lib/harnesses/kit/harness";
import { COMMON_METADATA } from "@/lib/harnesses/kit/manifest";
import { basicParts, unreadSettingsPart } from "@/lib/harnesses/kit/parts/basic-parts";
import { globalServersPart } from "@/lib/harnesses/kit/parts/global-servers";
import { mcpPart } from "@/lib/harnesses/kit/parts/mcp";
import { nativeFilesPart } from "@/lib/harnesses/kit/parts/native";
import { declared } from "@/lib/harnesses/kit/read/locations";
import { terminalStep } from "@/lib/harnesses/kit/subscribing";
import { type Condition, noteConditions, ofKind } from "@/lib/harnesses/kit/write/conditions";
import { mcpFormat } from "../agent-plugins/mcp";
import { MCP_SCHEMA, PLUGIN_SCHEMA } from "../agent-plugins/schemas";
import { CONFIG, serverFormat, shellHooks, skillFormat } from "./formats";
import { CODE, hasPythonPlugin, NATIVE_MANIFEST, pythonHooksPart } from "./hook-plugin";

const WINDOWS_HOME = "AppData/Local/hermes";
const SERVERS = { files: [CONFIG], key: ["mcp_servers"] } as const;
const CONTEXT = [".hermes.md", "HERMES.md"] as const;

const SKILL_TRUST: Condition = {
  name: "folder-trust",
  concerns: ofKind("skill", "command"),
  why: 'Hermes loads a project\'s skills only once the user has run "hermes skills trust" there.',
};

const OTHER_INSTRUCTIONS: Condition = {
  name: "other-instructions",
  concerns: ofKind("instruction"),
  why: "Hermes does not read AGENTS.md in a project that has a .hermes.md.",
};

const ENABLING: Condition = {
  name: "enabling",
  concerns: () => true,
  why: "Hermes keeps an installed plugin switched off until the user enables it.",
};

/** A native plugin is Python, which may register tools and any hook. */
const pluginCode: Part = {
  paths: [CODE],
  fields: [],
  read(reader) {
    const code = reader.tree.get(NATIVE_MANIFEST) && reader.text(CODE);
    if (code === undefined) return;
    const hooks = ["provides_hooks", "hooks"].flatMap((key) => declared(reader, key));
    const restricts = hooks.length > 0 || code.includes("register_hook") || undefined;
    reader.addNative({ kind: "plugin-code", name: CODE, source: { path: CODE, line: 1 }, restricts });
    reader.runs.push({
      kind: "plugin-code",
      path: CODE,
      command: CODE,
      when: "Inside Hermes, whenever it starts",
    });
  },
};

const installedPlugins = [
  pythonHooksPart(),
  nativeFilesPart(
    { folders: [".hermes/plugins"] },
    { kind: "plugin-code", runs: "Inside Hermes, whenever it starts", restricts: true },
  ),
];

/** A native plugin passes through, and hooks become one. Anything else becomes an Agent Plugins package, which Hermes also loads. */
const plugin: Layout = {
  markers: [NATIVE_MANIFEST],
  confirms: (tree) => tree.has(CODE),
  manifest: {
    paths: ["plugin.json", NATIVE_MANIFEST],
    pathFor: (out) => (hasPythonPlugin(out) ? NATIVE_MANIFEST : undefined),
    fields: COMMON_METADATA,
    inert: ["provides_tools", "requires_env", "capabilities"],
    finish: (manifest, out) =>
      out.has(NATIVE_MANIFEST) || hasPythonPlugin(out) ? manifest : { $schema: PLUGIN_SCHEMA, ...manifest },
  },
  parts: basicParts({ skills: ["skills"], skillFormat: { fields: STANDARD_SKILL_FIELDS, strict: true } }, [
    mcpPart(
      { files: ["mcp.json"], key: ["mcpServers"] },
      { ...mcpFormat, types: { stdio: "stdio", "streamable-http": "http" } },
      { $schema: MCP_SCHEMA },
    ),
    pluginCode,
    pythonHooksPart(),
  ]),
  finish: (out) => noteConditions(out, [ENABLING]),
};

function connect({ baseUrl, skills = [] }: ConnectInput): ConnectSnippet[] {
  const search = `hermes skills search ${shellWord(baseUrl)} --source well-known`;
  const install = (name: string) =>
    `hermes skills install ${shellWord(`well-known:${baseUrl}/.well-known/skills/${name}`)}`;
  const step =
    skills.length > 0
      ? terminalStep("Hermes", skills.map(install))
      : {
          label: 'List the skills, then pass each one\'s identifier to "hermes skills install"',
          language: "sh",
          text: search,
        };
  const cautions = [
    "The address holds your pull key, and Hermes stores it with each skill.",
    "Hermes refuses a hub at a private address, such as one in your own network, unless security.allow_private_urls is true in its config.yaml.",
    'Updates and recalls arrive with "hermes skills update".',
    "A skill that is added to the collection later has to be installed by name.",
    "This address gives Hermes skills and nothing else. These commands follow its documentation, and have not been tried on the real program.",
  ];
  return [{ target: "hermes", title: "Hermes", steps: [step], cautions }];
}

export const hermes: Harness = {
  id: "hermes",
  title: "Hermes",
  order: 110,
  facts: [
    read(
      "Plugins",
      "It loads Agent Plugins packages, without SSE servers. Each stays off until the user enables it.",
    ),
    read("Install", "It refuses a hub at a private address unless `security.allow_private_urls` is set."),
    read("Places", "On Windows its home is `%LOCALAPPDATA%\\hermes`."),
    read("Trust", "A project's skills load after `hermes skills trust`."),
    read("Instructions", "A project's `.hermes.md` is read in place of its `AGENTS.md`."),
    read(
      "MCP",
      "Servers can be configured only in the home folder. `${VAR}` is replaced by that environment variable. It cannot have a default value.",
    ),
    read(
      "Hooks",
      "Its own hooks are configured in the home folder, and run without a shell. Another harness's hooks become a Python plugin, which needs Node.js. A project's plugins load only with `HERMES_ENABLE_PROJECT_PLUGINS=1`.",
    ),
  ],
  setup: {
    programs: ["hermes"],
    homeMarkers: [".hermes"],
    globalFiles: [CONFIG],
    skills: "direct",
    findsSupportNearby: true,
    homeFolders: { ".hermes": { win32: WINDOWS_HOME } },
    homeVariables: [
      { name: "HERMES_HOME", moves: ".hermes" },
      { name: "HERMES_HOME", moves: WINDOWS_HOME },
      { name: "LOCALAPPDATA", moves: "AppData/Local", systems: ["win32"] },
    ],
  },
  layouts: {
    plugin,
    project: {
      markers: CONTEXT,
      parts: basicParts(
        {
          variables: true,
          skills: [".agents/skills", ".hermes/skills"],
          nestedSkills: true,
          skillFormat,
          context: ["AGENTS.md", ...CONTEXT],
        },
        [globalServersPart(SERVERS, serverFormat), ...installedPlugins],
      ),
      finish: (out) => noteConditions(out, [SKILL_TRUST, OTHER_INSTRUCTIONS]),
    },
    home: {
      markers: [CONFIG],
      sensitive: [CONFIG],
      personal: [".hermes/.env", ".hermes/auth.json", ".hermes/mcp-tokens/"],
      support: ".hermes/packages",
      parts: basicParts({ variables: true, skills: [".hermes/skills"], nestedSkills: true, skillFormat }, [
        mcpPart(SERVERS, serverFormat({})),
        ...installedPlugins,
        shellHooks,
        unreadSettingsPart(CONFIG, { handled: ["mcp_servers", "hooks"], restricting: ["approvals"] }),
      ]),
    },
  },
  connect,
};
