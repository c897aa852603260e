// What a package's code expects around it: its variables, its other files, and its harness's transcript.

import { baseName } from "@/lib/core/files/file-set";
import { mapValues } from "@/lib/core/lists";
import { placeholder, ROOT } from "@/lib/core/model/placeholders";
import type { Hook, McpServer } from "@/lib/core/model/schema";
import { withoutUndefined } from "@/lib/core/text/data-formats";
import { escapeRegExp } from "@/lib/core/text/strings";
import { anyScriptHas, findInCode, findInScripts } from "../read/code-search";
import type { Writer } from "./writer";

const DATA = placeholder("data");

/** From the home folder: where a package keeps its data, if the harness has no folder for that. */
export const DATA_FOLDERS = ".local/share/skillcrib/hook-data";

/** Where a converted plugin holds the package unchanged, if its code reads files that the conversion replaced. */
export const WHOLE_COPY = ".skillcrib/package";

/** A hook or server that starts from the whole copy, if the bundle has one. */
export function fromWholeCopy<C extends Hook | McpServer>(component: C, out: Writer): C {
  if (!out.hasWholeCopy) return component;
  const move = (text: string) => text.replaceAll(ROOT, `${ROOT}/${WHOLE_COPY}`);
  const { command, args, cwd, env } = component;
  return withoutUndefined({
    ...component,
    command: command && move(command),
    args: args?.map(move),
    cwd: cwd && move(cwd),
    env: env && mapValues(env, move),
  });
}

/** A program with arguments as one shell command. */
export function withArgumentsInCommand(hook: Hook, out: Writer): Hook {
  const quote = (word: string) => (/^[\w./=-]+$/.test(word) ? word : `"${word.replace(/["\\$`]/g, "\\$&")}"`);
  out.note(hook, "args", { outcome: "adapted", why: "The arguments are quoted into the command." });
  return {
    ...hook,
    command: [hook.command ?? "", ...(hook.args ?? [])].map(quote).join(" "),
    args: undefined,
  };
}

/** A harness sets the root and data variables only for a plugin's hooks. Elsewhere the command sets them itself. */
export function withPluginVariables(hook: Hook, out: Writer): Hook {
  const { tree, layoutKind } = out.input;
  if (layoutKind !== "plugin" || out.layoutKind === "plugin" || hook.handler !== "command") return hook;
  const { root = [], data = [] } = out.hookDialectOf(hook.harness)?.variables ?? {};
  const line = [hook.command, hook.windowsCommand, ...(hook.args ?? [])].join(" ");
  const isRead = (pattern: RegExp) => pattern.test(line) || anyScriptHas(tree, pattern);
  const hasData = line.includes(DATA) || isRead(/PLUGIN_DATA/);
  const pairs = [
    ...(isRead(/PLUGIN_ROOT/) ? root.map((name) => [name, ROOT]) : []),
    ...(hasData ? data.map((name) => [name, DATA]) : []),
  ];
  if (pairs.length === 0) return hook;
  const names = pairs.map(([name]) => name).join(", ");
  const why = `The command sets ${names}, which ${out.harness.title} does only for a plugin.`;
  out.note(hook, "env", { code: "variables", outcome: "adapted", why });

  const makes = (step: string) => (hasData ? step : "");
  const posix = `export ${pairs.map(([name, value]) => `${name}="${value}"`).join(" ")}; ${makes(`mkdir -p "${DATA}"; `)}`;
  const powershell =
    pairs.map(([name, value]) => `$env:${name} = "${value}"; `).join("") +
    makes(`$null = New-Item -Force -ItemType Directory "${DATA}"; `);
  const inShell = hook.args ? withArgumentsInCommand(hook, out) : hook;
  return withoutUndefined({
    ...inShell,
    command: inShell.command && (hook.shell === "powershell" ? powershell : posix) + inShell.command,
    windowsCommand: hook.windowsCommand && powershell + hook.windowsCommand,
  });
}

/** The root and data variables that a plugin's server reads, and that only its own harness would set. */
export function pluginVariablesOf(server: McpServer, out: Writer): [name: string, value: string][] {
  if (out.input.layoutKind !== "plugin" || out.inPlace || server.transport !== "stdio") return [];
  const wanted = [
    [/\b(?:[A-Z]+_)?PLUGIN_ROOT\b/, ROOT],
    [/\b(?:[A-Z]+_)?PLUGIN_DATA\b/, DATA],
  ] as const;
  return wanted.flatMap(([pattern, value]): [string, string][] => {
    const name = findInScripts(server, out.input.tree, pattern)?.text;
    return name === undefined || server.env?.[name] !== undefined ? [] : [[name, value]];
  });
}

/** Finds the files of a project's package that have a path which no other file would have. */
function projectPaths(out: Writer): RegExp | undefined {
  if (out.input.layoutKind === "plugin" || out.inPlace) return undefined;
  const paths = out.input.tree.files.map(({ path }) => path);
  const inHarnessFolder = paths.filter((path) => /^\..*\//.test(path) && !/^settings\./.test(baseName(path)));
  return inHarnessFolder.length > 0 ? new RegExp(inHarnessFolder.map(escapeRegExp).join("|")) : undefined;
}

/** Notes what a hook's code reads, and cannot be given. */
export function noteUnmetNeeds(out: Writer, hook: Hook): void {
  const { tree } = out.input;
  const source = out.hookDialectOf(hook.harness);
  const note = (field: string, code: string | undefined, why: string, fix: string) =>
    out.note(hook, field, { code, outcome: "unknown", weakens: hook.canBlock, why, fix });
  const isForeign = hook.harness !== out.harness.id;

  const [key] = source?.stdin.transcript ?? [];
  const transcript = isForeign && key && findInCode(hook, tree, new RegExp(escapeRegExp(key)));
  if (transcript) {
    const why = `${transcript.path ?? "The command"} uses ${key}. It expects ${source?.title}'s transcript, and ${out.harness.title} has another format, or none.`;
    note("transcript", undefined, why, "Use the fields of the hook's input in place of the transcript.");
  }
  const prefix = out.inPlace || out.input.layoutKind !== "plugin" ? undefined : source?.settingPrefix;
  const setting = prefix && findInCode(hook, tree, new RegExp(`${prefix}\\w*`));
  if (setting) {
    const why = `${setting.path ?? "The command"} reads ${setting.text}, a setting that only ${source?.title} asks a plugin's user for.`;
    note("env", undefined, why, "Have it read an ordinary environment variable.");
  }
  const paths = projectPaths(out);
  const path = paths && findInScripts(hook, tree, paths);
  if (path) {
    const why = `${path.path} names ${path.text}, which is not installed at that path here.`;
    note("command", "paths", why, "Have the script find its files from its own path.");
  }
}
