import { placeholdersIn } from "@/lib/core/model/placeholders";
import type { Command, Instruction } from "@/lib/core/model/schema";
import { read } from "@/lib/harnesses/kit/facts";
import { template } from "@/lib/harnesses/kit/fields/codecs";
import { between, word } from "@/lib/harnesses/kit/fields/syntax";
import type { Harness, Part } from "@/lib/harnesses/kit/harness";
import { basicParts } from "@/lib/harnesses/kit/parts/basic-parts";
import { mcpPart, standardMcpFields, templatesOf } from "@/lib/harnesses/kit/parts/mcp";
import { importOnly } from "@/lib/harnesses/kit/parts/part-variants";
import { promptsPart } from "@/lib/harnesses/kit/parts/prompts";
import { needsRuleFile } from "@/lib/harnesses/kit/parts/trigger-rules";
import { noteConditions, ofKind } from "@/lib/harnesses/kit/write/conditions";
import { instructionFormat, promptFormat, skillFormat } from "../copilot_cli/formats";
import { agentsPart } from "../copilot_cli/plugin";
import { loose } from "./loose";

const SERVERS = ".vscode/mcp.json";
const HOME = ".config/Code/User";

const syntax = {
  project: word("${workspaceFolder}"),
  home: word("${userHome}"),
  env: between("${env:", "}"),
  setting: between("${input:", "}", "[\\w.-]+"),
};

function servers(file: string): Part {
  return mcpPart(
    { files: [file], key: ["servers"] },
    {
      types: { stdio: "stdio", http: "http", sse: "sse" },
      restricting: ["sandboxEnabled"],
      fields: { ...standardMcpFields(syntax), cwd: template("cwd", syntax) },
      unfold: (entry) => ({ type: "command" in entry ? "stdio" : "http", ...entry }),
      fold(record, server, out) {
        const settings = templatesOf(server)
          .flatMap(placeholdersIn)
          .filter(({ kind }) => kind === "setting");
        for (const { value: id } of settings) {
          const value = { id, type: "promptString", description: id, password: true };
          out.edit({ op: "append", file, key: ["inputs"], value });
          out.note(server, "inputs", {
            code: id,
            outcome: "dropped",
            why: `Only VS Code's deprecated Local harness asks the user for ${id}. Its other harnesses do not get this server.`,
            fix: "Take the value from an environment variable.",
          });
        }
        return record;
      },
    },
  );
}

/** Copilot CLI reads these files too, so both get the same bytes. */
function sharedWithCli(base: string): Part[] {
  const instructions = promptsPart<Instruction>("instruction", {
    folders: [`${base}/instructions`],
    extensions: [".instructions.md"],
    format: instructionFormat,
    accepts: (rule, out) =>
      !rule.onDemand &&
      !rule.manualOnly &&
      (out.layoutKind === "home" || rule.directory !== undefined || needsRuleFile(rule, out)),
  });
  return [agentsPart({ folders: [`${base}/agents`] }), instructions];
}

const prompts = promptsPart<Command>("command", {
  folders: [".github/prompts"],
  extensions: [".prompt.md"],
  flat: true,
  format: promptFormat,
});

const SERVER_TRUST = {
  name: "folder-trust",
  concerns: ofKind("mcp"),
  why: "VS Code starts a project's servers only once the user has trusted the folder and each server.",
};

export const copilotVscode: Harness = {
  id: "copilot_vscode",
  title: "Copilot in VS Code",
  loose,
  order: 100,
  facts: [
    read(
      "MCP",
      "Servers are listed under the key `servers`. `${env:VAR}` is replaced by that environment variable, and for `${input:id}` the user is asked for a value.",
    ),
    read(
      "Local harness",
      "`.github/prompts` and servers with `${input:id}` work only in the deprecated Local harness. So a project gets commands as skills.",
    ),
    read("Projects", "It shares skills, agents and instructions in `.github/` with Copilot CLI."),
    read("Plugins", "It loads Agent Plugins packages. For those, use the target `agent-plugins`."),
    read("Trust", "A server starts once the user has trusted it."),
  ],
  setup: {
    programs: ["code"],
    homeMarkers: [HOME],
    homeFolders: {
      [HOME]: { darwin: "Library/Application Support/Code/User", win32: "AppData/Roaming/Code/User" },
    },
    skills: "direct",
    homeVariables: [
      { name: "XDG_CONFIG_HOME", moves: ".config", systems: ["linux"] },
      { name: "APPDATA", moves: "AppData/Roaming", systems: ["win32"] },
    ],
  },
  layouts: {
    project: {
      markers: [SERVERS],
      support: ".github/copilot/packages",
      parts: basicParts(
        {
          variables: true,
          skills: [".github/skills"],
          skillFormat,
          context: [".github/copilot-instructions.md"],
        },
        [...sharedWithCli(".github"), importOnly(prompts), servers(SERVERS)],
      ),
      finish: (out) => noteConditions(out, [SERVER_TRUST]),
    },
    home: {
      markers: [],
      support: ".copilot/packages",
      parts: basicParts({ variables: true, skills: [".copilot/skills"], skillFormat }, [
        ...sharedWithCli(".copilot"),
        servers(`${HOME}/mcp.json`),
      ]),
    },
  },
};
