import { isForWindows } from "@/lib/core/analysis/runs";
import { parentOf } from "@/lib/core/files/file-set";
import { showPlaceholders } from "@/lib/core/model/placeholders";
import type { Hook, McpServer } from "@/lib/core/model/schema";
import { isRecord } from "@/lib/core/text/data-formats";
import { runCommand } from "./code/commands";
import { noteDependencies } from "./code/downloads";
import type { Facts } from "./code/facts";
import { noteLoaderVariable } from "./code/loader-variables";
import { inPackage, normalised } from "./code/values";
import { commandsIn } from "./config-keys";
import { isMarkdown } from "./file-kinds";
import { isGrant } from "./grants";
import type { ParsedConfigs } from "./parsed-configs";
import type { Subject } from "./subject";

const SHELL_KINDS = ["hook", "mcp", "lsp", "monitor", "shell-injection"];
const ADDRESS = /^(http: )?(https?|wss?):\/\/\S*$/i;
/** How `runsOf` words a hook that is not a command. */
const OTHER_HANDLER = /^(http|prompt|agent|mcp-tool): /;

const plain = (text: string) => normalised(showPlaceholders(text));

function readVariables(text: string, facts: Facts): void {
  for (const [, name = ""] of text.matchAll(/\$\{?(?:env:)?([A-Za-z_]\w*)/g)) facts.variable(name);
}

/** Text that a harness fills in, but no shell reads. */
function readText(text: string, facts: Facts): void {
  readVariables(text, facts);
  facts.notice([text]);
  facts.handOver([text]);
}

function readAddress(address: string, facts: Facts): void {
  readVariables(address, facts);
  if (address !== "") facts.contact([address]);
}

function readCommand(command: string, facts: Facts): void {
  if (ADDRESS.test(command)) readAddress(command.replace(/^http: /, ""), facts);
  else facts.read("shell", command);
}

function readComponent(component: Hook | McpServer, facts: Facts): void {
  const { command = "", args, env = {}, headers = {}, cwd, url } = component;
  if (cwd) facts.enter([plain(cwd)]);
  for (const [name, value] of Object.entries(env)) {
    readText(plain(value), facts);
    noteLoaderVariable(name, [plain(value)], facts);
    facts.given.set(name, [plain(value)]);
  }
  for (const value of Object.values(headers)) readText(plain(value), facts);
  if (component.kind === "mcp") for (const name of component.variables ?? []) facts.variable(name);
  const runsCommand =
    component.kind === "mcp" ? component.transport === "stdio" : component.handler === "command";
  if (!runsCommand) {
    if (url !== undefined) readAddress(plain(url), facts);
    else facts.blindSpot("A model or a server's tool decides what this hook does.");
  } else if (args?.length || (component.kind === "mcp" && !/\s/.test(command))) {
    const words = [command, ...(args ?? [])].map(plain);
    for (const word of words) readText(word, facts);
    runCommand(words, facts);
  } else if (component.kind === "hook" && component.shell === "powershell") {
    facts.read("PowerShell", plain(command));
  } else facts.read("shell", showPlaceholders(command));
}

/** Gathers what an item does by itself, before any script is followed. */
export function readItem(subject: Subject, facts: Facts, parsedConfigs: ParsedConfigs): void {
  const { run, component, commands, files = [], unknown } = subject;
  if (isGrant(run)) {
    // A grant touches nothing itself, but a reviewer needs the scripts that it lets run.
    facts.mention(normalised(run.command).match(/\$\{\w+\}\/[\w./-]+/g) ?? []);
    return;
  }
  if (isMarkdown(run.path)) facts.folders.push(inPackage(parentOf(run.path)));
  if (unknown) facts.blindSpot(unknown);
  facts.mention(files.map(inPackage));
  if (run.path.endsWith("package.json")) {
    const manifest = parsedConfigs.data(run.path);
    if (isRecord(manifest) && run.kind !== "dependencies") noteDependencies(manifest, facts);
  }

  const isMain = component?.kind === "hook" || (component?.kind === "mcp" && !run.when.startsWith("Before"));
  if (run.command === run.path) facts.load(run.path);
  else if (commands) for (const command of commands) readCommand(command, facts);
  else if (isForWindows(run)) facts.read("PowerShell", run.command);
  else if (isMain) readComponent(component, facts);
  else if (ADDRESS.test(run.command)) readCommand(run.command, facts);
  else if (run.kind === "dependencies")
    facts.blindSpot("The packages that it installs are not part of this one.");
  else if (SHELL_KINDS.includes(run.kind) && !OTHER_HANDLER.test(run.command))
    facts.read("shell", run.command);
  else readDescribed(subject, facts);
}

/** A run whose command is a description, such as `statusLine: {"command": "…"}`. */
function readDescribed({ run }: Subject, facts: Facts): void {
  const [, key, text = ""] = /^([\w.-]+): (.*)$/s.exec(run.command) ?? [];
  const commands = key === undefined ? [] : commandsOfSetting(key, text);
  for (const command of commands) readCommand(command, facts);
  if (commands.length > 0) return;
  facts.skim(run.command);
  facts.blindSpot("It is not a command line, so only the addresses and files that it names are listed.");
}

function commandsOfSetting(key: string, text: string): string[] {
  try {
    return commandsIn({ [key]: JSON.parse(text) });
  } catch {
    return commandsIn({ [key]: text });
  }
}
