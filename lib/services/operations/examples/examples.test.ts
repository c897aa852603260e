import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { aTeam } from "@/test/hub";
import { EXAMPLE_FILES } from "./files";
import { submitExamples } from "./submit";

test("the examples are submitted whole, with nothing to fix", async () => {
  const { publisher } = await aTeam();
  const { packages, skipped } = await publisher.does(submitExamples, "acme");
  expect(packages.map((pkg) => pkg.name).sort()).toEqual([
    "commit-messages",
    "force-push-guard",
    "second-reader",
  ]);
  expect([...skipped, ...packages.flatMap((pkg) => pkg.findings)]).toEqual([]);
});

test.each([
  ["git push --force origin main", 2],
  ["git push origin main -f", 2],
  ["git push --force-with-lease", 0],
])("the example guard answers %j with %i", (command, status) => {
  const script = EXAMPLE_FILES["force-push-guard/hooks/guard.mjs"];
  const input = JSON.stringify({ tool_input: { command } });
  expect(spawnSync(process.execPath, ["--input-type=module", "-e", script], { input }).status).toBe(status);
});
