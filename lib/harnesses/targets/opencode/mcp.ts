import type { McpServer, Rule } from "@/lib/core/model/schema";
import { type DataRecord, isRecord, withoutUndefined } from "@/lib/core/text/data-formats";
import { duration, flag, template, templateMap } from "@/lib/harnesses/kit/fields/codecs";
import { between, type Syntax, word } from "@/lib/harnesses/kit/fields/syntax";
import type { Part } from "@/lib/harnesses/kit/harness";
import {
  changingServers,
  type ServerChange,
  WORKING_FOLDER,
  withoutDefaultValues,
} from "@/lib/harnesses/kit/parts/fallbacks";
import { type McpFormat, mcpPart, readServer, standardMcpFields } from "@/lib/harnesses/kit/parts/mcp";
import { startedFromProject } from "@/lib/harnesses/kit/parts/server-launcher";
import { sections } from "@/lib/harnesses/kit/read/locations";
import type { Writer } from "@/lib/harnesses/kit/write/writer";
import { addEntries, entriesOf } from "./permissions";
import type { Variant } from "./variant";

const VARIABLES: Syntax = { home: word("{env:HOME}"), env: between("{env:", "}") };

/** The program and its arguments are one list, and version 2 has two timeouts under one key. */
function unfold({ command, timeout, ...others }: DataRecord): DataRecord {
  const [program, ...args] = Array.isArray(command) ? command : [command];
  const times = isRecord(timeout) ? { timeout: timeout.request, startup: timeout.startup } : { timeout };
  return { ...others, command: program, args: args.length > 0 ? args : undefined, ...times };
}

function mcpFormat({ major, refusesVariables }: Variant): McpFormat {
  const syntax: Syntax = {
    ...(!refusesVariables && VARIABLES),
    file: between("{file:", "}", "[^{}]+"),
    project: WORKING_FOLDER,
  };
  return {
    types: { local: "stdio", remote: "http" },
    fields: {
      ...standardMcpFields(syntax),
      env: templateMap("environment", syntax),
      cwd: template("cwd", syntax),
      timeoutMs: duration("timeout", "ms"),
      ...(major === 2 && { startupTimeoutMs: duration("startup", "ms") }),
      disabled: major === 1 ? flag("enabled", false) : flag("disabled"),
    },
    unfold,
    fold({ type, command, args, timeout, startup, ...others }, server, out) {
      if (server.harness !== out.harness.id && /\{(env|file):/.test(JSON.stringify(server)))
        return "would replace plain text in this server with a variable or a file's content";
      const hasTimes = major === 2 && (timeout ?? startup) !== undefined;
      return withoutUndefined({
        type,
        command: command === undefined ? undefined : [command, args ?? []].flat(),
        ...others,
        timeout: hasTimes ? withoutUndefined({ startup, request: timeout }) : timeout,
      });
    },
  };
}

const sseAsRemote: ServerChange = (server, out) => {
  if (server.transport !== "sse") return server;
  const why = `${out.harness.title} tries Streamable HTTP first, and then SSE.`;
  out.note(server, "transport", { outcome: "adapted", why });
  return { ...server, transport: "http" };
};

/** A server has no filter for its tools, so permissions do that. They never approve a call. */
function filterTools(server: McpServer, out: Writer, variant: Variant): void {
  const { name, includeTools, excludeTools = [] } = server;
  const rule = (tool: string, effect: Rule["effect"]): Rule => ({ tool: `mcp:${name}/${tool}`, effect });
  const denied = out.input.model.components
    .flatMap((component) => (component.kind === "permissions" ? component.rules : []))
    .flatMap(({ tool, effect }) => (effect === "deny" ? tool : []));
  const isKept = (tool: string) =>
    !excludeTools.includes(tool) &&
    !["*", `mcp:${name}/*`, `mcp:${name}/${tool}`].some((use) => denied.includes(use));
  const rules = [
    ...(includeTools
      ? [rule("*", "deny"), ...includeTools.filter(isKept).map((tool) => rule(tool, "ask"))]
      : []),
    ...excludeTools.map((tool) => rule(tool, "deny")),
  ];
  addEntries(
    out,
    variant,
    rules.flatMap((each) => entriesOf(each, variant.major, false)),
  );
  if (includeTools)
    out.note(server, "includeTools", {
      outcome: "adapted",
      why: "These tools ask first, and the rest are denied.",
    });
  if (server.excludeTools)
    out.note(server, "excludeTools", { outcome: "adapted", why: "These tools are denied by permissions." });
}

export function serversPart(variant: Variant): Part<McpServer> {
  const { major, configFiles: files } = variant;
  const changes = [withoutDefaultValues, startedFromProject, ...(major === 1 ? [sseAsRemote] : [])];
  const part = changingServers(
    mcpPart({ files, key: major === 1 ? ["mcp"] : ["mcp", "servers"] }, mcpFormat(variant)),
    ...changes,
  );
  return {
    ...part,
    read(reader) {
      if (major === 2) part.read(reader);
      // Version 2 still starts the servers of a config that is halfway through its migration.
      for (const [name, entry] of sections(reader, { files, key: ["mcp"] }).flatMap((mcp) => mcp.entries())) {
        if (major === 2 && name === "servers") continue;
        if (["type", "command", "url"].some((key) => entry.at(key).exists)) {
          readServer(reader, name, entry, mcpFormat({ ...variant, major: 1 }));
          continue;
        }
        // Such as shared timeouts, or a switch for a server that another config defines.
        const restricts = entry.at("enabled").value === false || undefined;
        reader.addNative({ kind: "setting", name: `mcp.${name}`, source: entry.source, restricts }, entry);
      }
    },
    write(server, out) {
      if (!part.write?.(server, out)) return false;
      filterTools(server, out, variant);
      return true;
    },
  };
}
