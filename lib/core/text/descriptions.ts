// A model chooses a skill by its description alone. These tell the descriptions by which it cannot.

import { termsToIndex } from "./search-terms";

const FILLER = new Set(
  `a an and any are as at be by can do does for from general good great has help helper helpful helps i if in is it misc my
  nice of on or other skill agent some something stuff task tasks that the thing things this to tool tools use used useful
  user users using utility utilities various when with you your description todo tbd`.split(/\s+/),
);

/** The words that tell one description from another. */
export function tellingWords(description: string): string[] {
  const { words, grams } = termsToIndex(description);
  return [...words.filter((word) => !FILLER.has(word)), ...grams.filter((gram) => gram.length > 1)];
}

export function isVague(description: string): boolean {
  return tellingWords(description).length === 0 || /^(test|todo|wip|x+)\W*$/i.test(description.trim());
}

/** The telling words that both have, and their share of all that either has. */
export function likeness(one: string, other: string): { shared: string[]; share: number } {
  const [a, b] = [new Set(tellingWords(one)), new Set(tellingWords(other))];
  const shared = [...a].filter((word) => b.has(word));
  return { shared, share: shared.length / Math.max(1, a.size + b.size - shared.length) };
}
