// Reads what may rank among a search's best results. It reads a bounded number of rows, however large the hub is.

import { type SQL, sql } from "drizzle-orm";
import type { Transaction } from "@/db/client";
import { teams } from "@/db/schema/accounts";
import { packages } from "@/db/schema/packages";
import { searchEntries, searchParts } from "@/db/schema/search";
import { allOf, anyOf, type Question, type Word } from "./matching";
import { type Candidates, MAX_HITS, type Part, PLACES } from "./ranking";

const { title, about } = searchParts;

/** A subquery for each row, so that the planner starts from the text index and stops at the limit. */
function isListed(packageId: SQL, listed: SQL): SQL {
  return sql`(select true from ${packages}
    join ${teams} on ${teams.id} = ${packages.teamId}
    join ${searchEntries} on ${searchEntries.packageId} = ${packages.id}
    where ${packages.id} = ${packageId} and ${listed})`;
}

function placeOf({ whole, begun, misspelt }: Word): SQL {
  const place = (name: (typeof PLACES)[number]) => sql.raw(String(PLACES.indexOf(name)));
  return sql`case
    when ${title} @@ ${whole} then ${place("name")}
    when ${title} @@ ${begun} then ${place("nameStart")}
    when ${about} @@ ${whole} then ${place("description")}
    when ${title} @@ ${misspelt} then ${place("misspeltName")}
    when ${about} @@ ${begun} then ${place("descriptionStart")}
    else ${place("nowhere")} end`;
}

/** One for each word, in order, and then those that bring in the best matches of common words. */
function conditionsOf({ words, name, nameStart }: Question): SQL[] {
  const all = allOf(words.map(({ begun }) => begun));
  return [
    ...words.map(({ begun }) => sql`${about} @@ ${begun}`),
    sql`${searchParts.packageId} = any(array(select id from ${packages} where name = ${name})) and ${searchParts.kind} is null`,
    sql`${title} @@ ${anyOf([all, nameStart])}`,
    sql`${title} @@ ${allOf(words.map(({ begun, misspelt }) => anyOf([begun, misspelt])))}`,
    ...(words.length > 1
      ? [sql`${about} @@ ${all}`, sql`${title} @@ ${anyOf(words.map(({ whole }) => whole))}`]
      : []),
  ];
}

export const holdsAllWords = ({ words }: Question) =>
  sql`everything @@ ${allOf(words.map(({ whole }) => whole))}`;

/** `listed` says which packages this caller's search may list. */
export async function findCandidates(tx: Transaction, question: Question, listed: SQL): Promise<Candidates> {
  const limit = sql.raw(String(MAX_HITS));
  const hits = conditionsOf(question).map(
    (condition, index) => sql`(
      select ${sql.raw(String(index))} as list, ctid, * from ${searchParts}
      where ${condition} and ${isListed(sql`${searchParts.packageId}`, listed)} limit ${limit})`,
  );
  const parts = await tx.execute<Part & Record<string, unknown>>(sql`
    select distinct on (ctid) package_id as "packageId", kind, name, length(about) as length,
      array_agg(list) over (partition by ctid) as lists,
      array[${sql.join(question.words.map(placeOf), sql`, `)}] as places
    from (${sql.join(hits, sql` union all `)}) as search_parts`);
  const inText = await tx.execute<{ id: string }>(sql`
    select package_id as id from ${searchEntries} as entry
    where ${holdsAllWords(question)} and ${isListed(sql`entry.package_id`, listed)} limit ${limit}`);
  return { parts, inText: inText.map(({ id }) => id) };
}
