import { FileSet } from "@/lib/core/files/file-set";
import { makeFile, type TreeFile } from "@/lib/core/files/tree";
import type { Limits } from "@/lib/core/limits";
import { mapValues } from "@/lib/core/lists";
import type { McpServer } from "@/lib/core/model/schema";
import { own, stringifyData } from "@/lib/core/text/data-formats";
import { readFields } from "../kit/fields/fields";
import { PROJECT_ROOT } from "../kit/parts/global-servers";
import { ConfigNode } from "../kit/read/config-node";
import { Reader } from "../kit/read/reader";
import type { AgentsServer, AgentsServers } from "./config";
import { agentsFolder, agentsServerFormat } from "./index";
import { AGENTS_CONFIG } from "./paths";

const VARIABLE = /\$\{([A-Za-z_]\w*)(?::-([^{}]*))?\}/g;

/** Fills in `${VAR}` and `${VAR:-default}`. One that has no value stays as it is, and is listed under `missing`. */
export function fillVariables(
  server: AgentsServer,
  values: Readonly<Record<string, string | undefined>>,
): { server: AgentsServer; missing: string[] } {
  const missing = new Set<string>();
  const fill = (text: string) =>
    text.replace(VARIABLE, (match, name: string, fallback: string | undefined) => {
      const given = own(values, name);
      const value = fallback === undefined ? given : given || fallback;
      if (value === undefined) missing.add(name);
      return value ?? match;
    });
  const { command, args, env, cwd, url, headers, headersHelper } = server;
  const filled = {
    ...server,
    ...(command && { command: fill(command) }),
    ...(args && { args: args.map(fill) }),
    ...(env && { env: mapValues(env, fill) }),
    ...(cwd && { cwd: fill(cwd) }),
    ...(url && { url: fill(url) }),
    // Its other variables are the shell's to fill in.
    ...(headersHelper && { headersHelper: headersHelper.replaceAll(PROJECT_ROOT, () => fill(PROJECT_ROOT)) }),
    ...(headers && { headers: mapValues(headers, fill) }),
  };
  return { server: filled, missing: [...missing] };
}

/**
 * A package of these servers, which `renderBundle` turns into any target's settings.
 * Unlike an import it keeps values that look like secrets, so it must never be published.
 */
export function serversAsPackage(servers: AgentsServers, limits: Limits): TreeFile[] {
  const reader = new Reader({ name: "project", tree: new FileSet([]), limits }, agentsFolder, "project");
  const components = Object.entries(servers).map(([name, { targets: _, ...server }]) => {
    const value = agentsServerFormat.unfold?.(server);
    const node = new ConfigNode(AGENTS_CONFIG, { value, lineOf: () => 1 });
    const { values, extras } = readFields<McpServer>(reader, "mcp", { node }, agentsServerFormat, ["type"]);
    const transport = server.transport ?? (server.command === undefined ? "http" : "stdio");
    return { kind: "mcp", name, transport, ...values, extras };
  });
  const model = { schemaVersion: 1, metadata: { name: "project" }, components };
  return [makeFile("harness.json", stringifyData(model, "json"))];
}
