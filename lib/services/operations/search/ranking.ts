// Orders a search's candidates. A word counts for more when it is rare, when it is in a name, and when the text is short.

import type { ComponentKind } from "@/lib/core/analysis/report";
import { groupBy } from "@/lib/core/lists";

/** How many rows are read for each word. A word with more counts as equally common. */
export const MAX_HITS = 250;

/** What a word is worth, by where it was found. */
const WORTH = {
  nowhere: 0,
  descriptionStart: 0.25,
  description: 0.6,
  misspeltName: 0.7,
  nameStart: 0.8,
  name: 1,
};
export const PLACES = Object.keys(WORTH) as (keyof typeof WORTH)[];
/** Each word, where a package's text holds them all. */
const IN_TEXT = 0.1;
/** The number of distinct words in an ordinary description. */
const USUAL_LENGTH = 25;

/** A package's or a component's name and description. */
export interface Part {
  readonly packageId: string;
  readonly kind: ComponentKind | null;
  readonly name: string;
  readonly length: number;
  /** The lists of hits that it is in. The first ones are those of the words. */
  readonly lists: readonly number[];
  /** For each word, an index into `PLACES`. */
  readonly places: readonly number[];
}

export interface Candidates {
  readonly parts: readonly Part[];
  /** The packages whose text holds every word. */
  readonly inText: readonly string[];
}

export interface Ranked {
  readonly id: string;
  /** The component that matched best, where that is not the package's own description. */
  readonly matched?: { readonly kind: ComponentKind; readonly name: string };
}

const sum = (values: readonly number[]) => values.reduce((total, value) => total + value, 0);

function hitCounts(parts: readonly Part[]): number[] {
  const counts: number[] = [];
  for (const list of parts.flatMap(({ lists }) => lists)) counts[list] = (counts[list] ?? 0) + 1;
  return counts;
}

/** Whether some list was cut off, so that there may be results besides the candidates. */
export function isCutOff({ parts, inText }: Candidates): boolean {
  return [...hitCounts(parts), inText.length].includes(MAX_HITS);
}

/** What each word adds to this part's score. */
function scoresOf({ places, length, name }: Part, hits: readonly number[]): number[] {
  const inName = places.filter((place) => PLACES[place] === "name").length;
  const nameCover = Math.min(1, inName / name.split(/[^\p{L}\p{N}]+/u).length);
  const brevity = 1 / (0.7 + (0.3 * Math.max(length, USUAL_LENGTH / 2)) / USUAL_LENGTH);
  return places.map((index, word) => {
    const place = PLACES[index] ?? "nowhere";
    const count = hits[word] ?? 0;
    // In a sentence, a word that is found as it is was probably meant as it is.
    if (place === "misspeltName" && places.length > 1 && count > 0) return 0;
    const rarity = Math.log(2 + (2 * MAX_HITS) / (count + 4));
    return (
      rarity * WORTH[place] * (place.startsWith("description") ? Math.min(1, brevity) : 1 + 0.3 * nameCover)
    );
  });
}

/** Its best part counts most. The rest shows whether the whole package is about the matter, or only a corner of it. */
function scorePackage(parts: readonly Part[], hits: readonly number[], name: string) {
  const scored = parts
    .map((part) => {
      const words = scoresOf(part, hits);
      return { part, words, score: sum(words) + (part.name.startsWith(name) ? 1 : 0) };
    })
    .sort(
      (a, b) =>
        b.score - a.score ||
        Number(b.part.kind === null) - Number(a.part.kind === null) ||
        a.part.name.localeCompare(b.part.name),
    );
  const [best] = scored;
  const own = scored.find(({ part }) => part.kind === null);
  if (!best) return { score: 0 };
  if (own?.part.name === name) return { score: Number.MAX_SAFE_INTEGER, name };
  const anywhere = sum(best.words.map((_, word) => Math.max(...scored.map(({ words }) => words[word] ?? 0))));
  const { kind } = best.part;
  return {
    score: best.score + 0.5 * anywhere + 0.5 * (own?.score ?? 0),
    name: (own ?? best).part.name,
    matched: kind && best.score > 0 ? { kind, name: best.part.name } : undefined,
  };
}

/** A package called `name` comes first. */
export function rank({ parts, inText }: Candidates, name: string): Ranked[] {
  const hits = hitCounts(parts);
  const partsOf = groupBy(parts, ({ packageId }) => packageId);
  const holdsAll = new Set(inText);
  return [...new Set([...partsOf.keys(), ...inText])]
    .map((id) => {
      const scored = scorePackage(partsOf.get(id) ?? [], hits, name);
      const words = partsOf.get(id)?.[0]?.places.length ?? 1;
      return { id, name: "", ...scored, score: scored.score + (holdsAll.has(id) ? IN_TEXT * words : 0) };
    })
    .sort((a, b) => b.score - a.score || a.name.localeCompare(b.name) || a.id.localeCompare(b.id))
    .map(({ id, matched }) => ({ id, matched }));
}
