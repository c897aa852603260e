// What a reviewer reads first: each fact about a whole version once, with the lines that show it.
import type { Aspect, InventoryItem, Place } from "@/lib/core/analysis/inspection";
import { groupBy, uniqueBy } from "@/lib/core/lists";
import { counted } from "@/lib/core/text/counted";
import type { InspectionChanges } from "./compare";
import { groupGrants, isGrant } from "./grants";

export interface Fact {
  readonly text: string;
  readonly places: readonly Place[];
  /** The last approved version did not have it. */
  readonly isNew: boolean;
}

export interface SummaryRow {
  readonly topic: Topic;
  readonly label: string;
  /** What is new comes first. */
  readonly facts: readonly Fact[];
}

export interface Summary {
  /** One sentence on what differs from the last approved version. */
  readonly changes: string;
  readonly rows: readonly SummaryRow[];
  /** How many scripts among tests and documents were left out, since nothing runs them. */
  readonly unusedScripts: number;
}

export interface Reviewed {
  readonly lastApproved: string | null;
  /** Null where the reader asked for everything, and not for what changed. */
  readonly from?: string | null;
  /** Since `lastApproved`, unless `from` is null. */
  readonly behaviour: InspectionChanges;
  readonly onlyLineEndsDiffer?: boolean;
}

const LABELS = {
  runs: "Runs",
  hosts: "Contacts",
  unpinned: "Runs unpinned",
  programs: "Programs",
  secrets: "Secrets",
  paths: "Outside paths",
  variables: "Other variables",
  grants: "Allows",
  mentionedHosts: "Only mentions",
  blindSpots: "Not followed",
};
export type Topic = keyof typeof LABELS;

const PLACES_PER_FACT = 10;
const SECRET_VARIABLE =
  /(^|_)(API_?KEY|KEY|TOKEN|SECRET|PASS(WORD|WD)?|CREDENTIALS?|AUTH|PAT|COOKIE|DSN)(_|$)|^DATABASE_URL$|^\(all\)$/i;
const SECRET_PATH = /\/\.(ssh|aws|gnupg|kube|docker|netrc|npmrc|pypirc|env)\b|credentials|keychain/i;
const FOR_ALL_SERVERS = /^(.* session), as the MCP server (.*)$/s;

interface Seen extends Place {
  readonly topic: Topic;
  readonly text: string;
}

function whenOf({ kind, when, command, path, canRewrite }: InventoryItem): string {
  if (kind === "script") return "Scripts, when the agent calls them";
  if (kind === "shell-injection") return "Inline commands, as a skill or command loads";
  if (kind === "unrecognised")
    return `Unrecognised ${command === path ? "files" : "settings"}, if something acts on them`;
  const server = FOR_ALL_SERVERS.exec(when)?.[2];
  if (server) return `In each session: the MCP server ${server}`;
  return canRewrite ? `${when}; it can rewrite` : when;
}

function seenIn(item: InventoryItem): Seen[] {
  const own = { path: item.path, line: item.line };
  const sightings = groupBy(item.sightings ?? [], ({ aspect, value }) => `${aspect} ${value}`);
  const of = (aspect: Aspect, values: readonly string[], secret?: RegExp) =>
    values.flatMap((value) =>
      (sightings.get(`${aspect} ${value}`) ?? [own]).map(({ path, line }): Seen => {
        const text = value === "(all)" ? "the whole environment" : value;
        return { topic: secret?.test(value) ? "secrets" : aspect, text, path, line };
      }),
    );
  const { reach, mentionedHosts = [], blindSpots } = item;
  return [
    ...of("hosts", reach.hosts),
    ...of("unpinned", reach.unpinned),
    ...of("programs", reach.programs),
    ...of("variables", reach.variables, SECRET_VARIABLE),
    ...of("paths", reach.paths, SECRET_PATH),
    ...of("mentionedHosts", mentionedHosts),
    ...blindSpots.map(({ why, path, line }): Seen => ({ topic: "blindSpots", text: why, path, line })),
  ];
}

function allSeen(items: readonly InventoryItem[]): Seen[] {
  const callers = items.filter(({ kind }) => kind !== "script");
  const called = new Set(callers.flatMap(({ scripts }) => scripts.map(({ path }) => path)));
  const starting = items.filter(
    (item) => !isGrant(item) && !(item.kind === "script" && called.has(item.path)),
  );
  const startsByItself = ({ kind }: InventoryItem) => Number(kind === "hook" || kind === "mcp");
  const seen = [
    ...starting
      .toSorted((a, b) => startsByItself(b) - startsByItself(a))
      .map((item): Seen => ({ topic: "runs", text: whenOf(item), path: item.path, line: item.line })),
    ...groupGrants(items.filter(isGrant)).flatMap(({ tool, by }) =>
      by.map(({ path, line }): Seen => ({ topic: "grants", text: tool, path, line })),
    ),
    ...[...callers, ...items.filter(({ kind }) => kind === "script")].flatMap(seenIn),
  ];
  const contacted = new Set(items.flatMap(({ reach }) => reach.hosts));
  return seen.filter(({ topic, text }) => topic !== "mentionedHosts" || !contacted.has(text));
}

function changesInWords({ lastApproved, from, behaviour, onlyLineEndsDiffer }: Reviewed): string {
  if (!lastApproved) return "No earlier version was approved, so all of it is new.";
  if (from === null) return `This is all of it, not compared with ${lastApproved}.`;
  if (onlyLineEndsDiffer) return `Only line ends differ from ${lastApproved}.`;
  const { added, altered, removed, removedRestraints, addedRestraints } = behaviour;
  const counts = [
    [removedRestraints, "restriction", "removed or changed"],
    [added, "item", "added"],
    [altered, "item", "altered"],
    [removed, "item", "removed"],
    [addedRestraints, "restriction", "added"],
  ] as const;
  const parts = counts.flatMap(([{ length }, noun, verb]) =>
    length > 0 ? `${counted(length, noun)} ${verb}` : [],
  );
  return `Since ${lastApproved}: ${parts.join(", ") || "no change in what it runs, grants or restricts"}.`;
}

export function summarise(reviewed: Reviewed): Summary {
  const { added, altered, removed, unchanged, unusedFiles } = reviewed.behaviour;
  const unused = new Set(unusedFiles);
  const isUsed = ({ path }: InventoryItem) => !unused.has(path);
  const items = [...added, ...altered.map(({ after }) => after), ...unchanged];
  const before = [...removed, ...altered.map((each) => each.before), ...unchanged];
  const keyOf = ({ topic, text }: Seen) => `${topic} ${text}`;
  const known = new Set(allSeen(before.filter(isUsed)).map(keyOf));
  const isCompared = reviewed.lastApproved !== null && reviewed.from !== null;
  const byTopic = groupBy(allSeen(items.filter(isUsed)), ({ topic }) => topic);

  const rows = (Object.keys(LABELS) as Topic[]).flatMap((topic) => {
    const facts = [...groupBy(byTopic.get(topic) ?? [], ({ text }) => text)].map(([text, seen]): Fact => {
      const places = uniqueBy(seen, ({ path, line }) => `${line} ${path}`).slice(0, PLACES_PER_FACT);
      const isNew = isCompared && !known.has(keyOf({ topic, text, path: "" }));
      return { text, isNew, places: places.map(({ path, line }) => ({ path, line })) };
    });
    const newFirst = facts.toSorted((a, b) => Number(b.isNew) - Number(a.isNew));
    return facts.length > 0 ? [{ topic, label: LABELS[topic], facts: newFirst }] : [];
  });
  return {
    changes: changesInWords(reviewed),
    rows,
    unusedScripts: items.filter((item) => !isUsed(item)).length,
  };
}

/** The first facts, as far as they fit in so many characters. `padding` is the room around each. */
export function leadingFacts(
  facts: readonly Fact[],
  room: number,
  padding: (fact: Fact) => number,
): readonly Fact[] {
  let used = 0;
  const cut = facts.findIndex((fact) => {
    used += fact.text.length + padding(fact) + (fact.isNew ? "new ".length : 0);
    return used > room;
  });
  return cut < 0 ? facts : facts.slice(0, Math.max(cut, 1));
}
