// An effect in sentences, for the pages and the client alike.

import semver from "semver";
import type { ComponentKind } from "@/lib/core/analysis/report";
import { groupBy } from "@/lib/core/lists";
import { inWords } from "@/lib/core/publishing/version-states";
import { counted } from "@/lib/core/text/counted";
import { DEFAULT_HARNESSES, ROUTES, type Route } from "@/lib/harnesses/serve/routes";
import type { Effect } from "./calls/effects";

/** What happens to one package, or to a whole collection. */
export interface Passage {
  /** Such as "acme/pdf in acme/all and acme/pilot". */
  readonly about: string;
  readonly sentences: readonly { readonly text: string; readonly isLoss: boolean }[];
}

export interface EffectWords {
  /** What changes for the harnesses in use, and whatever any harness loses. */
  readonly lead: readonly Passage[];
  /** The same for every harness and package. Empty if `lead` says it all. */
  readonly folded: readonly Passage[];
  /** About versions, approvals and keys, or that nothing changes. */
  readonly notes: readonly string[];
}

type Change = Effect["changes"][number];

/** What is said of some routes. Its verbs end in `~` where one harness takes an "s". */
interface Fate {
  readonly says: string;
  readonly isLoss: boolean;
  readonly routes: readonly Route[];
}

/** With more packages than this, the lead counts them instead. */
const MOST_PACKAGES = 4;
const MOST_NAMES = 5;

const ROUTES_BY_HARNESS = groupBy(ROUTES, ({ harness }) => harness);
const NOUNS: Readonly<Record<ComponentKind, string>> = {
  skill: "skill",
  command: "command",
  agent: "agent",
  instruction: "instruction",
  hook: "hook",
  mcp: "MCP server",
  permissions: "permission list",
};

export function listed(words: readonly string[]): string {
  return words.length > 1 ? `${words.slice(0, -1).join(", ")} and ${words.at(-1)}` : words.join("");
}

function firstFew(names: readonly string[]): string {
  if (names.length <= MOST_NAMES + 1) return listed(names);
  return listed([...names.slice(0, MOST_NAMES), `${names.length - MOST_NAMES} more`]);
}

const distinct = (words: readonly string[]) => [...new Set(words)];
const nameOf = (id: string) => id.slice(id.indexOf(":") + 1);

function nounFor(ids: readonly string[]): string {
  const [kind = "", ...others] = distinct(ids.map((id) => id.slice(0, id.indexOf(":"))));
  return (others.length === 0 && NOUNS[kind as ComponentKind]) || "component";
}

const howMany = (ids: readonly string[]) => counted(ids.length, nounFor(ids));
const losesPackage = ({ before, after }: Change) => before !== null && after === null;
const losesComponents = ({ after, lost }: Change) => after !== null && lost.length > 0;

function routesOf({ routes }: Change): Route[] {
  return ROUTES.filter((route) =>
    routes.some(({ target, form }) => target === route.target && form === route.form),
  );
}

function versionWords({ before, after, keptBack }: Change): string {
  const why = keptBack ? ` (${keptBack} is withheld)` : "";
  if (after === null) return `${before ? "lose~ the package" : "get~ nothing"}${why}`;
  if (before === null) return `get~ ${after}${why}`;
  if (before === after) return why && `stay~ at ${after}${why}`;
  return `${semver.lt(after, before) ? "fall~ back" : "move~"} from ${before} to ${after}${why}`;
}

function fateOf(change: Change): Fate {
  const { after, gained, lost, waiting } = change;
  const sameNoun = gained.length > 0 && nounFor(gained) === nounFor(waiting);
  const parts = [
    versionWords(change),
    losesComponents(change) && `lose~ ${howMany(lost)} (${firstFew(lost.map(nameOf))})`,
    gained.length > 0 && `gain~ ${howMany(gained)}`,
    waiting.length > 0 && `wait~ for ${sameNoun ? waiting.length : howMany(waiting)}`,
  ].flatMap((part) => part || []);
  return {
    says: listed(parts) || `stay~ at ${after}`,
    isLoss: losesPackage(change) || losesComponents(change),
    routes: routesOf(change),
  };
}

const TALLIES: readonly { says: string; isLoss?: true; holds(change: Change): boolean }[] = [
  { says: "lose~", isLoss: true, holds: losesPackage },
  { says: "lose~ components of", isLoss: true, holds: losesComponents },
  { says: "gain~", holds: ({ before, after }) => !before && Boolean(after) },
  {
    says: "get~ another version of",
    holds: ({ before, after }) => Boolean(before && after) && before !== after,
  },
  {
    says: "gain~ components of",
    holds: ({ before, after, gained }) => before === after && gained.length > 0,
  },
  { says: "wait~ for components of", holds: ({ waiting }) => waiting.length > 0 },
  {
    says: "miss~ a withheld version of",
    holds: (change) => Boolean(change.keptBack) && !losesPackage(change),
  },
];

/** Counts each route's packages. Those that it loses are named. */
function talliedFates(changes: readonly Change[]): Fate[] {
  return TALLIES.flatMap(({ says, isLoss = false, holds }) => {
    const pairs = changes
      .filter(holds)
      .flatMap((change) => routesOf(change).map((route) => ({ route, change })));
    return [...groupBy(pairs, ({ route }) => route)].map(([route, group]) => {
      const names = isLoss ? ` (${firstFew(group.map(({ change }) => change.package))})` : "";
      return { says: `${says} ${counted(group.length, "package")}${names}`, isLoss, routes: [route] };
    });
  });
}

/** A harness is named alone where all its routes fare alike. With `used`, the others appear only if they lose. */
function sentencesOf(fates: readonly Fate[], used?: readonly string[]): Passage["sentences"] {
  const isUsed = ({ harness }: Route) => used?.includes(harness) ?? true;
  const sentences = [...groupBy(fates, ({ says }) => says)].flatMap(([says, alike]) => {
    const isLoss = alike.some((fate) => fate.isLoss);
    const routes = new Set(alike.flatMap((fate) => fate.routes));
    const sentence = (subject: string, many: boolean, rank: number) => {
      const verbs = many ? says.replaceAll("~", "") : says.replace("miss~", "misses").replaceAll("~", "s");
      return { text: `${subject} ${verbs}.`, isLoss, rank };
    };
    if (routes.size === ROUTES.length) return [sentence("Every harness", false, 0)];
    const wayOf = ({ harness, label, title }: Route) =>
      ROUTES_BY_HARNESS.get(harness)?.every((each) => routes.has(each))
        ? ""
        : `${label.slice(title.length)},`;
    const shown = ROUTES.filter((route) => routes.has(route) && (isLoss || isUsed(route)));
    return [...groupBy(shown, wayOf)].map(([way, group]) => {
      const titles = (some: readonly Route[]) => distinct(some.map(({ title }) => title));
      const [ours, others] = [titles(group.filter(isUsed)), titles(group.filter((route) => !isUsed(route)))];
      const rest = others.length > 3 ? [`${others.length} other harnesses`] : others;
      const many = ours.length + others.length > 1;
      const subject = listed([...ours, ...rest]).replace(/(?<=.)\b(The|Any) /g, (word) => word.toLowerCase());
      const rank = ROUTES.findIndex((route) => group.includes(route)) + (ours.length > 0 ? 0 : ROUTES.length);
      return sentence(subject + (many ? way.replace(" its ", " their ") : way), many, rank);
    });
  });
  return sentences
    .sort((a, b) => Number(b.isLoss) - Number(a.isLoss) || a.rank - b.rank)
    .map(({ text, isLoss }) => ({ text, isLoss }));
}

/** Collections that fare alike share a passage. */
function byCollection(
  changes: readonly Change[],
  about: (collections: string) => string,
  say: (changes: readonly Change[]) => Passage["sentences"],
): Passage[] {
  const each = [...groupBy(changes, ({ collection }) => collection)]
    .map(([collection, group]) => ({ collection, sentences: say(group) }))
    .filter(({ sentences }) => sentences.length > 0);
  return [...groupBy(each, ({ sentences }) => JSON.stringify(sentences)).values()].map((alike) => ({
    about: about(firstFew(alike.map(({ collection }) => collection))),
    sentences: alike[0]?.sentences ?? [],
  }));
}

function byPackage(changes: readonly Change[], used?: readonly string[]): Passage[] {
  return [...groupBy(changes, (change) => change.package)].flatMap(([pkg, group]) =>
    byCollection(
      group,
      (where) => `${pkg} in ${where}`,
      (some) => sentencesOf(some.map(fateOf), used),
    ),
  );
}

function lossesFirst(passages: readonly Passage[]): Passage[] {
  const loses = ({ sentences }: Passage) => Number(sentences.some(({ isLoss }) => isLoss));
  return passages.toSorted((a, b) => loses(b) - loses(a));
}

function notesOn(
  { changes, versions, keysEnded, needsMoreApprovals }: Effect,
  lead: readonly Passage[],
): string[] {
  const notes = [...groupBy(versions, ({ after }) => after)].map(([state, group]) => {
    const numbers = group.map(({ version }) => version).sort(semver.compare);
    return `${listed(numbers)} will be ${inWords(state)}.`;
  });
  if (needsMoreApprovals) notes.push("This approval is not enough by itself: the policy asks for more.");
  if (keysEnded > 0) notes.push(`${counted(keysEnded, "pull key")} will stop working.`);
  if (changes.length === 0) notes.push("No collection that you can read changes what it delivers.");
  else if (lead.length === 0) notes.push("Nothing changes for the harnesses that you use.");
  notes.push(...distinct(changes.flatMap(({ unmet }) => unmet ?? [])));
  const losesRestriction = changes.some(
    ({ waiting, keptBack, unmet }) => waiting.length > 0 || (keptBack && !unmet),
  );
  if (
    losesRestriction &&
    lead.some(({ sentences }) => sentences.some(({ text }) => /\bwaits? for |withheld/.test(text)))
  ) {
    notes.push(
      "What waits or is withheld has a restriction that the harness cannot keep. A reviewer can accept that.",
    );
  }
  return notes;
}

/** Says what a decision changes. Where nobody has chosen harnesses, it leads with those tried for real. */
export function describeEffect(effect: Effect): EffectWords {
  const { changes, usedHarnesses } = effect;
  const used = usedHarnesses.length > 0 ? usedHarnesses : DEFAULT_HARNESSES;
  const isLarge = distinct(changes.map((change) => change.package)).length > MOST_PACKAGES;
  const lead = lossesFirst(
    isLarge
      ? byCollection(
          changes,
          (where) => `In ${where}`,
          (some) => sentencesOf(talliedFates(some), used),
        )
      : byPackage(changes, used),
  );
  const all = lossesFirst(byPackage(changes));
  return {
    lead,
    folded: JSON.stringify(all) === JSON.stringify(lead) ? [] : all,
    notes: notesOn(effect, lead),
  };
}

/** For a terminal. */
export function effectLines(effect: Effect): string[] {
  const { lead, notes } = describeEffect(effect);
  return [
    ...lead.flatMap(({ about, sentences }) => [`${about}:`, ...sentences.map(({ text }) => `  ${text}`)]),
    ...notes,
  ];
}
