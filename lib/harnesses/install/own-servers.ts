// The servers that a project has in a harness's own file, in the terms of `agents.json`.

import { FileSet } from "@/lib/core/files/file-set";
import type { TreeFile } from "@/lib/core/files/tree";
import type { Limits } from "@/lib/core/limits";
import type { McpServer } from "@/lib/core/model/schema";
import { withoutUndefined } from "@/lib/core/text/data-formats";
import type { AgentsServer } from "../agents-folder/config";
import { findHarness, readAs } from "../registry";

export interface OwnServer {
  readonly name: string;
  readonly key: readonly string[];
  /** Its definition, or why `agents.json` cannot hold it. */
  readonly server: AgentsServer | string;
}

function definitionOf(server: McpServer, holdsSecret: boolean): AgentsServer | string {
  const { transport, command, args, env, cwd, url, headers, extras } = server;
  if (holdsSecret) return "it holds a secret";
  const [extra] = [
    ...(extras ?? []).map(({ key }) => key),
    ...(server.trusted ? ["trust"] : []),
    ...(transport === "ws" ? ["ws"] : []),
  ];
  if (extra) return `agents.json has no place for its ${extra}`;
  const fields = withoutUndefined({
    ...{ transport, command, args, env, cwd, url, headers, description: server.description },
    ...{
      headersHelper: server.headersCommand,
      timeout: server.timeoutMs,
      connectTimeout: server.startupTimeoutMs,
    },
    ...{ tools: server.includeTools, disabledTools: server.excludeTools, enabled: server.disabled && false },
  });
  const text = JSON.stringify(fields)
    .replace(/\{\{@env:([^{}]*)\}\}/g, (_, name) => `\${${name}}`)
    .replaceAll("{{@project}}", () => "${PROJECT_ROOT}");
  return text.includes("{{@") ? "it uses a placeholder of its harness" : JSON.parse(text);
}

export function serversIn(file: TreeFile, target: string, limits: Limits): OwnServer[] {
  const harness = findHarness(target);
  const layout = harness?.layouts.project;
  if (!harness || !layout) return [];
  const { model, findings, originals } = readAs(
    { name: "project", tree: new FileSet([file]), limits },
    { harness, kind: "project", layout },
  );
  return model.components.flatMap((each) => {
    if (each.kind !== "mcp") return [];
    const holdsSecret = findings.some(
      ({ code, line }) => code === "literal_secret" && line === each.source.line,
    );
    return {
      name: each.name,
      key: originals.get(each.source)?.node.key.map(String) ?? [],
      server: definitionOf(each, holdsSecret),
    };
  });
}
