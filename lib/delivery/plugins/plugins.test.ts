import { expect, test } from "vitest";
import { createCollection } from "@/lib/services/distribution/collections/create";
import { describeCollection } from "@/lib/services/distribution/collections/describe";
import { setEntry } from "@/lib/services/distribution/collections/edit";
import { changePackage } from "@/lib/services/review/change-package";
import { ALL, aServedTeam, clientOf, pluginNamed, unzipped } from "@/test/delivery";
import { addTeam, skillNamed } from "@/test/hub";
import { hashOf } from "../body";

const MANIFEST = ".claude-plugin/plugin.json";

/** Downloads each plugin of `marketplace.json` as Claude Code does, and gives their files by name. */
async function installZips(client) {
  const installed = {};
  for (const { name, version, source } of (await client.json("marketplace.json")).plugins) {
    const zip = await client.bytes(source.url);
    expect(hashOf(zip)).toBe(source.sha256);
    installed[name] = unzipped(zip);
    expect(JSON.parse(installed[name][MANIFEST])).toMatchObject({ name, version });
  }
  return installed;
}

function failRendering(hub, shouldFail) {
  const { runTask } = hub;
  hub.runTask = async (task, input) => {
    if (task === "renderBundles" && shouldFail(input)) throw new Error("The exporter broke.");
    return runTask(task, input);
  };
}

test("the plugin index links each bundle under the caller's own prefix", async () => {
  const { client, release, origin, reader } = await aServedTeam();
  const { digest } = await release(skillNamed("lint"));
  const named = clientOf(`${origin}/c/acme/all`, { authorization: `Bearer ${await reader.token()}` });

  for (const caller of [client, named]) {
    const { plugins } = await caller.json("plugins/index.json");
    expect(plugins).toMatchObject([{ team: "acme", name: "lint", version: "0.1.0", digest }]);
    expect(Object.keys(plugins[0].bundles)).toEqual(
      expect.arrayContaining(["claude", "agent-plugins", "skills"]),
    );
    for (const bundle of Object.values(plugins[0].bundles)) {
      expect(bundle.url.startsWith(`${caller.base}/bundles/acme/lint/`)).toBe(true);
      expect(hashOf(await caller.bytes(bundle.url))).toBe(bundle.sha256);
      expect(await caller.status(`bundles/acme/lint/${bundle.digest}.zip`)).toBe(200);
    }
  }
});

test("a bundle is served only while the collection delivers it, and only under its own package", async () => {
  const { client, release, reviewer, publisher } = await aServedTeam();
  const urlNow = async () => (await client.json("plugins/index.json")).plugins[0].bundles.claude.url;
  await release(skillNamed("lint", { body: "One." }));
  await release(skillNamed("other"));
  const first = await urlNow();
  const bad = await release(skillNamed("lint", { body: "Two." }));
  const second = await urlNow();
  const pending = await publisher.submit("acme", skillNamed("lint", { body: "Three." }));
  expect([await client.status(first), await client.status(second)]).toEqual([404, 200]);

  await reviewer.revoke(bad);
  expect([await client.status(first), await client.status(second)]).toEqual([200, 404]);
  expect(await client.status(first.replace("/lint/", "/other/"))).toBe(404);
  expect(await client.status(`bundles/acme/lint/${pending.digest}.zip`)).toBe(404);
  expect(await client.status("bundles/acme/lint/%00.zip")).toBe(404);
});

test("two plugins of one name are both installable, and a withdrawn one is emptied", async () => {
  const world = await aServedTeam();
  const { reviewer, release, subscribe } = world;
  const beta = await addTeam(world, "beta");
  const ours = await release(pluginNamed("tools", { a: "Ours." }));
  const theirs = await beta.release(pluginNamed("tools", { b: "Theirs." }));
  await beta.reviewer.does(changePackage, theirs, { visibility: "hub" });
  const mix = await reviewer.does(createCollection, { team: "acme", name: "mix" });
  for (const pkg of [ours, theirs]) await reviewer.does(setEntry, mix, pkg);
  const client = await subscribe(reviewer, mix);

  const before = await installZips(client);
  expect(before.tools["skills/a/SKILL.md"]).toContain("Ours.");
  expect(before["beta-tools"]["skills/b/SKILL.md"]).toContain("Theirs.");
  expect((await (await client.clone("claude")).json(`plugins/beta-tools/${MANIFEST}`)).name).toBe(
    "beta-tools",
  );
  expect((await (await client.clone("agent-plugins/beta/tools")).json("plugin.json")).name).toBe(
    "beta-tools",
  );
  const renamedUrl = (await client.json("marketplace.json")).plugins[0].source.url;

  await beta.reviewer.does(changePackage, theirs, { visibility: "team" });
  expect(Object.keys((await installZips(client))["beta-tools"])).toEqual([MANIFEST]);
  expect((await client.clone("agent-plugins/beta/tools")).files).toEqual(["plugin.json"]);
  expect(await client.status(renamedUrl)).toBe(404);
  expect((await client.json("plugins/index.json")).plugins).toMatchObject([{ team: "acme" }]);

  await beta.reviewer.revoke(theirs, "Not for other teams' eyes.");
  expect(await client.json("receipts/claude/beta-tools.json")).toEqual({ served: null, recalls: [] });
});

test("a package that fails to render is reported, and the catalog still loads", async () => {
  const { client, release, hub, reader } = await aServedTeam();
  failRendering(hub, ({ name }) => name === "broken");
  await release(skillNamed("broken"));
  await release(skillNamed("fine"));

  expect(Object.keys(await installZips(client))).toEqual(["fine"]);
  expect(await client.skillNames()).toEqual(["fine"]);
  expect((await reader.does(describeCollection, ALL)).entries[0].withheld).toContainEqual(
    expect.objectContaining({
      target: "claude",
      code: "render_failed",
      message: expect.stringContaining("broke"),
    }),
  );
});

test("when a new version fails to render, the one before stays until it is revoked", async () => {
  const { client, release, hub, reviewer } = await aServedTeam();
  failRendering(hub, ({ version }) => version === "0.1.1");
  const first = await release(skillNamed("lint", { body: "One." }));
  await installZips(client);
  await client.skillNames();

  await release(skillNamed("lint", { body: "Two." }));
  expect((await installZips(client)).lint["skills/lint/SKILL.md"]).toContain("One.");
  expect(await client.text("skills/lint/SKILL.md")).toContain("One.");
  expect((await reviewer.does(describeCollection, ALL)).entries[0].withheld[0].keeps).toBe("0.1.0");

  await reviewer.revoke(first);
  expect(Object.keys((await installZips(client)).lint)).toEqual([MANIFEST]);
  expect(await client.skillNames()).toEqual([]);
});
