import { expect, test } from "vitest";
import { effectLines } from "@/lib/api/effect-words";
import { dependentsOf } from "@/lib/services/packages/dependencies/graph";
import { findPackage } from "@/lib/services/packages/find";
import { changePackage } from "@/lib/services/review/change-package";
import { ALL, aServedTeam, pluginNamed, unzipped } from "@/test/delivery";
import { addTeam, aTeam } from "@/test/hub";
import { GUARD } from "@/test/packages";
import { createCollection } from "../collections/create";
import { describeCollection } from "../collections/describe";
import { setEntry } from "../collections/edit";
import { previewEffect } from "../effects";
import { resolveInstall } from "../installs/resolve";
import { describeNeeds } from "../needs";

const SET = { team: "acme", name: "set" };

function plugin(name, version, dependencies?, more = {}) {
  const manifest = JSON.stringify({ name, version, dependencies }, null, 2);
  return pluginNamed(
    name,
    { [name]: `Version ${version}.` },
    { ".claude-plugin/plugin.json": manifest, ...more },
  );
}

async function versionsIn({ reader }, collection) {
  const { entries } = await reader.does(describeCollection, collection);
  return Object.fromEntries(
    entries.map(({ name, version, obstacle }) => [name, version ?? obstacle.message]),
  );
}

test("a collection brings what its entries need, and follows each change to it", async () => {
  const team = await aServedTeam();
  const { release, reviewer, reader, subscribe } = team;
  const app = await release(plugin("app", "1.0.0", [{ name: "lib", version: "^1" }]));
  await reviewer.does(createCollection, SET);
  await reviewer.does(setEntry, SET, app);
  const client = await subscribe(reader, SET);
  const served = async () =>
    (await client.json("plugins/index.json")).plugins.map((p) => `${p.name} ${p.version}`);
  expect(await served()).toEqual([]);

  await release(plugin("base", "1.0.0"));
  const first = await release(plugin("lib", "1.0.0", ["base@somewhere-else"]));
  expect(await served()).toEqual(["app 1.0.0", "base 1.0.0", "lib 1.0.0"]);
  const { plugins } = await client.json("marketplace.json");
  expect(plugins.map(({ dependencies }) => dependencies)).toEqual([["lib"], undefined, ["base"]]);
  const files = unzipped(await client.bytes(plugins[0].source.url.replace(/.*\/bundles\//, "bundles/")));
  expect(files[".claude-plugin/plugin.json"]).not.toContain("dependencies");

  const second = await release(plugin("lib", "1.1.0"));
  await release(plugin("lib", "2.0.0"));
  expect(await served()).toEqual(["app 1.0.0", "lib 1.1.0"]);
  expect(await versionsIn(team, SET)).toEqual({ app: "1.0.0", lib: "1.1.0" });
  expect((await versionsIn(team, ALL)).app).toBe("acme/app needs lib ^1, but acme/lib is at 2.0.0 here.");

  await reviewer.revoke(second);
  const { team: slug, name, version } = first;
  const effect = await reviewer.does(previewEffect, {
    decision: "revoke",
    params: { team: slug, name, version },
  });
  expect(effectLines(effect)).toEqual(
    expect.arrayContaining(["acme/app in acme/set:", "acme/app needs lib ^1, which was recalled."]),
  );
  await reviewer.revoke(first);
  expect(await served()).toEqual([]);
  expect(await versionsIn(team, SET)).toEqual({ app: "acme/app needs lib ^1, which was recalled." });

  const lib = await reviewer.does(({ hub, actor }) => findPackage(hub.db, actor, first, "package.read"));
  expect(await dependentsOf(team.hub.db, lib.id)).toMatchObject([{ pkg: { name: "app" }, range: "^1" }]);
  expect((await reader.does(describeNeeds, app)).needs).toMatchObject([{ problem: { kind: "recalled" } }]);
  expect((await reader.does(describeNeeds, first)).neededBy).toMatchObject([{ name: "app" }]);
});

test("a publisher is told what is missing, hidden or a circle, and the last good version stays", async () => {
  const team = await aTeam();
  const { release, publisher, reviewer } = team;
  const other = await addTeam(team, "other");
  const secret = await other.release(plugin("secret", "1.0.0"));
  await release(plugin("egg", "1.0.0"));
  await release(plugin("hen", "1.0.0", ["egg"]));
  const egg = await publisher.submit(
    "acme",
    plugin("egg", "2.0.0", ["hen", "nothing", "secret@other-all", 7]),
  );
  expect(egg.findings.map(({ line, message }) => `${line} ${message}`)).toEqual([
    expect.stringMatching(/^5 .* circle: acme\/egg → acme\/hen → acme\/egg\.$/),
    expect.stringMatching(/^6 .* nothing\. It is not on this hub, or you may not see it\.$/),
    expect.stringMatching(/^7 .* secret\. It is not on this hub, or you may not see it\.$/),
    "8 This dependency does not name a plugin, so it is ignored.",
  ]);
  await reviewer.approve(egg);
  expect(await versionsIn(team, ALL)).toEqual({ egg: "1.0.0", hen: "1.0.0" });

  await release(plugin("spy", "1.0.0", ["secret@other-all"]));
  expect((await versionsIn(team, ALL)).spy).toContain("not everyone here may see it");
  await other.owner.does(changePackage, secret, { visibility: "hub" });
  expect(await versionsIn(team, ALL)).toMatchObject({ spy: "1.0.0", secret: "1.0.0" });
});

test("a harness from which a dependency is withheld stays at a version that does without it", async () => {
  const { release, reader } = await aTeam();
  await release(
    plugin("guard", "1.0.0", undefined, {
      "hooks/hooks.json": JSON.stringify(GUARD["hooks/hooks.json"]),
      "hooks/guard.sh": GUARD["hooks/guard.sh"],
    }),
  );
  await release(plugin("app", "1.0.0"));
  await release(plugin("app", "2.0.0", ["guard"]));
  const packages = [{ team: "acme", name: "app", targets: ["claude", "zed"] }];
  const [app] = (await reader.does(resolveInstall, { packages, allowEarlier: true })).packages;
  expect(app).toMatchObject({
    version: "2.0.0",
    bundles: { zed: { earlier: { version: "1.0.0", because: { code: "dependency_unmet" } } } },
    needs: [{ name: "guard", bundles: { zed: { problem: { code: "losses_not_accepted" } } } }],
  });
  expect(app.bundles.claude.earlier).toBeUndefined();
});
