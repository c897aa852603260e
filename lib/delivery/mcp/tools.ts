import type { CallToolResult, McpServer } from "@modelcontextprotocol/server";
import { z } from "zod";
import type { ServedSkill } from "../skills/content";
import { SKILL_FILE } from "../skills/content";
import { uriOf } from "./entries";
import type { CollectionSkills } from "./skill-source";

const READ_ONLY = { readOnlyHint: true, openWorldHint: false };
/** More would crowd out the model's context. */
const MAX_READ_BYTES = 256 * 1024;

const SearchInput = z.object({
  query: z
    .string()
    .max(500)
    .default("")
    .describe("Words about the task. Leave it empty to list every skill."),
  limit: z.number().int().min(1).max(100).default(20),
});

const ReadInput = z.object({
  name: z.string().describe("The skill's name, as search_skills gave it."),
  path: z.string().default(SKILL_FILE).describe("A file in the skill's folder."),
});

function said(...texts: string[]): CallToolResult {
  return { content: texts.map((text) => ({ type: "text", text })) };
}

function refused(text: string): CallToolResult {
  return { ...said(text), isError: true };
}

function scoreOf({ name, description }: ServedSkill, words: readonly string[]): number {
  const text = description.toLowerCase();
  const inName = words.filter((word) => name.includes(word)).length;
  const inText = words.filter((word) => text.includes(word)).length;
  return (name === words.join("-") ? 100 : 0) + 3 * inName + inText;
}

function search(source: CollectionSkills, { query, limit }: z.output<typeof SearchInput>): CallToolResult {
  const words = query.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  const found = [...source.skills.values()]
    .map((skill) => ({ skill, score: scoreOf(skill, words) }))
    .filter(({ score }) => score > 0 || words.length === 0)
    .sort((a, b) => b.score - a.score);
  const skills = found
    .slice(0, limit)
    .map(({ skill }) => ({ name: skill.name, description: skill.description }));
  const result = { skills, total: found.length };
  return { ...said(JSON.stringify(result)), structuredContent: result };
}

async function read(
  source: CollectionSkills,
  { name, path }: z.output<typeof ReadInput>,
): Promise<CallToolResult> {
  const files = source.skills.get(name)?.content.files;
  if (!files) return refused("This collection has no skill of that name. Use search_skills to find one.");
  const others = `Files in this skill: ${JSON.stringify([...files.keys()])}`;
  const file = files.get(path.replace(/^\.\//, "").normalize("NFC"));
  if (!file) return refused(`The skill has no such file. ${others}`);

  const uri = uriOf(name, file.path);
  const result = file.size <= MAX_READ_BYTES ? await source.read(uri) : undefined;
  if (!result || !("text" in result))
    return refused(`The file is binary or too long. It is the resource ${uri}.`);
  return file.path === SKILL_FILE && files.size > 1 ? said(result.text, others) : said(result.text);
}

/** For hosts that lack the skills extension. */
export function addTools(server: McpServer, source: CollectionSkills): void {
  server.registerTool(
    "search_skills",
    {
      description: "Find the team's approved skills for a task. Gives names and descriptions, best first.",
      inputSchema: SearchInput,
      annotations: READ_ONLY,
    },
    (input) => search(source, input),
  );
  server.registerTool(
    "read_skill",
    {
      description: "Read a skill's instructions, or another of its files.",
      inputSchema: ReadInput,
      annotations: READ_ONLY,
    },
    (input) => read(source, input),
  );
}
