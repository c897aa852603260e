import { expect, test } from "vitest";
import { aTeam, skillNamed } from "@/test/hub";
import { scrambled } from "@/test/inspection";

test("a dry run's diff hides the secrets of a file that has too many to list", async () => {
  const { publisher, reviewer } = await aTeam();
  const tokens = Array.from({ length: 1010 }, (_, n) => scrambled(36, n + 1));
  const ending = (last) => ({
    ...skillNamed("lint"),
    "lint/examples.txt": `${tokens.map((token) => `ghp_${token}`).join("\n")}\n${last}\n`,
  });
  async function uploadAsExamples(files, options = {}) {
    const { details } = await publisher.upload("acme", files, { dryRun: "1" }).catch((error) => error);
    const exampleSecrets = details.secrets.map(({ id }) => id).join(",");
    return publisher.submit("acme", files, { exampleSecrets, ...options });
  }
  await reviewer.approve(await uploadAsExamples(ending("Before")));

  const { current } = await uploadAsExamples(ending("After"), { dryRun: "1", diff: "1" });
  expect(current.changes).toMatchObject([{ path: "examples.txt" }]);
  expect(tokens.filter((token) => JSON.stringify(current).includes(token))).toEqual([]);
});
