import type { Agent, Command, Instruction } from "@/lib/core/model/schema";
import { isRecord, withoutUndefined } from "@/lib/core/text/data-formats";
import { between, shellVariable, word } from "@/lib/harnesses/kit/fields/syntax";
import type { Layout } from "@/lib/harnesses/kit/harness";
import { COMMON_METADATA } from "@/lib/harnesses/kit/manifest";
import {
  changingServers,
  type ServerChange,
  withoutDefaultValues,
} from "@/lib/harnesses/kit/parts/fallbacks";
import { hooksPart } from "@/lib/harnesses/kit/parts/hooks";
import { mcpPart, variablesOf } from "@/lib/harnesses/kit/parts/mcp";
import { isLocalAgent, promptsPart } from "@/lib/harnesses/kit/parts/prompts";
import { skillsPart } from "@/lib/harnesses/kit/parts/skills";
import { agentFormat, commandFormat, hookFormat, mcpFormat, skillFormat } from "./formats";
import { RULES } from "./rules";

const MANIFEST = ".cursor-plugin/plugin.json";
const MARKDOWN = [".md", ".mdc", ".markdown"] as const;

/** A path in the manifest replaces the default place. */
const named = (key: string) => ({ folders: [key], manifestKey: key, replaces: true }) as const;

/** In a plugin `${NAME}` is not read from the environment, but from a setting that the manifest declares. */
const withDeclaredVariables: ServerChange = (server, out) => {
  for (const name of variablesOf(server) ?? []) {
    out.edit({ op: "set", file: MANIFEST, key: ["variables", "type"], value: "object" });
    out.edit({
      op: "set",
      file: MANIFEST,
      key: ["variables", "properties", name],
      value: { type: "string", title: name },
    });
    const why = `${name} is set in the plugin's settings in Cursor, not in the environment.`;
    out.note(server, "variables", { code: name, outcome: "adapted", why });
  }
  return server;
};

export const pluginLayout: Layout = {
  markers: [MANIFEST],
  // Collections of rules are published like this, with no manifest.
  resembles: (tree) => tree.under("rules").some(({ path }) => path.endsWith(".mdc")),
  manifest: {
    paths: [MANIFEST],
    fields: ["displayName", ...COMMON_METADATA],
    inert: ["logo", "publisher", "minClientVersions", "variables"],
    finish(manifest) {
      // The schema is closed, and an author has a name and no URL.
      const { name, email } = isRecord(manifest.author)
        ? manifest.author
        : { name: manifest.author, email: undefined };
      return withoutUndefined({ ...manifest, author: name ? withoutUndefined({ name, email }) : undefined });
    },
  },
  parts: [
    skillsPart({ ...named("skills"), nested: true, atRoot: true, format: skillFormat }),
    promptsPart<Command>("command", {
      ...named("commands"),
      extensions: [...MARKDOWN, ".txt"],
      format: { ...commandFormat, nameKey: "name" },
    }),
    promptsPart<Agent>("agent", {
      ...named("agents"),
      extensions: MARKDOWN,
      format: agentFormat,
      accepts: isLocalAgent,
    }),
    promptsPart<Instruction>("instruction", {
      ...RULES,
      ...named("rules"),
      extensions: [".mdc", ".md", ".markdown"],
    }),
    hooksPart(
      { files: ["hooks/hooks.json"], key: ["hooks"], manifestKey: "hooks", replaces: true },
      hookFormat("plugin", {
        root: shellVariable("CURSOR_PLUGIN_ROOT", "CLAUDE_PLUGIN_ROOT"),
        project: shellVariable("CURSOR_PROJECT_DIR", "CLAUDE_PROJECT_DIR"),
      }),
    ),
    changingServers(
      mcpPart(
        {
          files: ["mcp.json"],
          key: ["mcpServers"],
          manifestKey: "mcpServers",
          replaces: true,
          unwrapped: true,
        },
        mcpFormat({
          root: word("${CURSOR_PLUGIN_ROOT}", "${CLAUDE_PLUGIN_ROOT}"),
          project: word("${workspaceFolder}"),
          env: between("${", "}"),
        }),
      ),
      withoutDefaultValues,
      withDeclaredVariables,
    ),
  ],
};
