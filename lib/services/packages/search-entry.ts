import { and, eq, notExists, type SQL, sql } from "drizzle-orm";
import { batchesOf } from "@/db/batches";
import type { Transaction } from "@/db/client";
import { analyses } from "@/db/schema/packages";
import { searchEntries, searchParts } from "@/db/schema/search";
import { USABLE_VERDICTS } from "@/lib/api/calls/search";
import type { ComponentKind } from "@/lib/core/analysis/report";
import { nearSpellings, termsToIndex } from "@/lib/core/text/search-terms";
import type { Derived } from "../platform/tasks/derive";
import { storable } from "./storable";

/** These keep one entry far below a tsvector's megabyte, and its making short. */
const MAX_TEXT = 300_000;
const MAX_TERMS = 10_000;
const MAX_NAME_WORDS = 20;
const MAX_DESCRIPTION = 2000;
const MAX_KEYWORDS = 30;
const MAX_KEYWORD_LENGTH = 40;

const exactly = (terms: readonly string[]) =>
  sql`array_to_tsvector(string_to_array(${terms.join(" ")}, ' '))`;

function prose(text: string): SQL {
  const { words, grams } = termsToIndex(text.slice(0, MAX_TEXT));
  const stems = sql`strip(to_tsvector('english', ${words.slice(0, MAX_TERMS).join(" ")}))`;
  return sql`(${stems} || ${exactly(grams.slice(0, MAX_TERMS))})`;
}

/** Names also match unstemmed, run together (`codereview`) and misspelt. */
function titleOf(name: string): SQL {
  const words = termsToIndex(`${name} ${name.replaceAll("-", "")}`).words.slice(0, MAX_NAME_WORDS);
  return sql`(${prose(name)} || ${exactly([...words, ...words.flatMap(nearSpellings)])})`;
}

type Indexed = Omit<Derived, "licenses"> | undefined;

/** The manifest's, and the `tags` or `keywords` in its skills' `metadata`. */
function keywordsOf(derived: Indexed): string[] {
  const ofSkills = (derived?.model.components ?? []).flatMap((each) =>
    each.kind === "skill" ? (each.metadata?.keywords ?? each.metadata?.tags ?? "").split(",") : [],
  );
  const keywords = [...(derived?.model.metadata.keywords ?? []), ...ofSkills].map((each) =>
    storable(each).trim().toLowerCase(),
  );
  return [...new Set(keywords)]
    .filter((each) => each && each.length <= MAX_KEYWORD_LENGTH)
    .slice(0, MAX_KEYWORDS);
}

function partsOf(name: string, derived: Indexed) {
  const part = (kind: ComponentKind | null, name: string, about = "") => ({
    kind,
    name: storable(name),
    title: titleOf(name),
    about: prose(`${name} ${about.slice(0, MAX_DESCRIPTION)}`),
  });
  const components = (derived?.analysis.components ?? []).filter(({ kind }) => kind !== "hook");
  return [
    part(null, name, [...keywordsOf(derived), derived?.analysis.description].join(" ")),
    ...components.map((each) => part(each.kind, each.name, each.description)),
  ];
}

function entryOf(name: string, derived: Indexed) {
  const components = derived?.model.components ?? [];
  const summaries = derived?.analysis.components ?? [];
  const about = [
    name,
    derived?.analysis.description,
    ...summaries.flatMap((each) => [each.name, each.description]),
  ];
  const bodies = components.flatMap((component) => ("body" in component ? [component.body] : []));
  const verdicts = (derived?.analysis.compatibility ?? []).flatMap(({ target, verdict }) =>
    verdict === "unsupported"
      ? []
      : USABLE_VERDICTS.slice(USABLE_VERDICTS.indexOf(verdict)).map((each) => `${target}:${each}`),
  );
  return {
    everything: sql`${prose(about.join("\n"))} || ${prose(bodies.join("\n"))}`,
    keywords: keywordsOf(derived),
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
  await tx.delete(searchParts).where(eq(searchParts.packageId, pkg.id));
  const parts = partsOf(pkg.name, derived).map((part) => ({ ...part, packageId: pkg.id }));
  for (const batch of batchesOf(parts)) await tx.insert(searchParts).values(batch);
  return derived?.analysis.description ?? "";
}
