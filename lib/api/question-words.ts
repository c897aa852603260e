// A review's questions and recalls in sentences, for the page and the client alike.

import { groupBy } from "@/lib/core/lists";
import type { ParsedQuestion as Question, Recall } from "./calls/review";
import { listed } from "./effect-words";

type Route = Question["routes"][number];

/** The routes that serve one target, and so share an answer. */
export interface RouteGroup {
  readonly target: string;
  readonly isUsed: boolean;
  readonly lines: readonly { readonly who: string; readonly outcome: string }[];
  readonly why: readonly string[];
  readonly lost: readonly string[];
  readonly open: readonly string[];
}

function outcomeOf({ outcome, staysAt, open, lost }: Route): string {
  if (outcome === "delivered") return "delivered without it";
  if (outcome === "waits")
    return lost.length > 1
      ? `waits for ${open.length} of these, gets the rest`
      : "waits for it, gets the rest";
  const because = open.length === 0 ? ", because of another restriction" : "";
  return `${staysAt ? `stays at ${staysAt}` : "the package is withheld"}${because}`;
}

const wayOf = ({ label, title }: Route) => label.slice(title.length);

export function groupRoutes({ routes }: Question, used: readonly string[]): RouteGroup[] {
  const isUsed = ({ harness }: Route) => used.includes(harness);
  const usedFirst = routes.toSorted((a, b) => Number(isUsed(b)) - Number(isUsed(a)));
  return [...groupBy(usedFirst, ({ target }) => target)].map(([target, all]) => {
    const gathered = (key: "why" | "lost" | "open") => [...new Set(all.flatMap((route) => route[key]))];
    const lines = [...groupBy(all, wayOf)].flatMap(([way, alike]) => {
      const titles = listed(alike.map(({ title }) => title)).replace(" The ", " the ");
      const who = titles + (alike.length > 1 ? way.replace(" its ", " their ") : way);
      return alike[0] ? { who, outcome: outcomeOf(alike[0]) } : [];
    });
    const [why, lost, open] = [gathered("why"), gathered("lost"), gathered("open")];
    return { target, isUsed: all.some(isUsed), lines, why, lost, open };
  });
}

export function concernsUs({ routes, ownFiles }: Question, used: readonly string[]): boolean {
  return [...routes, ...ownFiles].some(({ harness }) => used.includes(harness));
}

/** Who has answered, and which harnesses get the author's own files. */
export function remarksOn({ accepted, restrictions, ownFiles }: Question): string[] {
  const answers = accepted.map(({ by, carriedFrom, targets, restrictions: ids }) => {
    const names = restrictions.flatMap(({ id, name }) => (ids.includes(id) ? name : []));
    const some = names.length < restrictions.length ? ` for ${listed(names)}` : "";
    const said = targets.includes("*") ? "Called no guard" : `Accepted${some}`;
    return carriedFrom
      ? `${said} in ${carriedFrom} by ${by.name}, unchanged since.`
      : `${said} by ${by.name}.`;
  });
  const own = ownFiles.map(({ label, why }) => `${label}: gets the author's own files. ${why.join(" ")}`);
  return [...answers, ...own];
}

export function recallInWords({ team, name, version, reason, sameFiles, hosts, scripts }: Recall) {
  return {
    title: `${team}/${name}@${version}${sameFiles ? ", with the very same files," : ""} was recalled.`,
    details: [
      reason && `Reason: ${reason}`,
      hosts.length > 0 && `Like it, this version contacts ${listed(hosts)}.`,
      scripts.length > 0 && `It had the same ${listed(scripts)}.`,
    ].flatMap((sentence) => sentence || []),
  };
}
