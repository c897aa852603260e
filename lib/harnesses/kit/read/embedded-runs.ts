import { isRecord } from "@/lib/core/text/data-formats";
import type { ConfigNode } from "./config-node";
import type { Reader } from "./reader";

const RUNNING_KEYS = ["command", "url", "headersHelper"];

/** Lists every command and URL anywhere beneath a node whose shape only its own harness knows. */
export function reportCommands(reader: Reader, node: ConfigNode, kind: string, when: string): void {
  if (Array.isArray(node.value)) {
    for (const item of node.items()) reportCommands(reader, item, kind, when);
    return;
  }
  const words = (key: string) =>
    node
      .at(key)
      .items()
      .filter((item) => !isRecord(item.value))
      .map((item) => String(item.value));
  for (const key of node.at("type").text === "prompt" || node.at("type").text === "agent"
    ? ["prompt"]
    : RUNNING_KEYS) {
    if (words(key).length === 0) continue;
    const command = [...words(key), ...(key === "command" ? words("args") : [])].join(" ");
    reader.runs.push({ kind, ...node.at(key).source, command, when });
  }
  for (const [, child] of node.entries()) reportCommands(reader, child, kind, when);
}

/** Frontmatter can bring hooks and MCP servers of its own. */
export function readEmbeddedRuns(reader: Reader, frontmatter: ConfigNode, owner: string): void {
  for (const [event, groups] of frontmatter.at("hooks").entries()) {
    reportCommands(reader, groups, "hook", `On ${event}, once ${owner} is in use`);
  }
  const unparsed = frontmatter.at("hooks");
  if (unparsed.text) {
    reader.runs.push({
      kind: "hook",
      ...unparsed.source,
      command: unparsed.text,
      when: `Once ${owner} is in use`,
    });
  }
  for (const key of ["mcpServers", "mcp_servers", "mcp-servers"]) {
    reportCommands(reader, frontmatter.at(key), "mcp", `Started with ${owner}`);
  }
}
