import { isRecord } from "@/lib/core/text/data-formats";
import type { LooseFile, LooseKind } from "@/lib/harnesses/kit/harness";
import { eventsIn, hasKey, isIn } from "@/lib/harnesses/kit/loose-tests";

const ABOUT_OTHERS =
  /(^|[-_. ])(readme|guide|index|overview|notes|changelog|contributing|licen[cs]e|examples?|templates?)([-_. ])/;

/** Without a key that only a component has, a file's name and place must not suggest documentation. */
const isNoGuide = (file: LooseFile) => !ABOUT_OTHERS.test(file.name) && !isIn(file, /^(docs?|references?)$/);
const isMarkdown = ({ name }: LooseFile) => name.endsWith(".md");

function isAgent(file: LooseFile): boolean {
  if (!isMarkdown(file) || !hasKey(file, "description")) return false;
  const hasAgentKey = hasKey(file, "tools", "disallowedTools", "permissionMode", "color");
  if (isIn(file, /^commands?$/)) return false;
  if (isIn(file, /^(sub-?)?agents?$/))
    return hasAgentKey || (hasKey(file, "name") && (hasKey(file, "model") || isNoGuide(file)));
  return hasKey(file, "name") && (hasAgentKey || hasKey(file, "model"));
}

export const loose: LooseKind[] = [
  { kind: "agent", readAs: ".claude/agents/", isUsual: true, matches: isAgent },
  {
    kind: "command",
    readAs: ".claude/commands/",
    isUsual: true,
    matches: (file) =>
      isMarkdown(file) &&
      (hasKey(file, "argument-hint", "allowed-tools") ||
        (isIn(file, /^(slash-)?commands?$/) && (hasKey(file, "description") || isNoGuide(file)))),
  },
  {
    kind: "instruction",
    readAs: ".claude/rules/",
    isUsual: true,
    matches: (file) =>
      isMarkdown(file) && isIn(file, /^rules$/) && (hasKey(file, "paths") || isNoGuide(file)),
  },
  // It is read as a plugin's, which may also name its own folder.
  {
    kind: "hook",
    readAs: "hooks/hooks.json",
    isUsual: true,
    matches: (file) => eventsIn(file).some((event) => /^[A-Z][a-z]+([A-Z][a-z]+)*$/.test(event)),
  },
  {
    kind: "mcp",
    readAs: ".mcp.json",
    isUsual: true,
    matches: ({ name, keys }) =>
      name.endsWith(".json") && isRecord(keys.mcpServers) && Object.keys(keys.mcpServers).length > 0,
  },
];
