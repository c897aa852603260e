import { expect, test } from "vitest";
import { bundles } from "@/db/schema/packages";
import { ALL, aServedTeam } from "@/test/delivery";
import { hookedPlugin } from "@/test/hooked";
import { skillNamed } from "@/test/hub";
import { listFiles } from "../browse-files";
import { describeCollection } from "../collections/describe";
import { downloadBundle } from "../download";
import { packBundles } from "../installs/pack";
import { resolveInstall } from "../installs/resolve";

const codeOf = (call) => call.then(() => "delivered").catch(({ code }) => code);

/** What each route makes of one version, for a target that has both forms. */
async function onEveryRoute({ hub, reader, client }, { team, name, version }, target) {
  const ref = { team, name, version };
  const install = { form: "project", packages: [{ ...ref, targets: [target] }] };
  const [resolved] = (await reader.does(resolveInstall, install)).packages;
  const stored = await hub.db.select().from(bundles);
  const { digest } = stored.find((bundle) => bundle.target === target && bundle.form === "project");
  const { plugins } = await client.json("plugins/index.json");
  return {
    catalog: plugins[0]?.bundles[target] ? "delivered" : "absent",
    resolve: (resolved.problem ?? resolved.bundles[target].problem)?.code ?? "delivered",
    pin: await codeOf(reader.does(packBundles, { form: "project", bundles: [{ ...ref, target, digest }] })),
    download: await codeOf(reader.does(downloadBundle, ref, target)),
    files: await codeOf(reader.does(listFiles, ref, target)),
  };
}

const allAre = (code) => ({ catalog: code, resolve: code, pin: code, download: code, files: code });

test("every route follows an acceptance and a recall", async () => {
  const world = await aServedTeam();
  const released = await world.release(skillNamed("deploy", { frontmatter: "disallowed-tools: Bash\n" }));
  const routes = () => onEveryRoute(world, released, "codex");

  expect(await routes()).toEqual({ ...allAre("losses_not_accepted"), catalog: "absent" });
  await world.reviewer.approve(released, { acceptLosses: ["gemini"] });
  expect(await routes()).toEqual({ ...allAre("losses_not_accepted"), catalog: "absent" });
  await world.reviewer.approve(released, { acceptLosses: ["codex"] });
  expect(await routes()).toEqual(allAre("delivered"));
  await world.reviewer.revoke(released);
  expect(await routes()).toEqual({ ...allAre("not_approved"), catalog: "absent", resolve: "revoked" });
});

test("a bundle that its target cannot use is in no catalog, and can still be downloaded", async () => {
  const { release, reader } = await aServedTeam();
  const { "hooks/skills/hooks/SKILL.md": _, ...onlyHooks } = hookedPlugin({ name: "hooks" });
  const released = await release(onlyHooks, { acceptLosses: true });

  const [{ withheld }] = (await reader.does(describeCollection, ALL)).entries;
  expect(withheld).toContainEqual(expect.objectContaining({ target: "skills", code: "unsupported" }));
  expect(await codeOf(reader.does(downloadBundle, released, "skills"))).toBe("delivered");
});
