import type { Run } from "@/lib/core/analysis/report";
import { groupBy } from "@/lib/core/lists";

export const isGrant = ({ kind }: Run) => kind === "permission" || kind === "allowed-tools";

/** A grant that says all there is to say in its own words, as it lets no script of the package run. */
export function isPlainGrant(run: Run & { readonly scripts?: readonly unknown[] }): boolean {
  return isGrant(run) && !run.scripts?.length;
}

/** The tools of a list such as `Read, Bash(git add, git commit)`. */
function toolsIn({ kind, command }: Run): string[] {
  if (kind !== "allowed-tools") return [command];
  const tools = [""];
  let depth = 0;
  for (const character of command) {
    if (character === "(") depth++;
    if (character === ")" && depth > 0) depth--;
    if (character === "," && depth === 0) tools.push("");
    else tools[tools.length - 1] += character;
  }
  return [...new Set(tools.map((tool) => tool.trim()))];
}

/** Each granted tool once, with all that grant it. */
export function groupGrants<Grant extends Run>(grants: readonly Grant[]): { tool: string; by: Grant[] }[] {
  const pairs = grants.flatMap((grant) => toolsIn(grant).map((tool) => ({ tool, grant })));
  return [...groupBy(pairs, ({ tool }) => tool)]
    .map(([tool, same]) => ({ tool, by: same.map(({ grant }) => grant) }))
    .sort((a, b) => a.tool.localeCompare(b.tool, "en"));
}
