import { uniqueBy } from "@/lib/core/lists";
import { HOME_VARIABLE_NAMES } from "@/lib/harnesses/install/installing";
import type { Notice, Runnable, SyncRun } from "../sources/source";
import { agreesFirst } from "../terminal/ask";
import { type Line, styled } from "../terminal/terminal";
import type { InstallRecord } from "../writes";
import { sha256 } from "../writes/disk";
import { elsewhereOf, foldersNamedBy, type InstallRoot, withPlainPaths } from "../writes/install-root";

export function unconfirmed(runs: readonly Runnable[], { confirmed }: InstallRecord): Runnable[] {
  const isNew = ({ owner, digest, isAgreed, isClientsOwn }: Runnable) =>
    !isAgreed && !(Object.hasOwn(confirmed, owner) && (isClientsOwn || confirmed[owner]?.includes(digest)));
  return uniqueBy(runs.filter(isNew), ({ owner, digest }) => `${owner} ${digest}`);
}

export function asConfirmed(runs: readonly Runnable[]): InstallRecord["confirmed"] {
  const byOwner = new Map<string, string[]>();
  for (const { owner, digest } of runs)
    byOwner.set(owner, [...new Set([...(byOwner.get(owner) ?? []), digest])]);
  return Object.fromEntries(byOwner);
}

export function waitingNotice(owner: string): Notice {
  const message = `${owner} would add or change something that runs. Run "skillcrib sync" to see it.`;
  return { level: "failure", code: "confirmation_needed", message };
}

/** Never shortened: what is cut off is what an author would hide. */
export function runLines(runs: readonly Runnable[]): Line[] {
  return runs.flatMap(({ owner, kind, command, when }, index): Line[] => [
    ...(owner === runs[index - 1]?.owner ? [] : [[styled("bold", owner), " runs or grants:"]]),
    ["  ", styled("yellow", kind), ` ${command} `, styled("dim", `(${when})`)],
  ]);
}

/** Shows what is new or changed among the things that run, and asks. */
export async function agreesTo(
  runs: readonly Runnable[],
  { context, options }: SyncRun,
  question = "Install this?",
): Promise<boolean> {
  if (runs.length === 0) return true;
  context.err.print(runLines(runs));
  const message = "This adds or changes something that runs, and there is no terminal to ask in.";
  return agreesFirst(question, options, context, `${message} Read the list, then add --yes.`);
}

/** Writing where a link in the home folder leads, outside it, takes consent once for each owner. */
export function writesOutsideHome(root: InstallRoot, { paths }: InstallRecord): Runnable[] {
  const named = Object.values(foldersNamedBy(root, HOME_VARIABLE_NAMES));
  return [...paths].flatMap(([path, record]) => {
    const outside = elsewhereOf(path);
    if (!outside || named.includes(outside)) return [];
    const folder = withPlainPaths(path.split("/", 2).join("/"));
    const owners = record.kind === "shared" ? record.parts.flatMap((part) => part.owners) : record.owners;
    const when = "where a link in your home folder leads";
    return owners.map((owner) => ({
      owner,
      kind: "write",
      command: folder,
      when,
      digest: sha256(folder).slice(0, 32),
    }));
  });
}
