import { appendFileSync, readdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { changeTeam } from "@/lib/services/identity/teams/teams";
import { getVersion } from "@/lib/services/packages/read";
import { changePackage } from "@/lib/services/review/change-package";
import { folderOf } from "@/test/folders";
import { addTeam } from "@/test/hub";
import { installed } from "@/test/install-roots";
import { aClaudePlugin, skillText } from "@/test/packages";
import { openWorld, unique } from "../access/world";
import { aDeveloper } from "./developer";

let world;
beforeAll(async () => {
  world = await openWorld();
}, 600_000);
afterAll(() => world?.close());

function ok(result) {
  expect(result, result.stdout + result.stderr).toMatchObject({ code: 0 });
  return result;
}

const skill = (name, body = "First.\n\nSecond.\n\nThird.") => ({
  [`skills/${name}/SKILL.md`]: skillText(name, { body }),
});
const reviewer = (body) => `---\nname: reviewer\ndescription: Reviews a change.\n---\n${body}\n`;
const asText = (files) =>
  Object.fromEntries(
    Object.entries(files).map(([path, content]) => [
      path,
      typeof content === "string" ? content : JSON.stringify(content),
    ]),
  );

async function aPlugin(files, manifest = {}) {
  const name = unique("kit");
  const release = (version, more) => world.release(asText(aClaudePlugin(name, more, manifest)), { version });
  await release("1.0.0", files);
  return { name, id: `acme/${name}`, release };
}

const edit = (me, path, from, to) => writeFileSync(join(me.root, path), me.text(path).replace(from, to));
const lead = () => aDeveloper(world, { person: world.owner, scopes: ["review", "manage"] });

test("namesakes get prefixes that references follow, and the user's own file keeps its name", async () => {
  const uses = (text) => ({
    ...skill("check", `${text} Ask the \`reviewer\` agent.`),
    "agents/reviewer.md": reviewer(text),
  });
  const [a, b] = [await aPlugin(uses("One.")), await aPlugin(uses("Two."))];
  const me = await aDeveloper(world, { files: { ".claude/agents/reviewer.md": reviewer("Mine.") } });
  const before = installed(me.root);
  ok(await me.run(`add ${a.id} ${b.id} --target claude,codex,opencode --yes`));
  expect(me.text(".claude/agents/reviewer.md")).toContain("Mine.");
  expect(readdirSync(join(me.root, ".claude/agents")).sort()).toEqual(
    [`${a.name}-reviewer.md`, `${b.name}-reviewer.md`, "reviewer.md"].sort(),
  );
  const [first, second] = [a.name, b.name].sort();
  expect(me.text(".claude/skills/check/SKILL.md")).toContain(`\`${first}-reviewer\``);
  expect(me.text(`.claude/skills/${second}-check/SKILL.md`)).toContain(`\`${second}-reviewer\``);
  expect(ok(await me.run("install --frozen --json")).json()).toMatchObject({ status: "current" });
  ok(await me.run(`remove ${a.id} ${b.id} --yes`));
  expect(installed(me.root)).toEqual(before);
});

test("what Codex saves under our server is no edit, survives an update, and does not shield a recall", async () => {
  const server = (version) => ({
    ".mcp.json": { mcpServers: { notes: { command: "notes-server", args: [version] } } },
  });
  const [{ id, release }, me] = [await aPlugin(server("1")), await aDeveloper(world)];
  ok(await me.run(`add ${id} --target codex --yes`));
  appendFileSync(
    join(me.root, ".codex/config.toml"),
    '\n[mcp_servers.notes.tools.read]\napproval_mode = "approve"\n',
  );
  await release("1.1.0", server("2"));
  ok(await me.run("update --yes"));
  expect(me.text(".codex/config.toml")).toMatch(/"2"[\s\S]*approval_mode/);
  ok(await (await lead()).run(["recall", `${id}@*`, "--reason", "Leaks notes.", "--yes"]));
  await me.run("sync --yes");
  expect(installed(me.root)[".codex/config.toml"] ?? "").not.toContain("notes");
});

test("a dependency is installed with what needs it", async () => {
  const base = await aPlugin(skill("base"));
  const [top, me] = [await aPlugin(skill("top"), { dependencies: [base.name] }), await aDeveloper(world)];
  ok(await me.run(`add ${top.id} --target claude --yes`));
  expect(readdirSync(join(me.root, ".claude/skills")).sort()).toEqual(["base", "top"]);
  ok(await me.run(`remove ${top.id} --yes`));
  expect(installed(me.root)).toEqual({});
});

test("add --user follows a link into a folder of dotfiles, with consent", async () => {
  const [{ id }, me, dotfiles] = [await aPlugin(skill("notes")), await aDeveloper(world), folderOf()];
  symlinkSync(dotfiles, join(me.home, ".claude"));
  const { stdout, stderr } = await me.run(`add ${id} --user --target claude`);
  expect([stdout + stderr, readdirSync(dotfiles)]).toEqual([
    expect.stringContaining("where a link in your home folder leads"),
    [],
  ]);
  ok(await me.run(`add ${id} --user --target claude --yes`));
  expect(readdirSync(join(dotfiles, "skills"))).toEqual(["notes"]);
});

describe("local edits", () => {
  const PATH = ".claude/skills/notes/SKILL.md";
  async function approve(name, version) {
    const ref = { team: "acme", name, version };
    await world.reviewer.approve({ ...ref, digest: (await world.reviewer.does(getVersion, ref)).digest });
  }
  async function edited(person) {
    const [plugin, me] = [
      await aPlugin(skill("notes")),
      await aDeveloper(world, { person, scopes: ["publish"] }),
    ];
    ok(await me.run(`add ${plugin.id} --target claude --yes`));
    edit(me, PATH, "First.", "First, and better.");
    return { ...plugin, me };
  }

  test("edit, propose, approve and update leave a clean project", async () => {
    const { id, name, me } = await edited(world.publisher);
    expect(ok(await me.run("status")).stdout).toMatch(new RegExp(`${id}.*edited`));
    expect((await me.run("diff")).stdout).toContain("+First, and better.");
    const { version } = ok(await me.run(`propose ${id} --yes --json`)).json();
    expect(ok(await me.run(`propose ${id} --yes --json`)).json()).toMatchObject({ outcome: "unchanged" });
    await approve(name, version);
    expect(ok(await me.run("list")).stdout).toContain(version);
    ok(await me.run("update --yes"));
    expect(me.text(PATH)).toContain("First, and better.");
    expect(ok(await me.run("list")).stdout).not.toContain("edited");
    expect(ok(await me.run("sync --check --json")).json()).toMatchObject({ status: "current" });
  });

  test("a proposal from an old version is merged, or shows its conflict", async () => {
    const { id, name, me, release } = await edited(world.publisher);
    await release("1.1.0", skill("notes", "First.\n\nSecond.\n\nThird, and newer."));
    const merged = ok(await me.run(`propose ${id} --yes --json`)).json();
    await approve(name, merged.version);
    const other = await aDeveloper(world);
    ok(await other.run(`add ${id} --target claude`));
    expect(other.text(PATH)).toMatch(/First, and better[\s\S]*Third, and newer/);
    edit(me, PATH, "Third.", "Third, my way.");
    expect(await me.run(`propose ${id} --yes`)).toMatchObject({
      stderr: expect.stringContaining("skills/notes/SKILL.md"),
    });
  });

  test("a reader's proposal reaches the publishers, and makes no version", async () => {
    const { id, name, me } = await edited(world.reader);
    expect(ok(await me.run(`propose ${id} --yes --json`)).json()).toMatchObject({ outcome: "sent" });
    const rows = await world.sql`select f.patch from versions v join packages p on p.id = v.package_id
      left join feedback f on f.version_id = v.id where p.name = ${name}`;
    expect([...rows]).toEqual([{ patch: expect.stringContaining("+First, and better.") }]);
  });

  test("publishing an installed skill's folder makes a version of its package", async () => {
    const { id, me } = await edited(world.publisher);
    expect(ok(await me.run(["publish", join(me.root, ".claude/skills/notes")])).stdout).toContain(
      `Submitted ${id}@1.0.1`,
    );
  });
});

test("a lead makes, fills, promotes and connects collections from a terminal", async () => {
  const [{ id }, me] = [await aPlugin(skill("notes")), await lead()];
  const [trial, all] = [`acme/${unique("trial")}`, `acme/${unique("all")}`];
  for (const collection of [trial, all]) ok(await me.run(`collection create ${collection} --json`));
  ok(await me.run(`collection add ${trial} ${id} --yes --json`));
  ok(await me.run(`collection promote ${trial} ${all} --yes --json`));
  expect(ok(await me.run(`collection show ${all}`)).stdout).toContain(id);
  const connect = async () => ok(await me.run(`connect ${all} --target claude`)).stdout;
  expect(await connect()).toContain("marketplace");
  await world.owner.does(changeTeam, "acme", { countUses: true });
  expect(await connect()).toContain("To count uses");
  expect((await me.run(`collection add ${all} acme/lnit --yes`)).stderr).toContain("the package acme/lnit");
  ok(await me.run(`collection remove ${all} ${id} --yes`));
  expect((await me.run(`collection remove ${all} ${id} --yes`)).stderr).toContain(`has no entry for ${id}`);
  expect(ok(await me.run(`collection show ${all}`)).stdout).not.toContain(id);
});

test("install --frozen gives the same bytes after a package's rename and move, and its team's rename", async () => {
  const [from, to] = [await addTeam(world, unique("from")), await addTeam(world, unique("to"))];
  const pkg = await from.release(asText(aClaudePlugin("kit", skill("notes"))));
  const developer = (files) => aDeveloper(world, { files, person: from.reader, scopes: ["read"] });
  const me = await developer({});
  ok(await me.run(`add ${from.slug}/kit --target claude,codex`));
  await world.admin.does(changePackage, pkg, { team: to.slug, name: "renamed" });
  await from.owner.does(changeTeam, from.slug, { slug: unique("renamed") });
  const clone = await developer(
    Object.fromEntries(
      [".agents/skillcrib.json", ".agents/skillcrib.lock.json"].map((path) => [path, me.text(path)]),
    ),
  );
  ok(await clone.run("install --frozen"));
  expect(installed(clone.root)).toEqual(installed(me.root));
  expect(ok(await me.run("update --json")).json()).toMatchObject({ changes: [] });
});
