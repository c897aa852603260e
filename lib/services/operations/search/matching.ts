// Turns what a person typed into Postgres's text queries.

import { type SQL, sql } from "drizzle-orm";
import { nearSpellings, termsToFind } from "@/lib/core/text/search-terms";

const MAX_WORDS = 12;

/** Terms hold only letters, marks and digits, so quoting them is enough. */
const oneOf = (terms: readonly string[]) => sql`${terms.map((term) => `'${term}'`).join(" | ")}::tsquery`;
const startingWith = (word: string) => sql`${`'${word}':*`}::tsquery`;
export const allOf = (queries: readonly SQL[]) => sql`(${sql.join([...queries], sql` && `)})`;
export const anyOf = (queries: readonly SQL[]) => sql`(${sql.join([...queries], sql` || `)})`;

/** The ways in which one word can be found. */
export interface Word {
  /** In any of its grammatical forms. */
  readonly whole: SQL;
  /** Also as the start of a longer word. */
  readonly begun: SQL;
  readonly misspelt: SQL;
}

/** Ordinary words such as "the" are not indexed in text, so they match nothing unless they stand alone. */
function wordOf(word: string, alone: boolean): Word {
  const whole = sql`plainto_tsquery('english', ${word})`;
  const unlessOrdinary = (query: SQL) =>
    alone ? query : sql`(case when numnode(${whole}) = 0 then ${whole} else ${query} end)`;
  return {
    whole,
    begun: unlessOrdinary(anyOf([whole, startingWith(word)])),
    misspelt: unlessOrdinary(oneOf(nearSpellings(word))),
  };
}

export interface Question {
  readonly words: readonly Word[];
  /** The package name that it would be. */
  readonly name: string;
  /** Finds names that begin with all of it. A name may be made of ordinary words alone, such as `how-to`. */
  readonly nameStart: SQL;
}

/** Nothing, for a query without a letter or digit. */
export function questionOf(query: string): Question | undefined {
  const { words, grams } = termsToFind(query);
  if (words.length + grams.length === 0) return undefined;
  // A script without spaces is one word, all of whose pairs must be there.
  const unspaced = allOf(grams.map((gram) => oneOf([gram])));
  return {
    words: [
      ...words.slice(0, MAX_WORDS).map((word) => wordOf(word, words.length + grams.length === 1)),
      ...(grams.length > 0 ? [{ whole: unspaced, begun: unspaced, misspelt: unspaced }] : []),
    ],
    name: [...words, ...grams].join("-"),
    nameStart: startingWith([...words, ...grams].join("").slice(0, 200)),
  };
}
