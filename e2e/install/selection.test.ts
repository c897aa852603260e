import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { GUARDED_PLUGIN } from "@/test/client";
import { pluginNamed } from "@/test/delivery";
import { addTeam, skillNamed } from "@/test/hub";
import { installed, snapshot } from "@/test/install-roots";
import { openWorld, unique } from "../access/world";
import { aDeveloper } from "./developer";

const [MANIFEST, LOCKFILE] = [".agents/skillcrib.json", ".agents/skillcrib.lock.json"];
const GUARD = Object.fromEntries(
  ["hooks/hooks.json", "guard.sh"].map((path) => [path, GUARDED_PLUGIN[path]]),
);
const SKILLS = { pdf: "First use the `docx` skill: see ../docx/SKILL.md.", docx: "Write.", xlsx: "Count." };

let world;
beforeAll(async () => {
  world = await openWorld();
}, 600_000);
afterAll(() => world?.close());

function ok(result) {
  expect(result, result.stderr).toMatchObject({ code: 0 });
  return result;
}

const lastLine = ({ stdout }) => stdout.trim().split("\n").at(-1);
const skillsOf = (me, folder = ".claude/skills") =>
  Object.keys(installed(me.root))
    .filter((path) => path.startsWith(folder))
    .flatMap((path) => /([^/]+)\/SKILL\.md$/.exec(path)?.[1] ?? [])
    .sort();
const cloneOf = (me) =>
  aDeveloper(world, { files: { [MANIFEST]: me.text(MANIFEST), [LOCKFILE]: me.text(LOCKFILE) } });

async function aPlugin(skills = SKILLS, more = {}) {
  const name = unique("plugin");
  const release = (version, skills, more) => world.release(pluginNamed(name, skills, more), { version });
  return { id: `acme/${name}`, release, first: await release("1.0.0", skills, more) };
}

test("a selection is pinned, reaches a clone, survives update, and can be changed and cleared", async () => {
  const [{ id, release }, me] = [await aPlugin(), await aDeveloper(world)];
  const added = ok(await me.run(`add ${id} --target claude --only xlsx,skill:pdf`));
  expect(added.stderr).toContain(`skill:pdf of ${id} refers to skill:docx, which is left out.`);
  expect(skillsOf(me)).toEqual(["pdf", "xlsx"]);
  for (const path of [MANIFEST, LOCKFILE])
    expect(me.json(path).packages[id].only).toEqual(["skill:pdf", "skill:xlsx"]);
  const clone = await cloneOf(me);
  ok(await clone.run("install --frozen"));
  expect(installed(clone.root)).toEqual(installed(me.root));

  await release("1.1.0", { pdf: "Newer.", docx: "Write.", pptx: "Show." });
  for (const line of ["update", `add ${id}`])
    expect(ok(await me.run(line)).stderr).toContain("no longer has skill:xlsx");
  expect([skillsOf(me), me.text(".claude/skills/pdf/SKILL.md")]).toEqual([
    ["pdf"],
    expect.stringContaining("Newer."),
  ]);

  writeFileSync(join(clone.root, MANIFEST), clone.text(MANIFEST).replace("skill:pdf", "docx"));
  expect(await clone.run("install --frozen")).toMatchObject({ code: 2 });
  ok(await clone.run("install"));
  expect(skillsOf(clone)).toEqual(["docx", "xlsx"]);
  ok(await clone.run("install --frozen"));

  ok(await me.run(`add ${id} --except pdf`));
  expect(skillsOf(me)).toEqual(["docx", "pptx"]);
  ok(await me.run(`add ${id} --all`));
  const plain = await aDeveloper(world);
  ok(await plain.run(`add ${id} --target claude`));
  expect(installed(me.root)).toEqual(installed(plain.root));
  expect(me.text(LOCKFILE)).toBe(plain.text(LOCKFILE));
  expect(Object.keys(me.json(LOCKFILE).packages[id])).toEqual(["requested", "version", "digest", "bundles"]);
}, 120_000);

test("a selection that cannot be meant is refused, and nothing is written", async () => {
  const { id } = await aPlugin(SKILLS, {
    "agents/pdf.md": "---\nname: pdf\ndescription: Reads.\n---\nRead.\n",
  });
  const me = await aDeveloper(world);
  for (const [words, mention] of [
    ["--only pdff", /has no pdff\. It has: .*skill:docx/],
    ["--except skill:gone", /has no skill:gone/],
    ["--only pdf", /can mean \w+:pdf or \w+:pdf/],
    ["acme/lint --only docx", /for one package/],
    ["--collection --only docx", /chooses its own components/],
    ["--all --only docx", /cannot be used with/],
  ]) {
    const stderr = expect.stringMatching(mention);
    expect(await me.run(`add ${id} ${words} --target claude`)).toMatchObject({ code: 2, stderr });
  }
  expect(snapshot(me.root)).toEqual({});
}, 120_000);

test("a guard comes with every selection, unless a reviewer leaves it out, which is audited", async () => {
  const [{ id, release }, me] = [await aPlugin(SKILLS, GUARD), await aDeveloper(world)];
  const { stdout } = ok(await me.run(`add ${id} --target claude --only docx --yes`));
  const [, guard] = /also brings (hook:.+): guards and rules/.exec(stdout);
  expect(me.text(".claude/settings.json")).toContain("guard.sh");
  const audited = () =>
    world.sql`select details from audit_events where action = 'package.restrictions_left_out'`;

  const [add, before] = [["add", id, "--target", "claude", "--except", guard], installed(me.root)];
  expect(await me.run(add)).toMatchObject({ code: 2, stderr: expect.stringContaining("a reviewer of acme") });
  expect(installed(me.root)).toEqual(before);
  expect(await audited()).toHaveLength(0);

  const reviewer = await aDeveloper(world, { person: world.reviewer });
  ok(await reviewer.run(add));
  ok(await reviewer.run("outdated"));
  expect(Object.keys(installed(reviewer.root))).not.toContain(".claude/settings.json");
  expect([...(await audited())]).toMatchObject([{ details: { version: "1.0.0", waived: [guard] } }]);

  const clone = await cloneOf(reviewer);
  for (const line of ["install --frozen", "update"]) ok(await clone.run(line));
  await release("1.1.0", { docx: "Newer." }, GUARD);
  expect(await clone.run("update")).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("stays as it is pinned"),
  });
  expect(installed(clone.root)).toEqual(installed(reviewer.root));
}, 120_000);

test("a hub that ignores the lists installs nothing", async () => {
  const { id } = await aPlugin();
  const older = createServer(async (request, response) => {
    const { packages, ...rest } = await json(request);
    const body = JSON.stringify({
      ...rest,
      packages: packages.map((each) => ({ ...each, only: undefined })),
    });
    const headers = { authorization: request.headers.authorization };
    response.end(await (await fetch(world.url + request.url, { method: "POST", headers, body })).text());
  });
  await once(older.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => older.close());
  const me = await aDeveloper(world, { url: `http://127.0.0.1:${older.address().port}` });
  const stderr = expect.stringContaining("too old");
  expect(await me.run(`add ${id} --target claude --only pdf`)).toMatchObject({ code: 2, stderr });
  expect(snapshot(me.root)).toEqual({});
}, 120_000);

test("a harness stays at the last version that it may have, until that is recalled or the loss accepted", async () => {
  const [{ id, release, first }, me] = [await aPlugin({ pdf: "Old." }), await aDeveloper(world)];
  ok(await me.run(`add ${id} --target claude,zed`));
  const second = await release("1.1.0", { pdf: "New." }, GUARD);
  expect((await me.run("outdated")).stdout).toContain("Zed stays at 1.0.0");
  expect(ok(await me.run("update --yes")).stderr).toContain("Zed stays at 1.0.0");
  expect(me.text(".claude/skills/pdf/SKILL.md")).toContain("New.");
  expect(me.text(".agents/skills/pdf/SKILL.md")).toContain("Old.");
  ok(await me.run("outdated"));
  const clone = await cloneOf(me);
  ok(await clone.run("install --frozen --yes"));
  expect(installed(clone.root)).toEqual(installed(me.root));
  ok(await clone.run(`remove ${id} --target zed`));
  expect(clone.text(LOCKFILE)).not.toContain("earlier");

  const sharing = await aDeveloper(world);
  expect(ok(await sharing.run(`add ${id} --target codex,zed --yes`)).stderr).toContain(
    "stay at 1.0.0 for both",
  );
  expect(sharing.text(".agents/skills/pdf/SKILL.md")).toContain("Old.");

  await world.reviewer.revoke(first);
  expect(ok(await me.run("sync --unattended")).stderr).toContain("1.0.0 was revoked");
  expect([skillsOf(me), skillsOf(me, ".agents")]).toEqual([["pdf"], []]);

  await world.reviewer.approve(second, { acceptLosses: true });
  expect(await me.run("outdated")).toMatchObject({
    code: 1,
    stdout: expect.stringContaining("Zed would get 1.1.0"),
  });
  ok(await me.run("update"));
  expect(me.text(".agents/skills/pdf/SKILL.md")).toContain("New.");
}, 120_000);

test("components that wait for a reviewer are named, and the rest arrives", async () => {
  const manual = "---\nname: ship\ndescription: Ships.\ndisable-model-invocation: true\n---\nShip.\n";
  const [{ id }, me] = [
    await aPlugin({ pdf: "Read." }, { "skills/ship/SKILL.md": manual }),
    await aDeveloper(world),
  ];
  const result = await me.run(`add ${id} --target amp`);
  expect(result).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("without skill:ship, until a reviewer"),
  });
  expect(lastLine(result)).toContain(`part of ${id} for Amp`);
  expect(skillsOf(me, ".")).toEqual(["pdf"]);
  ok(await me.run(`add ${id} --except ship`));
}, 120_000);

test("where one of several packages is withheld, the rest arrives, and the exit code and last line say so", async () => {
  const team = await addTeam(world, unique("team"));
  await team.release(skillNamed("lint"));
  await team.release(GUARDED_PLUGIN);
  for (const names of [`--collection ${team.slug}/all`, `${team.slug}/guarded ${team.slug}/lint`]) {
    const me = await aDeveloper(world, { person: team.reader });
    for (const line of [`add ${names} --target zed`, "update"]) {
      const result = await me.run(line);
      expect([result.code, lastLine(result)]).toEqual([
        1,
        `Not everything was installed. Withheld: ${team.slug}/guarded for Zed. The warnings say why.`,
      ]);
      expect(result.stdout).not.toMatch(/\+ \S+guarded|up to date/);
    }
    expect(skillsOf(me, ".")).toEqual(["lint"]);
    for (const line of ["install --frozen", "sync --unattended"]) ok(await me.run(line));
  }
}, 120_000);
