// Reads the result files of evaluations that were run elsewhere.

import { z } from "zod";
import { AppError } from "../errors";

export interface Scores {
  /** From 0 to 1. */
  readonly score: number;
  /** How much of that the package adds, where it was also run without. */
  readonly gain?: number;
}

export interface Evaluation extends Scores {
  readonly format: "claude-plugin-eval" | "benchmark" | "grading";
  /** The run was cut short. */
  readonly partial?: boolean;
  readonly cases: readonly (Partial<Scores> & { readonly name: string })[];
}

const MAX_CASES = 500;
const share = z.number().min(0).max(1);
const gain = z
  .number()
  .min(-1)
  .max(1)
  .nullish()
  .transform((value) => value ?? undefined);
const name = z.string().transform((text) => text.slice(0, 200));
const passRate = z
  .object({ pass_rate: z.object({ mean: share }) })
  .transform(({ pass_rate }) => pass_rate.mean);

const FORMATS = {
  aggregates: z
    .object({
      schemaVersion: z.literal(1),
      partial: z.boolean().optional(),
      aggregates: z.object({ overallScore: share, meanDelta: gain }),
      cases: z
        .array(z.object({ name, aggregates: z.object({ score: share.nullish(), delta: gain }) }))
        .default([]),
    })
    .transform(
      ({ partial, aggregates, cases }): Evaluation => ({
        format: "claude-plugin-eval",
        partial,
        score: aggregates.overallScore,
        gain: aggregates.meanDelta,
        cases: cases.map((each) => ({
          name: each.name,
          score: each.aggregates.score ?? undefined,
          gain: each.aggregates.delta,
        })),
      }),
    ),
  run_summary: z
    .object({ run_summary: z.object({ with_skill: passRate, without_skill: passRate.optional() }) })
    .transform(
      ({ run_summary: { with_skill: score, without_skill: without } }): Evaluation => ({
        format: "benchmark",
        score,
        gain: without === undefined ? undefined : score - without,
        cases: [],
      }),
    ),
  summary: z
    .object({
      summary: z.object({ pass_rate: share }),
      assertion_results: z.array(z.object({ text: name, passed: z.boolean() })).default([]),
    })
    .transform(
      ({ summary, assertion_results }): Evaluation => ({
        format: "grading",
        score: summary.pass_rate,
        cases: assertion_results.map(({ text, passed }) => ({ name: text, score: Number(passed) })),
      }),
    ),
};

/** Keeps only names and scores. Transcripts, prompts and costs are dropped. */
export function readEvaluation(data: Readonly<Record<string, unknown>>): Evaluation {
  const read = Object.entries(FORMATS)
    .find(([key]) => key in data)?.[1]
    .safeParse(data);
  if (read?.data) return { ...read.data, cases: read.data.cases.slice(0, MAX_CASES) };
  const [issue] = read?.error.issues ?? [];
  const message = issue
    ? `The results cannot be read at ${issue.path.join(".")}: ${issue.message}.`
    : 'These are no results that the hub knows. Send aggregate-result.json of "claude plugin eval", or benchmark.json or grading.json of the Agent Skills guide.';
  throw new AppError("invalid", "invalid_evaluation", message);
}
