import { type SQL, sql } from "drizzle-orm";
import { packages } from "@/db/schema/packages";
import { searchEntries } from "@/db/schema/search";
import { nearSpellings, termsToFind } from "@/lib/core/text/search-terms";

const MAX_WORDS = 12;

/** Terms hold only letters, marks and digits, so quoting them is enough. */
const anyOf = (terms: readonly string[]) => sql`${terms.map((term) => `'${term}'`).join(" | ")}::tsquery`;
const startingWith = (word: string) => sql`${`'${word}':*`}::tsquery`;
const allOf = (queries: readonly SQL[]) => sql`(${sql.join([...queries], sql` && `)})`;

/** Ordinary words such as "the" are not indexed in text, so they are not required unless they stand alone. */
function wordQuery(word: string, { alone, typos }: { alone: boolean; typos: boolean }): SQL {
  const stem = sql`plainto_tsquery('english', ${word})`;
  const spellings = sql.join(
    [stem, startingWith(word), ...(typos ? [anyOf(nearSpellings(word))] : [])],
    sql` || `,
  );
  return alone
    ? sql`(${spellings})`
    : sql`(case when numnode(${stem}) = 0 then ${stem} else ${spellings} end)`;
}

/** Some of a search's results, and their order. It may hold those of earlier tiers again. */
export interface Tier {
  readonly where?: SQL;
  readonly order: readonly SQL[];
}

/**
 * The packages that hold all of a query's words: in names, then in descriptions, then anywhere. A common word
 * fills a page from the first tier, so the thousands of packages that only mention it are never read.
 */
export function matching(query: string): Tier[] {
  const { words, grams } = termsToFind(query);
  const name = words.join("-");
  if (words.length + grams.length === 0) return [];

  const alone = words.length + grams.length === 1;
  const [asTyped, withTypos] = [false, true].map((typos) =>
    allOf([
      ...words.slice(0, MAX_WORDS).map((word) => wordQuery(word, { alone, typos })),
      ...grams.map((gram) => anyOf([gram])),
    ]),
  );
  // A name may be made of ordinary words alone, such as `how-to`.
  const found = grams.length > 0 ? withTypos : sql`(${withTypos} || ${startingWith(words.join(""))})`;
  const { ownName, names, about, everything } = searchEntries;
  const rank = sql`case
    when ${packages.name} = ${name} then 0
    when ${grams.length === 0} and starts_with(${packages.name}, ${name}) then 1
    when ${ownName} @@ ${asTyped} then 2
    when ${names} @@ ${asTyped} then 3
    when ${ownName} @@ ${withTypos} then 4
    else 5 end`;
  const shortest = sql`length(${packages.name})`;
  return [
    { where: sql`${names} @@ ${found}`, order: [rank, shortest] },
    { where: sql`${about} @@ ${found}`, order: [shortest] },
    { where: sql`${everything} @@ ${found}`, order: [shortest] },
  ];
}
