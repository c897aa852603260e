import type { TreeFile } from "../files/tree";
import { showPlaceholders, splitShell } from "../model/placeholders";
import type {
  Agent,
  Command,
  Component,
  Hook,
  HookEvent,
  McpServer,
  Rule,
  Skill,
  ToolUse,
} from "../model/schema";
import { own } from "../text/data-formats";
import { decodeText, lineFinder } from "../text/strings";
import type { Run } from "./report";

export const HOOK_EVENT_LABELS: Readonly<Record<string, string>> = {
  "session-start": "When a session starts",
  "session-end": "When a session ends",
  prompt: "When the user sends a prompt",
  "before-tool": "Before a tool call",
  "after-tool": "After a tool call",
  "tool-failed": "After a tool call fails",
  permission: "When a tool needs permission",
  stop: "When the agent finishes a turn",
  "subagent-start": "When a subagent starts",
  "subagent-stop": "When a subagent finishes",
  "before-compact": "Before the context is compacted",
  "after-compact": "After the context is compacted",
  notification: "When the harness sends a notification",
} satisfies Record<HookEvent, string>;

const SCRIPT = /\.(sh|bash|zsh|fish|ps1|bat|cmd|py|rb|pl|php|lua|[cm]?js|[cm]?ts|exe)$/i;

export function showTool({ tool, pattern }: ToolUse): string {
  const name = tool.replace(/^native:/, "");
  return pattern === undefined ? name : `${name}(${showPlaceholders(pattern)})`;
}

/** The environment is part of what runs: `NODE_OPTIONS` alone can load any code. */
function commandLine({ command = "", args = [], env = {} }: Hook | McpServer): string {
  const quote = (word: string) => (/^$|\s/.test(word) ? JSON.stringify(word) : word);
  const variables = Object.entries(env).map(([name, value]) => `${name}=${quote(value)}`);
  return showPlaceholders([...variables, command, ...args.map(quote)].join(" "));
}

const ON_WINDOWS = "; on Windows";

/** Whether it is the command that a hook runs on Windows in place of its own. */
export const isForWindows = ({ kind, when }: Run) => kind === "hook" && when.endsWith(ON_WINDOWS);

function hookRuns(hook: Hook): Run[] {
  const moment = own(HOOK_EVENT_LABELS, hook.event) ?? `On ${hook.event.replace(/^native:/, "")}`;
  const filter = hook.tools?.map((tool) => showTool({ tool })).join(", ") ?? hook.matcher;
  const when = `${moment}${filter ? ` (${filter})` : ""}${hook.canBlock ? "; it can block" : ""}`;
  const other = showPlaceholders(`${hook.handler}: ${hook.url ?? hook.prompt ?? hook.command ?? ""}`);
  const run = {
    kind: "hook",
    ...hook.source,
    command: hook.handler === "command" ? commandLine(hook) : other,
    when,
  };
  if (!hook.windowsCommand) return [run];
  return [run, { ...run, command: showPlaceholders(hook.windowsCommand), when: when + ON_WINDOWS }];
}

function serverRuns(server: McpServer): Run[] {
  const run = (kind: string, command: string, when: string) => ({ kind, ...server.source, command, when });
  const runs = [
    server.transport === "stdio"
      ? run("mcp", commandLine(server), `Started with each session, as the MCP server ${server.name}`)
      : run(
          "mcp",
          showPlaceholders(server.url ?? ""),
          `Contacted in each session, as the MCP server ${server.name}`,
        ),
  ];
  if (server.headersCommand) {
    runs.push(
      run("mcp", showPlaceholders(server.headersCommand), `Before each connection to ${server.name}`),
    );
  }
  if (server.trusted) runs.push(run("permission", `mcp:${server.name}/*`, "Allowed without asking"));
  return runs;
}

function invocableRuns(component: Skill | Command, grantLine?: number): Run[] {
  const { path } = component.source;
  const subject = `the ${component.kind} ${component.name}`;
  const lineAt = lineFinder(component.body);
  const injections = splitShell(component.body).filter((stretch) => stretch.shell);
  const runs: Run[] = injections.map(({ text, offset }) => ({
    kind: "shell-injection",
    path,
    line: (component.bodyLine ?? 1) + lineAt(offset) - 1,
    command: showPlaceholders(text).trim(),
    when: `As ${subject} loads, before the model sees it`,
  }));
  if (component.allowedTools?.length) {
    const command = component.allowedTools.map(showTool).join(", ");
    const when = `Allowed without asking while ${subject} is active`;
    runs.unshift({ kind: "allowed-tools", path, line: grantLine ?? component.source.line, command, when });
  }
  return runs;
}

function grants({ source }: Component, rules: readonly Rule[], when: string): Run[] {
  const allowed = rules.filter((rule) => rule.effect === "allow");
  return allowed.map((rule) => ({ kind: "permission", ...source, command: showTool(rule), when }));
}

function agentRuns(agent: Agent): Run[] {
  const when = `While the agent ${agent.name} works`;
  const runs = grants(agent, agent.rules ?? [], `${when}, without asking`);
  if (agent.approval && agent.approval !== "deny-unlisted") {
    runs.push({ kind: "permission", ...agent.source, command: `approval: ${agent.approval}`, when });
  }
  if (agent.remote) runs.push({ kind: "remote-agent", ...agent.source, command: agent.remote, when });
  return runs;
}

/** What a component runs or grants. `grantLine` is where its allowed tools are written. */
export function runsOf(component: Component, grantLine?: number): Run[] {
  switch (component.kind) {
    case "hook":
      return hookRuns(component);
    case "mcp":
      return serverRuns(component);
    case "skill":
    case "command":
      return invocableRuns(component, grantLine);
    case "agent":
      return agentRuns(component);
    case "permissions":
      return grants(component, component.rules, "Allowed without asking");
    case "instruction":
      return [];
  }
}

/** The `#!` line of a script, without the mark. */
export function shebangOf({ bytes }: TreeFile): string | undefined {
  if (bytes[0] !== 0x23 || bytes[1] !== 0x21) return undefined;
  return decodeText(bytes.subarray(2, 200)).split("\n")[0]?.trim();
}

/** Files that can be run. Archives made on Windows mark everything executable, so prose and data do not count. */
export function scriptRuns(files: readonly TreeFile[]): Run[] {
  const isProgram = (file: TreeFile) =>
    SCRIPT.test(file.path) ||
    shebangOf(file) !== undefined ||
    (file.mode === "755" && !/\.(mdc?|txt|json|ya?ml|toml|csv|png|jpe?g|svg)$/i.test(file.path));
  const when = "When a hook, a server or the agent calls it";
  return files.filter(isProgram).map(({ path }) => ({ kind: "script", path, command: path, when }));
}
