import { isMap, isScalar, parseDocument, stringify } from "yaml";
import { splitFrontmatter } from "@/lib/core/text/frontmatter";

/** It is parsed at each keystroke. */
const MAX_CHARACTERS = 16_000;

export interface Field {
  readonly key: string;
  readonly value: string | boolean;
  /** Where the key and its value stand in the file. */
  readonly from: number;
  readonly to: number;
}

/** The frontmatter's keys that hold text or a switch. None where it is not well-formed YAML. */
export function fieldsOf(text: string): Field[] {
  const { frontmatter } = splitFrontmatter(text);
  if (!frontmatter || frontmatter.length > MAX_CHARACTERS) return [];
  const { contents, errors } = parseDocument(frontmatter);
  if (errors.length > 0 || !isMap(contents) || contents.flow) return [];
  const start = text.indexOf("\n") + 1;
  return contents.items.flatMap(({ key, value: node }) => {
    if (!isScalar(key) || !isScalar(node) || node.anchor) return [];
    const value = node.value ?? "";
    if (typeof value !== "string" && typeof value !== "boolean") return [];
    const written = frontmatter.slice(0, node.range[1]).trimEnd();
    return [{ key: String(key.value), value, from: start + key.range[0], to: start + written.length }];
  });
}

/** Rewrites that one key, so every other key and comment keeps its bytes. */
export function withField(text: string, { key, from, to }: Field, value: string | boolean): string {
  const plain = stringify({ [key]: value }, { lineWidth: 0, version: "1.1" }).trimEnd();
  const line = plain.includes("\n") ? `${key}: ${JSON.stringify(value)}` : plain;
  return text.slice(0, from) + line + text.slice(to);
}
