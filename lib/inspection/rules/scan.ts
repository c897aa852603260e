import type { SecretSpan } from "@/lib/core/analysis/inspection";
import type { Finding } from "@/lib/core/analysis/report";
import type { TreeFile } from "@/lib/core/files/tree";
import { sha256Hex } from "@/lib/core/text/hash";
import { decodeText, isText, lineFinder } from "@/lib/core/text/strings";
import { Budget, MIB } from "../budget";
import { isMarkdown, isMedia } from "../file-kinds";
import { maskSecrets, REST_OF_FILE } from "../mask";
import { encodedPayloads, hiddenMarkdown, invisibleCharacters, type Sighting } from "./concealment";
import { findSecrets, type Secret, withCopies } from "./secrets";

const TEXT_PER_PACKAGE = 32 * MIB;
const MARKDOWN_PER_PACKAGE = 2 * MIB;
const SECRETS_PER_PACKAGE = 1000;
const SECRETS_TRACED = 50;
const FINDINGS_PER_RULE_AND_FILE = 5;
const COUNTED_PER_RULE_AND_FILE = 100;
const ENVIRONMENT_FILE = /(^|\/)\.env(\.(local|production))?$/;

export interface Scan {
  readonly findings: Finding[];
  readonly secrets: SecretSpan[];
  /** Text files that the rules did not cover. */
  readonly unscanned: Set<string>;
}

function toFindings(
  path: string,
  text: string,
  sightings: Iterable<Sighting>,
  severity: Finding["severity"] = "warning",
): Finding[] {
  const lineAt = lineFinder(text);
  const counts = new Map<string, number>();
  const kept: (Sighting & { rank: number })[] = [];
  for (const sighting of sightings) {
    const rank = (counts.get(sighting.code) ?? 0) + 1;
    counts.set(sighting.code, rank);
    if (rank <= FINDINGS_PER_RULE_AND_FILE) kept.push({ ...sighting, rank });
    if (rank >= COUNTED_PER_RULE_AND_FILE) break;
  }
  return kept.map(({ code, offset, message, fix, rank }) => {
    const more = rank === FINDINGS_PER_RULE_AND_FILE ? (counts.get(code) ?? 0) - rank : 0;
    const tail = more > 0 ? ` (The file has at least ${more} more.)` : "";
    return { code, severity, path, line: lineAt(offset), message: message + tail, fix };
  });
}

function secretFinding({ path, line, kind, id }: SecretSpan): Finding {
  const message = `This looks like a real secret (${kind}, id ${id}).`;
  const fix = "Revoke it and read it from the environment. If it is an example, say so when you publish.";
  return { code: "embedded_secret", severity: "error", path, line, message, fix };
}

function notScanned(path: string): Finding {
  const message =
    "The file was not fully checked for secrets or hidden text: the package holds too much to check.";
  const fix = "Move bulky data out of the package.";
  return { code: "not_scanned", severity: "warning", path, line: 1, message, fix };
}

/** Files that the rules check more strictly, because of what they are used for. */
export interface Roles {
  /** They define servers or hooks. */
  readonly configs: ReadonlySet<string>;
  /** A harness gives their text to the model. */
  readonly prompts: ReadonlySet<string>;
}

async function secretsByFile(
  texts: ReadonlyMap<string, string>,
  { configs }: Roles,
): Promise<Map<string, Secret[]>> {
  const found = new Map<string, Secret[]>();
  const kinds = new Map<string, string>();
  for (const [path, text] of texts) {
    const configures = (configs.has(path) && !isMarkdown(path)) || ENVIRONMENT_FILE.test(path);
    const secrets = await findSecrets(path, text, configures);
    found.set(path, secrets);
    for (const { kind, start, end } of secrets) {
      if (kinds.size < SECRETS_TRACED) kinds.set(text.slice(start, end), kind);
    }
  }
  // A password that a rule knew by its surroundings may stand elsewhere without them.
  for (const [path, text] of texts) found.set(path, withCopies(found.get(path) ?? [], text, kinds));
  return found;
}

/** Applies every text rule to every text file. */
export async function scanFiles(files: readonly TreeFile[], roles: Roles): Promise<Scan> {
  const { findings, secrets, unscanned }: Scan = { findings: [], secrets: [], unscanned: new Set() };
  const texts = new Map<string, string>();
  const textBudget = new Budget(TEXT_PER_PACKAGE);
  // Small files first, so that one bulky file cannot use up what the others need.
  for (const file of files.toSorted((a, b) => a.size - b.size)) {
    if (isMedia(file) || !isText(file.bytes)) continue;
    if (textBudget.take(file.size)) texts.set(file.path, decodeText(file.bytes));
    else unscanned.add(file.path);
  }

  const markdownBudget = new Budget(MARKDOWN_PER_PACKAGE);
  for (const [path, found] of await secretsByFile(texts, roles)) {
    const original = texts.get(path) ?? "";
    const listed = found.slice(0, Math.max(SECRETS_PER_PACKAGE - secrets.length, 0));
    const firstUnlisted = found[listed.length];
    if (firstUnlisted) {
      unscanned.add(path);
      listed.push({ kind: REST_OF_FILE, start: firstUnlisted.start, end: original.length });
    }
    const lineAt = lineFinder(original);
    for (const { kind, start, end } of listed) {
      const id = sha256Hex(original.slice(start, end).replace(/\s/g, "")).slice(0, 12);
      secrets.push({ path, line: lineAt(start), start, end, kind, id });
    }
    // Findings quote the text, so the other rules see it masked.
    const text = maskSecrets(original, listed);
    findings.push(
      ...toFindings(path, text, invisibleCharacters(text)),
      ...toFindings(path, text, encodedPayloads(text)),
    );
    if (!isMarkdown(path)) continue;
    // Comments are common in templates and manuals, which no harness loads unasked.
    const severity = roles.prompts.has(path) ? "warning" : "info";
    findings.push(...toFindings(path, text, hiddenMarkdown(text, markdownBudget), severity));
  }
  return {
    findings: [...secrets.map(secretFinding), ...findings, ...Array.from(unscanned, notScanned)],
    secrets,
    unscanned,
  };
}
