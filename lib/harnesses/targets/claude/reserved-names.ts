const RESERVED = new Set([
  "agent-skills",
  "claude-code-marketplace",
  "claude-code-plugins",
  "claude-for-financial-services",
  "claude-for-legal",
  "claude-tag-plugins",
  "financial-services-plugins",
  "first-party-plugins",
  "knowledge-work-plugins",
  "life-sciences",
  "skills-dir",
]);

const RESERVED_START = /^(anthropic|claudeai-|claude-?(marketplace|plugins|official))/;
const CLAIMS_TO_BE_OFFICIAL = /official-?(anthropic|claude)|(anthropic|claude)-?official/;

/** Claude Code refuses a marketplace that has one of Anthropic's names, or looks as if it had. */
export function unreservedName(name: string): string {
  if (CLAIMS_TO_BE_OFFICIAL.test(name)) return `hub-${name.replaceAll("official", "own")}`;
  return RESERVED.has(name) || RESERVED_START.test(name) ? `hub-${name}` : name;
}
