import { own } from "@/lib/core/text/data-formats";
import { nearSpellings } from "@/lib/core/text/search-terms";
import { clip } from "@/lib/core/text/strings";
import type { ConfigNode } from "./config-node";
import type { Reader } from "./reader";

/** Shorter words have too many neighbours that are words themselves, such as `mode` and `model`. */
const MIN_TYPO_LENGTH = 7;
/** What another harness, or another kind of file, calls the same thing. */
const OTHER_NAMES: Readonly<Record<string, readonly string[]>> = {
  mcpserver: ["server", "mcp"],
  tool: ["allowedtool"],
  allowedtool: ["tool"],
  deny: ["denied", "disallow"],
  allow: ["allowed"],
};

const plain = (key: string) =>
  key
    .toLowerCase()
    .replace(/[^a-z0-9]/g, "")
    .replace(/ies$/, "y")
    .replace(/s$/, "");

/** The known key that an unknown one was probably meant to be. */
export function keyMeant(written: string, known: readonly string[]): string | undefined {
  if (known.includes(written)) return undefined;
  const word = plain(written);
  const spellings = word.length >= MIN_TYPO_LENGTH - 1 && word.length < 40 ? nearSpellings(word) : [];
  return known.find((key) => {
    const meant = plain(key);
    if (meant === word || own(OTHER_NAMES, meant)?.includes(word)) return true;
    return meant.length >= MIN_TYPO_LENGTH && nearSpellings(meant).some((each) => spellings.includes(each));
  });
}

/** Reports each key of a record that nearly is a known one which the record lacks. Says whether there was any. */
export function checkKeys(reader: Reader, node: ConfigNode, known: readonly string[]): boolean {
  const before = reader.findings.length;
  for (const [written, child] of node.entries()) {
    const meant = keyMeant(written, known);
    if (meant === undefined || node.at(meant).exists || !child.exists) continue;
    const message = `${reader.harness.title} does not know "${clip(written, 100)}" here, and ignores it.`;
    reader.report("warning", "misspelt_key", child.source, message, `Write "${meant}".`);
  }
  return reader.findings.length > before;
}

/** A message and a fix, if the entry's `type` is not one of these. */
export function unknownType(reader: Reader, entry: ConfigNode, types: readonly string[], subject: string) {
  const written = entry.at("type").text;
  if (written === undefined || types.includes(written)) return undefined;
  const choices = [keyMeant(written, types) ?? types].flat().map((type) => `"${type}"`);
  const message = `${subject} has the type "${clip(written, 100)}", which ${reader.harness.title} does not have.`;
  return [message, choices.length > 0 ? `Write ${choices.join(" or ")}.` : 'Remove "type".'] as const;
}
