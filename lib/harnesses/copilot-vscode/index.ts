import { placeholdersIn } from "@/lib/core/model/placeholders";
import type { Command, Instruction } from "@/lib/core/model/schema";
import { instructionFormat, promptFormat, skillFormat } from "../copilot-cli/formats";
import { agentsPart } from "../copilot-cli/plugin";
import type { Harness, Part } from "../harness";
import { basicParts } from "../kit/basic-parts";
import { template } from "../kit/codecs";
import { noteConditions, ofKind } from "../kit/conditions";
import { read } from "../kit/facts";
import { startedByUserOnly } from "../kit/fallbacks";
import { mcpPart, standardMcpFields, templatesOf } from "../kit/mcp";
import { promptsPart } from "../kit/prompts";
import { between, word } from "../kit/syntax";
import { needsRuleFile } from "../kit/trigger-rules";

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
            outcome: "adapted",
            why: `VS Code asks the user for ${id}.`,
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
  format: { ...promptFormat, finish: startedByUserOnly },
});

const SERVER_TRUST = {
  name: "folder-trust",
  concerns: ofKind("mcp"),
  why: "VS Code starts a project's servers only once the user has trusted the folder and each server.",
};

export const copilotVscode: Harness = {
  id: "copilot_vscode",
  title: "Copilot in VS Code",
  facts: [
    read("MCP", "The key is `servers`. `${env:VAR}` is filled in, and `${input:id}` is asked of the user."),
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
        [...sharedWithCli(".github"), prompts, servers(SERVERS)],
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
