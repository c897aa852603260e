import type { ListingBudget } from "../kit/harness";
import { findHarness } from "../registry";

/** Budgets are shares of a model's context, which the hub cannot know. */
const ASSUMED_CONTEXT_TOKENS = 200_000;
const CHARACTERS_PER_TOKEN = 4;

const utf8 = new TextEncoder();

export interface ListedSkill {
  readonly plugin: string;
  readonly name: string;
  readonly description: string;
}

export interface ListingEstimate extends Pick<ListingBudget, "perDescription" | "unit" | "whenOver"> {
  /** Of names and descriptions. It leaves out the harness's own markup and the user's other skills. */
  readonly size: number;
  readonly budget: number;
  readonly assumedContextTokens: number;
  /** The skills whose descriptions are longer than `perDescription`. */
  readonly cut: readonly { plugin: string; name: string; length: number }[];
}

/** An estimate of a list of skills against the target's budget, where that budget is known. */
export function measureListing(target: string, skills: readonly ListedSkill[]): ListingEstimate | undefined {
  const budget = findHarness(target)?.listingBudget;
  if (!budget) return undefined;
  const { perDescription, unit, shareOfContext, whenOver } = budget;
  const lengthOf = (text: string) => (unit === "bytes" ? utf8.encode(text).length : [...text].length);
  const measured = skills.map(({ plugin, name, description }) => ({
    plugin,
    name,
    length: lengthOf(description),
  }));
  const sizes = measured.map(
    ({ plugin, name, length }) => `${plugin}:${name}`.length + Math.min(length, perDescription),
  );
  return {
    size: sizes.reduce((sum, size) => sum + size, 0),
    budget: ASSUMED_CONTEXT_TOKENS * CHARACTERS_PER_TOKEN * shareOfContext,
    assumedContextTokens: ASSUMED_CONTEXT_TOKENS,
    perDescription,
    unit,
    whenOver,
    cut: measured.filter(({ length }) => length > perDescription),
  };
}
