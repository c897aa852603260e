import { DEFAULT_LIMITS } from "@/lib/core/limits";
import { isRecord } from "@/lib/core/text/data-formats";
import { parseFrontmatter, splitFrontmatter } from "@/lib/core/text/frontmatter";
import { isSlug } from "@/lib/core/text/slug";

const isTextUpTo = (length: number) => (value: unknown) =>
  typeof value === "string" && value.trim() !== "" && value.length <= length;
const isText = isTextUpTo(Number.POSITIVE_INFINITY);
const optional = (fits: (value: unknown) => boolean) => (value: unknown) =>
  value === undefined || fits(value);

const RULES: readonly (readonly [field: string, fits: (value: unknown) => boolean, words: string])[] = [
  [
    "name",
    (value) => typeof value === "string" && isSlug(value),
    "up to 64 lower-case letters, digits and hyphens",
  ],
  ["description", isTextUpTo(1024), "text of up to 1,024 characters"],
  ["license", optional(isText), "text"],
  ["compatibility", optional(isTextUpTo(500)), "text of up to 500 characters"],
  ["metadata", optional(isRecord), "a map"],
  ["allowed-tools", optional((value) => [value].flat().every(isText)), "text, or a list of texts"],
];

/** Why some harness would not load this SKILL.md from a folder of this name. */
export function skillFaults(text: string, folder: string): string[] {
  const { frontmatter } = splitFrontmatter(text);
  if (!frontmatter) return ["it has no frontmatter"];
  const parsed = parseFrontmatter(frontmatter, DEFAULT_LIMITS);
  if ("fault" in parsed) return [`its frontmatter cannot be read: ${parsed.fault}`];
  const fields = parsed.value;
  const faults = RULES.filter(([field, fits]) => !fits(fields[field])).map(
    ([field, , words]) => `${field} must be ${words}`,
  );
  return fields.name && fields.name !== folder
    ? [...faults, `name must be "${folder}", as its folder is`]
    : faults;
}
