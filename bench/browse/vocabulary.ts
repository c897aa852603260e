// Made-up words that are as unevenly common as real ones.
import type { Dice } from "../skills";

const SYLLABLES = [..."bdfgklmnprtvz"].flatMap((consonant) => [..."aiou"].map((vowel) => consonant + vowel));
const SIZE = 20_000;
const STEPS = 1_000_000;

/** The word of this rank: 1 is the most common. */
export function wordOfRank(rank: number): string {
  // Scattered, so that common words do not all begin alike.
  const number = (rank * 48_271) % SYLLABLES.length ** 3;
  const syllable = (place: number) =>
    SYLLABLES[Math.floor(number / SYLLABLES.length ** place) % SYLLABLES.length];
  return [0, 1, 2].map(syllable).join("");
}

/** By Zipf's law: a word is about as rare as its rank is high. */
export function anyWord(roll: Dice): string {
  return wordOfRank(Math.floor(SIZE ** (roll(STEPS) / STEPS)));
}

/** Distinct names of two or three words. */
export function packageNames(roll: Dice, count: number): string[] {
  const names = new Set<string>();
  while (names.size < count) names.add(Array.from({ length: 2 + roll(2) }, () => anyWord(roll)).join("-"));
  return [...names];
}
