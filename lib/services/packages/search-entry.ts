import { and, eq, notExists, type SQL, sql } from "drizzle-orm";
import type { Transaction } from "@/db/client";
import { analyses } from "@/db/schema/packages";
import { searchEntries } from "@/db/schema/search";
import { USABLE_VERDICTS } from "@/lib/api/calls/search";
import { nearSpellings, termsToIndex } from "@/lib/core/text/search-terms";
import type { Derived } from "../platform/tasks/derive";

/** These keep one entry far below a tsvector's megabyte, and its making short. */
const MAX_TEXT = 300_000;
const MAX_TERMS = 10_000;
const MAX_NAME_WORDS = 1000;

const exactly = (terms: readonly string[]) =>
  sql`array_to_tsvector(string_to_array(${terms.join(" ")}, ' '))`;

function prose(text: string): SQL {
  const { words, grams } = termsToIndex(text.slice(0, MAX_TEXT));
  const stems = sql`strip(to_tsvector('english', ${words.slice(0, MAX_TERMS).join(" ")}))`;
  return sql`(${stems} || ${exactly(grams.slice(0, MAX_TERMS))})`;
}

/** Names also match unstemmed, run together (`codereview`) and misspelt. */
function names(all: readonly string[]): SQL {
  const text = all.join(" ");
  const joined = all.map((name) => name.replaceAll("-", "")).join(" ");
  const words = termsToIndex(`${text} ${joined}`).words.slice(0, MAX_NAME_WORDS);
  return sql`(${prose(text)} || ${exactly([...words, ...words.flatMap(nearSpellings)])})`;
}

function entryOf(name: string, derived: Omit<Derived, "licenses"> | undefined) {
  const components = derived?.model.components ?? [];
  const summaries = derived?.analysis.components ?? [];
  const ownName = names([name]);
  const allNames = names([
    name,
    ...summaries.filter((each) => each.kind !== "hook").map((each) => each.name),
  ]);
  const descriptions = [derived?.analysis.description, ...summaries.map((each) => each.description)];
  const about = sql`(${allNames} || ${prose(descriptions.join("\n"))})`;
  const bodies = components.flatMap((component) => ("body" in component ? [component.body] : []));
  const verdicts = (derived?.analysis.compatibility ?? []).flatMap(({ target, verdict }) =>
    verdict === "unsupported"
      ? []
      : USABLE_VERDICTS.slice(USABLE_VERDICTS.indexOf(verdict)).map((each) => `${target}:${each}`),
  );
  return {
    ownName,
    names: allNames,
    about,
    everything: sql`${about} || ${prose(bodies.join("\n"))}`,
    kinds: [...new Set(summaries.map((each) => each.kind))],
    verdicts: [...new Set(verdicts)],
    runsCode: (derived?.inspection.items.length ?? 0) > 0,
  };
}

/** Makes search show a package as this version, or by its name alone. Gives the description, if it changed. */
export async function indexPackage(
  tx: Transaction,
  pkg: { id: string; name: string },
  versionId: string | undefined,
) {
  const isIndexed = tx
    .select({ packageId: searchEntries.packageId })
    .from(searchEntries)
    .where(
      and(
        eq(searchEntries.packageId, pkg.id),
        eq(searchEntries.versionId, analyses.versionId),
        eq(searchEntries.revision, analyses.revision),
      ),
    );
  const [derived] = versionId
    ? await tx
        .select()
        .from(analyses)
        .where(and(eq(analyses.versionId, versionId), notExists(isIndexed)))
    : [];
  if (versionId && !derived) return undefined;

  await tx.delete(searchEntries).where(eq(searchEntries.packageId, pkg.id));
  await tx
    .insert(searchEntries)
    .values({ packageId: pkg.id, versionId, revision: derived?.revision, ...entryOf(pkg.name, derived) });
  return derived?.analysis.description ?? "";
}
