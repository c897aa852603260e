import { expect, test } from "vitest";
import { effectLines } from "@/lib/api/effect-words";
import { getPackage } from "@/lib/services/packages/read";
import { aServedTeam } from "@/test/delivery";
import { hookedPlugin, pluginWith } from "@/test/hooked";
import { aTeam, skillNamed } from "@/test/hub";
import { decide } from ".";
import { previewRecallEffect } from "./recall-preview";

const LINT = { team: "acme", name: "lint" };
const recall = (range) => ({ params: LINT, body: { range, reason: "It leaks a secret." } });

test("a recall is refused once its range has gained a version, and the new effect is shown", async () => {
  const { reviewer, release } = await aTeam();
  const lintAt = (version) => release(skillNamed("lint", { body: version }), { version });
  await lintAt("1.0.2");
  await lintAt("1.0.3");
  const range = ">=1.0.3";
  const { versions, effect } = await reviewer.does(previewRecallEffect, LINT, { range });
  expect(versions).toMatchObject([{ version: "1.0.3" }]);

  await lintAt("1.0.5");
  const refusal = await reviewer
    .does(decide, "recall", recall(range), effect.fingerprint)
    .catch((error) => error);
  expect(refusal.code).toBe("effect_changed");
  expect(effectLines(refusal.details.effect)).toContain("1.0.3 and 1.0.5 will be revoked.");
  expect((await reviewer.does(getPackage, LINT)).latest).toBe("1.0.5");

  await reviewer.does(decide, "recall", recall(range), refusal.details.effect.fingerprint);
  expect(await reviewer.does(previewRecallEffect, LINT, { range })).toMatchObject({
    versions: [],
    effect: null,
  });
});

test("a recall's preview says who loses the package where the earlier version's losses were never accepted", async () => {
  const { reviewer, release, client } = await aServedTeam();
  await release(hookedPlugin({ name: "lint" }), { version: "1.0.2" });
  await release(pluginWith("lint"), { version: "1.0.3" });
  expect(await client.skillNames()).toEqual(["lint"]);

  const { effect } = await reviewer.does(previewRecallEffect, LINT, { range: "1.0.3" });
  const lines = effectLines(effect).join("\n");
  expect(lines).toMatch(/OpenCode.* loses? the package \(1\.0\.2 is withheld\)/);
  expect(lines).toMatch(/Claude Code.* falls? back from 1\.0\.3 to 1\.0\.2/);

  await reviewer.does(decide, "recall", recall("1.0.3"), effect.fingerprint);
  expect(await client.skillNames()).toEqual([]);
});
