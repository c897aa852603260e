import { bigserial, boolean, index, json, pgTable, primaryKey, text } from "drizzle-orm/pg-core";
import type { Form } from "@/lib/core/analysis/report";
import type { Check } from "@/lib/core/verify/checks";
import type { Evaluation } from "@/lib/core/verify/evaluations";
import { createdAt } from "../columns";
import { userId } from "./accounts";
import { versionId } from "./packages";

/** One report of trying a version in a real harness. */
export const evidence = pgTable(
  "evidence",
  {
    id: bigserial({ mode: "number" }).primaryKey(),
    versionId: versionId().notNull(),
    target: text().notNull(),
    /** The harness's own version. */
    release: text().notNull(),
    /** It need not be a stored tree: the bundles of a pending version are rendered when they are asked for. */
    bundleDigest: text().notNull(),
    /** For such a bundle, its form and the `ANALYSIS_REVISION` that rendered it. */
    unstored: json().$type<{ readonly form: Form; readonly revision: number }>(),
    loaded: boolean().notNull(),
    detail: text().notNull(),
    checks: json().$type<readonly Check[]>().notNull().default([]),
    reportedBy: userId().notNull(),
    reportedAt: createdAt(),
  },
  (t) => [index().on(t.versionId, t.id)],
);

/** The results of an evaluation that ran elsewhere. A later report of the same thing replaces it. */
export const evaluations = pgTable(
  "evaluations",
  {
    versionId: versionId({ onDelete: "cascade" }).notNull(),
    format: text().notNull(),
    /** Tells apart several of one format, such as one for each skill. */
    label: text().notNull(),
    results: json().$type<Evaluation>().notNull(),
    reportedBy: userId().notNull(),
    reportedAt: createdAt(),
  },
  (t) => [primaryKey({ columns: [t.versionId, t.format, t.label] })],
);
