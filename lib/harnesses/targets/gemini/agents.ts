import { baseName, withoutExtension } from "@/lib/core/files/file-set";
import type { Agent } from "@/lib/core/model/schema";
import { type DataRecord, type KeyPath, parseData } from "@/lib/core/text/data-formats";
import { splitFrontmatter } from "@/lib/core/text/frontmatter";
import { duration, number, ownName, readList, text } from "@/lib/harnesses/kit/fields/codecs";
import type { DocumentFormat } from "@/lib/harnesses/kit/fields/documents";
import { INVALID } from "@/lib/harnesses/kit/fields/fields";
import type { Syntax } from "@/lib/harnesses/kit/fields/syntax";
import { toolList } from "@/lib/harnesses/kit/fields/tools";
import type { Part } from "@/lib/harnesses/kit/harness";
import { withRestrictionsInWords } from "@/lib/harnesses/kit/parts/guidance";
import { isLocalAgent, promptsPart, readPrompt } from "@/lib/harnesses/kit/parts/prompts";
import { ConfigNode } from "@/lib/harnesses/kit/read/config-node";
import type { MarkdownFile, Reader } from "@/lib/harnesses/kit/read/reader";
import type { Writer } from "@/lib/harnesses/kit/write/writer";
import { TOOLS } from "./formats";

/** Gemini CLI skips a local agent that has any other key. */
const LOCAL_KEYS = [
  ...["kind", "name", "description", "display_name", "tools", "mcp_servers"],
  ...["model", "temperature", "max_turns", "timeout_mins"],
];
const CARD_KEYS = ["agent_card_url", "agent_card_json"] as const;

function withToolsAsList(record: DataRecord): DataRecord {
  const tools = readList(record.tools, /[,\s]/);
  return tools === INVALID ? record : { ...record, tools: tools.map((name) => name.replace(/\*_\*$/, "*")) };
}

function localFormat(syntax: Syntax): DocumentFormat<Agent> {
  return {
    nameKey: "name",
    needsDescription: true,
    syntax,
    fields: {
      description: text("description"),
      tools: toolList("tools", TOOLS, { meaning: "allowlist" }),
      model: ownName("model", /^gemini-[\w.-]+$/),
      temperature: number("temperature", { positive: false }),
      maxTurns: number("max_turns"),
      timeoutMs: duration("timeout_mins", "minutes"),
    },
    finish: withToolsAsList,
  };
}

const remoteFormat: DocumentFormat<Agent> = {
  nameKey: "name",
  fields: { description: text("description"), remote: text(CARD_KEYS) },
  finish: ({ agent_card_url: card, ...record }) => ({
    kind: "remote",
    ...record,
    [String(card).startsWith("{") ? "agent_card_json" : "agent_card_url"]: card,
  }),
};

/** One file may hold a list of remote agents in place of its frontmatter. */
function definitionsIn(reader: Reader, path: string): MarkdownFile[] {
  const { frontmatter = "", bodyLine } = splitFrontmatter(reader.text(path) ?? "");
  const fits = frontmatter.length <= reader.limits.frontmatterBytes && /^[ \t]*- /m.test(frontmatter);
  const parsed = fits ? parseData(frontmatter, "yaml", reader.limits) : undefined;
  if (parsed && "value" in parsed && Array.isArray(parsed.value)) {
    const list = new ConfigNode(path, { ...parsed, lineOf: (key: KeyPath) => parsed.lineOf(key) + 1 });
    return list.items().map((node) => ({ node, body: "", bodyLine }));
  }
  const file = reader.markdown(path);
  return file ? [file] : [];
}

const isRemote = (node: ConfigNode) => CARD_KEYS.some((key) => node.at(key).exists);

/** An extension may share `agents/` with a harness whose keys Gemini CLI refuses. */
function noteRefusal(agent: Agent, out: Writer): void {
  const node = out.original(agent)?.node;
  if (!node || isRemote(node)) return;
  const unknown = Object.keys(node.record).find((key) => !LOCAL_KEYS.includes(key));
  const foreignTools =
    node.at("tools").text !== undefined || agent.tools?.some(({ tool }) => /^native:[A-Z]/.test(tool));
  if (unknown === undefined && !foreignTools) return;
  const why = `Gemini CLI skips this agent, as it does not accept its ${unknown ?? "tools"}.`;
  out.lose(agent, undefined, { why, fix: "Write the agent with Gemini CLI's keys and tool names." });
}

export function agentParts(folder: string, syntax: Syntax): Part<Agent>[] {
  const format = localFormat(syntax);
  const local = promptsPart<Agent>("agent", {
    folders: [folder],
    format,
    accepts: isLocalAgent,
  });
  const remote = promptsPart<Agent>("agent", {
    folders: [folder],
    format: remoteFormat,
    accepts: (agent) => agent.remote !== undefined && !agent.disabled,
  });
  const read = (reader: Reader) => {
    for (const { path } of reader.tree.under(folder)) {
      const name = baseName(path);
      if (path !== `${folder}/${name}` || !name.endsWith(".md") || /^(_|readme\.)/i.test(name)) continue;
      for (const file of definitionsIn(reader, path)) {
        const options = { format: isRemote(file.node) ? remoteFormat : format, refines: ["kind"] };
        readPrompt<Agent>(reader, "agent", file, withoutExtension(name), options);
      }
    }
  };
  const repair = (agent: Agent, out: Writer) => {
    local.repair?.(agent, out);
    noteRefusal(agent, out);
  };
  return [
    { ...withRestrictionsInWords(local), read, repair },
    { ...remote, read: () => undefined },
  ];
}
