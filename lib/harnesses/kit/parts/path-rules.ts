import type { Component, Rule } from "@/lib/core/model/schema";
import type { Writer } from "../write/writer";
import { ruleCode } from "./permissions";

// The model's path patterns follow .gitignore. These help with harnesses that match plain globs instead.

/** A plain glob starts at the working folder, even if it is only a name. */
export function readPlainGlob(glob: string): string {
  return /^(\/|~\/|\.\.?\/|\*\*)/.test(glob) ? glob : `./${glob}`;
}

/** The plain globs that match what a rule's pattern does. Each starts with `/`, `~/`, `./` or `**`. */
export function plainGlobs(pattern: string, effect: Rule["effect"]): string[] {
  const atAnyDepth = !pattern.slice(0, -1).includes("/") && !pattern.startsWith("**");
  const glob = pattern.startsWith("{{@") ? pattern : readPlainGlob(atAnyDepth ? `./**/${pattern}` : pattern);
  if (glob.endsWith("/")) return [`${glob}**`];
  return effect === "allow" ? [glob] : withContents(glob);
}

/** A pattern that may name a folder also covers what is in it. */
export function withContents(pattern: string): string[] {
  if (!/(^|\/)\.?[^/.*]+$/.test(pattern)) return [pattern];
  return [pattern, `${pattern.includes("/") ? "" : "**/"}${pattern}/**`];
}

/** The rule once for each of these patterns, with a note if that is another spelling. */
export function respelled(
  rule: Rule,
  patterns: readonly string[],
  owner: Component,
  out: Writer,
  why: string,
): Rule[] {
  if (patterns.some((pattern) => pattern !== rule.pattern)) {
    const written = `"${ruleCode(rule)}" is written for ${patterns.join(" and ")}.`;
    out.note(owner, "rules", { code: ruleCode(rule), outcome: "adapted", why: `${written} ${why}` });
  }
  return patterns.map((pattern) => ({ ...rule, pattern }));
}
