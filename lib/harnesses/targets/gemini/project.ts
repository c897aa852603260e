import type { Instruction } from "@/lib/core/model/schema";
import type { Layout, Part } from "@/lib/harnesses/kit/harness";
import { contextFilesPart } from "@/lib/harnesses/kit/parts/context-files";
import { hooksPart } from "@/lib/harnesses/kit/parts/hooks";
import { mcpPart } from "@/lib/harnesses/kit/parts/mcp";
import { otherSettingsPart } from "@/lib/harnesses/kit/parts/native";
import { importOnly } from "@/lib/harnesses/kit/parts/part-variants";
import { type Condition, noteConditions, noteReadOnlyAtTop } from "@/lib/harnesses/kit/write/conditions";
import { hookFormat, mcpFormat } from "./formats";
import { CONDITIONS, CONTEXT, proseParts } from "./plugin";
import { policiesPart } from "./policies";
import { TOOL_LISTS, toolListsPart } from "./tool-lists";

const SETTINGS = ".gemini/settings.json";
const HOME_CONTEXT = `.gemini/${CONTEXT}`;
const policies = policiesPart(".gemini/policies", HOME_CONTEXT);

function parts(context: Part<Instruction>, permissions: Part[]): Part[] {
  return [
    ...proseParts(".gemini/", context),
    hooksPart({ files: [SETTINGS], key: ["hooks"] }, hookFormat(false)),
    mcpPart({ files: [SETTINGS], key: ["mcpServers"] }, mcpFormat(false)),
    ...permissions,
    otherSettingsPart(
      { files: [SETTINGS], key: [] },
      {
        // Context is exported to GEMINI.md, which another `fileName` would hide.
        handled: [
          "hooks",
          "mcpServers",
          "context.fileName",
          ...Object.values(TOOL_LISTS).map((key) => `tools.${key}`),
        ],
        restricting: [
          "tools.core",
          "tools.sandbox",
          "security",
          "mcp",
          "admin",
          "agents",
          "skills",
          "policyPaths",
        ],
        running: [
          "tools.discoveryCommand",
          "tools.callCommand",
          "tools.core",
          "tools.sandbox",
          "tools.autoAccept",
          ...["mcp", "general", "security", "hooksConfig", "policyPaths", "telemetry"],
        ],
      },
    ),
  ];
}

const FOLDER_TRUST: Condition = {
  name: "folder-trust",
  concerns: ({ kind }) => kind !== "instruction",
  why: "Gemini CLI reads .gemini/ only in a folder that the user has trusted.",
};

const AGENT_CONSENT: Condition = {
  name: "agent-consent",
  concerns: ({ kind }) => kind === "agent",
  why: "Gemini CLI offers a project's agent only once the user has acknowledged it, and asks again when it changes.",
};

const shared = {
  owns: [".gemini/"],
  personal: [
    ...["oauth_creds.json", "google_accounts.json", "mcp-oauth-tokens.json", "a2a-oauth-tokens.json"],
    ...["gemini-credentials.json", ".env", "installation_id", "trustedFolders.json", "trusted_hooks.json"],
    ...["projects.json", "state.json", "acknowledgments/", "tmp/", "history/", "extensions/"],
  ].map((path) => `.gemini/${path}`),
  support: ".gemini/packages",
};

export const projectLayout: Layout = {
  ...shared,
  markers: [".gemini/", CONTEXT],
  parts: parts(
    contextFilesPart({
      files: [CONTEXT],
      configured: (reader) => reader.config(SETTINGS)?.at("context", "fileName").texts() ?? [],
      nested: true,
      imports: true,
    }),
    [toolListsPart(SETTINGS, CONTEXT), { ...importOnly(policies), keep: undefined }],
  ),
  finish(out) {
    noteConditions(out, [FOLDER_TRUST, AGENT_CONSENT, ...CONDITIONS]);
    noteReadOnlyAtTop(out, ".gemini/", ["skill", "command", "agent", "hook", "mcp"]);
  },
};

export const homeLayout: Layout = {
  ...shared,
  markers: [HOME_CONTEXT],
  parts: parts(contextFilesPart({ files: [HOME_CONTEXT], imports: true }), [
    policies,
    importOnly(toolListsPart(SETTINGS, HOME_CONTEXT)),
  ]),
  finish: (out) => noteConditions(out, CONDITIONS),
};
