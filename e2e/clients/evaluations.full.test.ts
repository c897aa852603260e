import { expect, test } from "vitest";
import { readEvaluation } from "@/lib/core/verify/evaluations";
import { skillText } from "@/test/client";
import { claude, REAL_CLIENT, startClient, writeFiles } from "./rig";

test("the hub reads what claude plugin eval writes", REAL_CLIENT, async (context) => {
  const client = await startClient(context, claude);
  await writeFiles(client.sandbox.project, {
    ".claude-plugin/plugin.json": { name: "kit" },
    "skills/notes/SKILL.md": skillText("notes"),
    "evals/greets/prompt.md": "Say hello.\n",
    "evals/greets/graders/answers.md": "---\ntype: regex\npattern: .\n---\n",
  });
  await client.run(["plugin", "eval", ".", "--no-publish", "--runs", "1", "--trust-plugin"]);
  const { stdout } = await client.paste("cat evals/results/*/aggregate-result.json");
  expect(readEvaluation(JSON.parse(stdout))).toMatchObject({
    score: 1,
    gain: 0,
    cases: [{ name: "greets", score: 1 }],
  });
});
