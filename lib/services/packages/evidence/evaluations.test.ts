import { expect, test } from "vitest";
import { aTeam, skillNamed } from "@/test/hub";
import { refusedAs } from "@/test/refusals";
import { listEvaluations, reportEvaluation } from "./evaluations";

const byClaude = (score) => ({
  schemaVersion: 1,
  costUsd: 1,
  aggregates: { overallScore: score, meanDelta: 0.25 },
  cases: [{ name: "triggers", aggregates: { score, delta: null } }],
});
const byGuide = {
  run_summary: { with_skill: { pass_rate: { mean: 0.75 } }, without_skill: { pass_rate: { mean: 0.25 } } },
};

test("results are bound to the files, and stand beside those of the last approved version", async () => {
  const { release, publisher, reviewer } = await aTeam();
  const first = await release(skillNamed("lint"));
  const second = await publisher.submit("acme", skillNamed("lint", { body: "Newer." }));
  const report = (version, results, digest = version.digest) =>
    publisher.does(reportEvaluation, version, { digest }, results);
  await report(first, byClaude(0.5));
  for (const results of [byClaude(0.1), byClaude(0.9), byGuide]) await report(second, results);
  expect((await reviewer.does(listEvaluations, second)).items).toMatchObject([
    { format: "benchmark", score: 0.75, gain: 0.5, previous: undefined },
    {
      format: "claude-plugin-eval",
      score: 0.9,
      cases: [{ name: "triggers" }],
      previous: { version: "0.1.0", score: 0.5 },
    },
  ]);
  await refusedAs(report(second, byGuide, first.digest), "digest_mismatch");
  await refusedAs(report(second, { evals: [] }), "invalid_evaluation");
  await expect(report(second, byClaude(90))).rejects.toThrow("aggregates.overallScore");
});
