import { expect, test } from "vitest";
import { bundles, versions } from "@/db/schema/packages";
import { getVersion } from "@/lib/services/packages/read";
import { changePackage } from "@/lib/services/review/change-package";
import { ALL, aServedTeam, pluginNamed, unzipped } from "@/test/delivery";
import { hookedPlugin } from "@/test/hooked";
import { addTeam, skillNamed } from "@/test/hub";
import { listFiles } from "../browse-files";
import { createCollection } from "../collections/create";
import { describeCollection } from "../collections/describe";
import { setEntry } from "../collections/edit";
import { downloadBundle } from "../download";
import { listHeldBundles, releaseHeldBundles } from "../held";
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

const manualSkill = (name) => ({
  [`skills/${name}/SKILL.md`]: `---\nname: ${name}\ndescription: Helps.\ndisable-model-invocation: true\n---\nDo it.\n`,
  [`skills/${name}/notes.md`]: "Notes.",
});
const KIT = pluginNamed("kit", { lint: "Lint.", test: "Test." }, manualSkill("deploy"));

test("a skill that would lose its own restriction waits alone, until that is accepted", async () => {
  const { release, reviewer, client } = await aServedTeam();
  const released = await release(KIT);
  expect(await client.skillNames()).toEqual(["lint", "test"]);
  const skillFiles = async () =>
    (await client.clone("gemini")).files.filter((path) => /^skills\/[^/]+\/SKILL\.md$/.test(path));
  expect(await skillFiles()).toHaveLength(2);

  await reviewer.approve(released, { acceptLosses: ["gemini"] });
  expect(await skillFiles()).toHaveLength(3);
  expect(await client.skillNames()).toEqual(["lint", "test"]);
});

test("a range keeps the newest version that is not withheld, and a pin does not", async () => {
  const { release, reviewer, reader, client, subscribe } = await aServedTeam();
  const older = await release(pluginNamed("kit", { older: "Older." }));
  const old = await release(pluginNamed("kit", { old: "Old." }));
  const guarded = await release(hookedPlugin({ name: "kit" }));
  const pinned = await reviewer.does(createCollection, { team: "acme", name: "pinned" });
  await reviewer.does(setEntry, pinned, guarded, { pin: guarded.version });

  expect(await client.skillNames()).toEqual(["old"]);
  expect(await (await subscribe(reader, pinned)).skillNames()).toEqual([]);
  const [{ bundles: listed }] = (await client.json("plugins/index.json")).plugins;
  expect([listed.claude.version, listed.skills.version]).toEqual([guarded.version, old.version]);
  await reviewer.revoke(old);
  expect(await client.skillNames()).toEqual(["older"]);
  await reviewer.revoke(older);
  expect(await client.skillNames()).toEqual([]);
});

test("a harness gets the package's own files for it, though they lack its guard", async () => {
  const { release, reader } = await aServedTeam();
  const ownManifest = {
    ".codex-plugin/plugin.json": JSON.stringify({ name: "guard", skills: "./skills/", hooks: { hooks: {} } }),
  };
  const released = await release(hookedPlugin({ files: ownManifest }));

  const { compatibility } = await reader.does(getVersion, released);
  const codex = compatibility.find(({ target, form }) => target === "codex" && form === "plugin");
  expect(codex.notes).toContainEqual(expect.objectContaining({ weakens: true, ownFiles: true }));
  expect(codex).toMatchObject({ withheld: null, unaccepted: [] });
  expect(await codeOf(reader.does(downloadBundle, released, "codex"))).toBe("delivered");
  expect(await codeOf(reader.does(downloadBundle, released, "skills"))).toBe("losses_not_accepted");
});

test("held versions and bundles come page by page, and whole without a limit", async () => {
  const { hub, sql, release, reviewer, runJobs } = await aServedTeam();
  for (const name of ["one", "two"]) {
    await release(pluginNamed(name, { lint: "Lint." }, manualSkill("deploy")));
  }
  await runJobs();
  await hub.db.update(versions).set({ heldByUpgrade: true });
  await sql`insert into bundles select (jsonb_populate_record(b, jsonb_build_object(
    'id', gen_random_uuid(), 'status', 'held', 'digest', (select digest from versions where id = b.version_id)))).*
    from bundles b where target = 'codex'`;

  const whole = await reviewer.does(listHeldBundles);
  expect(whole).toMatchObject({ items: { length: 4 }, nextCursor: null });
  for (const limit of [1, 2, 3]) {
    const paged = [];
    for (let cursor = "0"; cursor; ) {
      const page = await reviewer.does(listHeldBundles, { cursor, limit });
      expect(page.items.length).toBeLessThanOrEqual(limit);
      paged.push(...page.items);
      cursor = page.nextCursor;
    }
    expect(paged).toEqual(whole.items);
  }
});

test("what earlier rules withheld stays so until it is released, which accepts no loss", async () => {
  const { hub, release, reviewer, reader, client } = await aServedTeam();
  await release(pluginNamed("kit", { old: "Old." }));
  const { version } = await release(KIT);
  await hub.db.update(versions).set({ heldByUpgrade: true });
  expect(await client.skillNames()).toEqual([]);
  expect((await reader.does(listHeldBundles)).items).toEqual([]);

  const { items } = await reviewer.does(listHeldBundles);
  expect(items).toMatchObject([{ name: "kit", version }]);
  expect(items[0].changes).toContainEqual(
    expect.objectContaining({
      before: null,
      gained: ["skill:lint", "skill:test"],
      waiting: ["skill:deploy"],
    }),
  );
  const ids = items.map(({ id }) => id);
  await expect(reader.does(releaseHeldBundles, { ids })).rejects.toMatchObject({ code: "forbidden" });
  await reviewer.does(releaseHeldBundles, { ids });
  expect(await client.skillNames()).toEqual(["lint", "test"]);
  expect((await reviewer.does(listHeldBundles)).items).toEqual([]);
  await expect(reviewer.does(releaseHeldBundles, { ids })).rejects.toMatchObject({ code: "not_found" });
});

test("only the package's reviewers leave out a guard, and it comes back when its script changes", async () => {
  const world = await aServedTeam();
  const { release, reviewer, reader, subscribe } = world;
  const released = await release(hookedPlugin());
  const { components } = await reader.does(getVersion, released);
  const except = components.filter(({ kind }) => kind === "hook").map(({ name }) => `hook:${name}`);
  const lean = await reviewer.does(createCollection, { team: "acme", name: "lean" });
  await reviewer.does(setEntry, lean, released, { except });
  const client = await subscribe(reader, lean);
  const hasGuard = async () => {
    const [{ bundles: listed }] = (await client.json("plugins/index.json")).plugins;
    return Object.values(unzipped(await client.bytes(listed.claude.url))).some((text) =>
      text.includes("PreToolUse"),
    );
  };

  expect(await hasGuard()).toBe(false);
  await release(hookedPlugin({ files: { "README.md": "More." } }));
  expect(await hasGuard()).toBe(false);
  await release(hookedPlugin({ host: "other.example.com" }));
  expect(await hasGuard()).toBe(true);

  await reviewer.does(changePackage, released, { visibility: "hub" });
  const other = await addTeam(world, "other");
  const theirs = await other.reviewer.does(createCollection, { team: "other", name: "lean" });
  expect(await codeOf(other.reviewer.does(setEntry, theirs, released, { except }))).toBe("needs_reviewer");
});
