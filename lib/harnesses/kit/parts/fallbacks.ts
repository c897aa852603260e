// What several harnesses lack, and the nearest thing that keeps the meaning.

import { referenceTo, resolvePath } from "@/lib/core/files/file-set";
import { mapValues } from "@/lib/core/lists";
import { placeholder, ROOT } from "@/lib/core/model/placeholders";
import type { Command, McpServer } from "@/lib/core/model/schema";
import type { DataRecord } from "@/lib/core/text/data-formats";
import type { PlaceholderFormat } from "../fields/syntax";
import type { Part } from "../harness";
import type { Writer } from "../write/writer";

/** Text that is written for a placeholder, but is too ordinary to be taken for a placeholder when read. */
export function writtenOnly(write: PlaceholderFormat["write"]): PlaceholderFormat {
  return { pattern: "(?!)", read: () => "", write };
}

/** For a process that starts in the project. */
export const WORKING_FOLDER = writtenOnly(() => ".");

/** The `finish` of a command format, for a harness whose model cannot start commands. */
export function startedByUserOnly(record: DataRecord, command: Command, out: Writer): DataRecord {
  const why = `In ${out.harness.title} only the user starts a command, so it needs no flag.`;
  if (command.manualOnly) out.note(command, "manualOnly", { outcome: "adapted", why });
  return record;
}

export type ServerChange = (server: McpServer, out: Writer) => McpServer;

/** Changes each server, in this order, before the part writes it. */
export function changingServers(part: Part<McpServer>, ...changes: ServerChange[]): Part<McpServer> {
  const changed = (server: McpServer, out: Writer) =>
    changes.reduce((current, change) => change(current, out), server);
  return { ...part, write: (server, out) => part.write?.(changed(server, out), out) ?? false };
}

function rewrite(server: McpServer, change: (text: string, field: string) => string): McpServer {
  const inMap = (field: "env" | "headers") =>
    server[field] && mapValues(server[field], (text) => change(text, field));
  return {
    ...server,
    command: server.command && change(server.command, "command"),
    args: server.args?.map((text) => change(text, "args")),
    url: server.url && change(server.url, "url"),
    env: inMap("env"),
    headers: inMap("headers"),
  };
}

/** For a harness that has variables, but no default values for them. */
export const withoutDefaultValues: ServerChange = (server, out) =>
  rewrite(server, (text, field) =>
    text.replace(/\{\{@env:(\w+):-([^{}]*)\}\}/g, (_, name: string, fallback: string) => {
      const why = `${out.harness.title} has no default values, so ${name} has to be set.`;
      if (fallback !== "") out.lose(server, field, { code: `default-${name}`, why });
      return placeholder("env", name);
    }),
  );

/** Whether the command, its arguments or its variables name the package's folder. */
export function namesRoot({ command = "", args = [], env = {} }: McpServer): boolean {
  return [command, ...args, ...Object.values(env)].some((text) => text.includes(ROOT));
}

/** In a project the package's folder is a relative path, which a server's own `cwd` would lead astray. */
export const withPathsFromCwd: ServerChange = (server, out) => {
  const { cwd } = server;
  if (out.layoutKind !== "project" || cwd === undefined || !namesRoot(server)) return server;
  if (!cwd.startsWith(ROOT)) {
    out.lose(server, "cwd", { why: "The server starts in the project, from where its files are named." });
    return { ...server, cwd: undefined };
  }
  const base = referenceTo(cwd.slice(ROOT.length).replace(/^\/|\/$/g, ""), "") || ".";
  return rewrite(server, (text, field) => {
    const why = "Paths are relative to the folder in which the server starts.";
    if (text.includes(ROOT)) out.note(server, field, { outcome: "adapted", why });
    return text.replaceAll(ROOT, base);
  });
};

const RELATIVE_SCRIPT = /^[\w.][\w./-]*\.([cm]?[jt]s|py|rb|sh|jar)$/;

/** For a harness that has no `cwd`: what a server names from its folder in the package gets a full path. */
export const withPathsFromRoot: ServerChange = (server, out) => {
  const { cwd } = server;
  if (!cwd?.startsWith(ROOT)) return server;
  const folder = cwd.slice(ROOT.length).replace(/^\/|\/$/g, "");
  return rewrite(server, (text, field) => {
    // A bare command is looked up on the PATH, and a bare word is more often a subcommand than a file.
    const mayBePath = field === "command" ? text.includes("/") : field === "args" && /[./]/.test(text);
    const path = mayBePath && !/^[/~{-]/.test(text) ? resolvePath(folder, text) : undefined;
    if (path === undefined) return text;
    const isInPackage = path === "" || out.input.tree.has(path) || out.input.tree.has(`${path}/`);
    // A script may be built after the install, so it counts even where the package lacks it.
    if (!isInPackage && !RELATIVE_SCRIPT.test(text)) return text;
    const why = `${out.harness.title} starts a server in the project, so its files are named in full.`;
    out.note(server, field, { outcome: "adapted", why });
    return path === "" ? ROOT : `${ROOT}/${path}`;
  });
};
