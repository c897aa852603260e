import { expect, test } from "vitest";
import { getPackage } from "@/lib/services/packages/read";
import { changeHubSettings } from "@/lib/services/platform/settings";
import { changePackage } from "@/lib/services/review/change-package";
import { hookedPlugin, pluginWith } from "@/test/hooked";
import { aTeam, skillNamed } from "@/test/hub";
import { listKeywords } from "./keywords";
import { MAX_HITS } from "./ranking";
import { searchPackages } from "./search";

const described = (name, description) => ({
  [`${name}/SKILL.md`]: `---\nname: ${name}\ndescription: ${description}\n---\nBody\n`,
});
const found = async (ctx, query = {}) => (await searchPackages(ctx, query)).items.map((item) => item.name);

test("an exact name comes first, then names that start with it, hold it, and descriptions", async () => {
  const { release, reader } = await aTeam();
  await release(described("tidy", "Reviews code."));
  for (const name of ["code-review", "review-pr", "review", "unrelated"]) await release(skillNamed(name));
  const ctx = await reader.ctx();
  expect(await found(ctx, { q: "Review" })).toEqual(["review", "review-pr", "code-review", "tidy"]);
  const { nextCursor } = await searchPackages(ctx, { q: "review", limit: 3 });
  expect(await found(ctx, { q: "review", cursor: nextCursor })).toEqual(["tidy"]);
  for (const q of ["%", "_", "'; --", "a & !(", "\\"]) expect(await found(ctx, { q })).toEqual([]);
});

test("pages run on from names through descriptions to text, with each package once", async () => {
  const { release, reader } = await aTeam();
  await release(skillNamed("zebra-a", { body: "A zebra." }));
  for (const name of ["zebra-b", "count", "herd"]) await release(described(name, "Minds each zebra."));
  await release(skillNamed("feed", { body: "Feed the zebra." }));
  const ctx = await reader.ctx();
  for (const limit of [1, 2, 3, 5]) {
    const names = [];
    for (let cursor = "0"; cursor !== null; ) {
      const page = await searchPackages(ctx, { q: "zebra", limit, cursor });
      names.push(...page.items.map((item) => item.name));
      cursor = page.nextCursor;
    }
    expect(names).toEqual(["zebra-a", "zebra-b", "count", "herd", "feed"]);
  }
});

test("readers find approved text only", async () => {
  const { release, publisher, reviewer, reader } = await aTeam();
  const approved = await release(described("lint", "Checks spelling."));
  await publisher.submit("acme", described("lint", "Mentions zebras."));
  await publisher.submit("acme", described("fresh", "Also zebras."));
  expect(await found(await reader.ctx(), { q: "zebras" })).toEqual([]);
  expect(await found(await publisher.ctx(), { q: "zebras" })).toEqual(["fresh"]);
  expect(await found(await reader.ctx(), { q: "spelling" })).toEqual(["lint"]);
  await reviewer.revoke(approved);
  expect(await found(await reader.ctx(), { q: "spelling" })).toEqual([]);
});

test("search lists exactly the packages that each caller may open", async () => {
  const world = await aTeam();
  await world.admin.does(changeHubSettings, { allowPublic: true });
  const all = [];
  for (const visibility of ["team", "hub", "public"]) {
    all.push(
      await world.release(skillNamed(`${visibility}-out`)),
      await world.publisher.submit("acme", skillNamed(`${visibility}-new`)),
    );
    for (const pkg of all.slice(-2)) await world.reviewer.does(changePackage, pkg, { visibility });
  }
  const people = [world.admin, world.publisher, world.reader, world.outsider];
  const counts = [];
  for (const ctx of [...(await Promise.all(people.map((person) => person.ctx()))), world.anonymous]) {
    const opened = await Promise.all(
      all.map((pkg) =>
        getPackage(ctx, pkg).then(
          ({ name }) => [name],
          () => [],
        ),
      ),
    );
    expect((await found(ctx)).sort()).toEqual(opened.flat().sort());
    counts.push(opened.flat().length);
  }
  expect(counts).toEqual([6, 6, 3, 2, 1]);
});

test("a package is public only while an admin allows it", async () => {
  const { release, reviewer, admin, anonymous } = await aTeam();
  const pkg = await release(skillNamed("lint"));
  const publicly = () => reviewer.does(changePackage, pkg, { visibility: "public" });
  await expect(publicly()).rejects.toMatchObject({ code: "public_not_allowed" });
  await admin.does(changeHubSettings, { allowPublic: true });
  await publicly();
  expect(await getPackage(anonymous, pkg)).toMatchObject({ name: "lint" });
  await admin.does(changeHubSettings, { allowPublic: false });
  await expect(getPackage(anonymous, pkg)).rejects.toMatchObject({ code: "unauthenticated" });
});

test.each([
  ["kubernets", "kubernetes-deploy"],
  ["kuberentes deplyo", "kubernetes-deploy"],
  ["kubernetesdeploy", "kubernetes-deploy"],
  ["kube", "kubernetes-deploy"],
  ["acme/kube", "kubernetes-deploy"],
  ["deploying the clusters", "kubernetes-deploy"],
  ["ci/cd", "kubernetes-deploy"],
  ["rollbacks", "kubernetes-deploy"],
  ["代码审查", "shencha"],
  ["审", "shencha"],
  ["检查python", "shencha"],
  ["RESUME", "cv"],
  ["Ошибки", "cv"],
  ["how to", "how-to"],
  ["how", "how-to"],
])("%s finds %s alone", async (q, name) => {
  const { release, reader } = await aTeam();
  const files = {
    "a/SKILL.md":
      "---\nname: kubernetes-deploy\ndescription: Deploys a cluster from CI/CD.\n---\nPlan the rollback.\n",
    "b/SKILL.md": "---\nname: shencha\ndescription: 自动进行代码审查。\n---\n请检查Python文件。\n",
    "c/SKILL.md": "---\nname: cv\ndescription: Polishes a résumé.\n---\nИсправь ошибки, 代码 too.\n",
    "d/SKILL.md": "---\nname: how-to\ndescription: Writes guides.\n---\nBe brief.\n",
  };
  for (const [path, content] of Object.entries(files)) await release({ [path]: content });
  expect(await found(await reader.ctx(), { q })).toEqual([name]);
});

test("a typo in a name ranks above a description, and that above a skill's text", async () => {
  const { release, reader } = await aTeam();
  await release(skillNamed("a", { body: "Mentions the linter." }));
  await release(described("b", "Runs the linter."));
  await release(skillNamed("lintr"));
  await release(pluginWith("bundle", { "skills/linter/SKILL.md": skillNamed("linter")["linter/SKILL.md"] }));
  expect(await found(await reader.ctx(), { q: "linter" })).toEqual(["bundle", "lintr", "b", "a"]);
});

test("facets narrow by kind, verdict and whether it runs code", async () => {
  const { release, reader } = await aTeam();
  await release(skillNamed("plain"));
  await release(hookedPlugin());
  const ctx = await reader.ctx();
  expect(await found(ctx, { kind: "hook" })).toEqual(["guard"]);
  expect(await found(ctx, { runsCode: "0" })).toEqual(["plain"]);
  expect(await found(ctx, { target: "skills" })).toEqual(["guard", "plain"]);
  expect(await found(ctx, { target: "skills", verdict: "adapted" })).toEqual(["plain"]);
  expect(await found(ctx, { team: "other" })).toEqual([]);
});

test("not every word must match, and a result names the component that did", async () => {
  const { release, reader } = await aTeam();
  await release(described("release-notes", "Sums up what changed."));
  await release(
    pluginWith("toolbox", { "skills/tag/SKILL.md": described("tag", "Tags a release.")["tag/SKILL.md"] }),
  );
  const { items } = await reader.does(searchPackages, { q: "generate release notes" });
  expect(items.map(({ name, matched }) => [name, matched])).toEqual([
    ["release-notes", null],
    ["toolbox", { kind: "skill", name: "tag" }],
  ]);
});

test("pages reach every match of a word that is too common to rank in full", async () => {
  const { publisher, sql } = await aTeam();
  const names = Array.from({ length: MAX_HITS + 5 }, (_, at) => `p${at}`);
  await publisher.submit("acme", described("herd", "Minds each zebra."));
  await sql`with copies as (
      insert into packages (team_id, name, released_at)
      select team_id, copy, now() from packages, unnest(${names}::text[]) as copy returning id),
    entries as (insert into search_entries (package_id, everything, kinds, verdicts, runs_code)
      select id, everything, kinds, verdicts, runs_code from copies, search_entries)
    insert into search_parts select id, kind, name, title, about from copies, search_parts`;
  const first = await publisher.does(searchPackages, { q: "zebra", limit: 200 });
  const second = await publisher.does(searchPackages, { q: "zebra", limit: 200, cursor: first.nextCursor });
  expect([...first.items, ...second.items].map(({ name }) => name).sort()).toEqual([...names, "herd"].sort());
});

test("keywords are listed and filter, and results can be sorted by date", async () => {
  const { release, reader, outsider } = await aTeam();
  const tagged = (name, keywords) => ({
    ...skillNamed(name),
    ".claude-plugin/plugin.json": JSON.stringify({ name, keywords }),
  });
  await release(tagged("lint", ["Style", "ci"]));
  await release(tagged("lint-more", ["ci"]));
  const ctx = await reader.ctx();
  expect((await listKeywords(ctx)).items).toEqual([
    { keyword: "ci", packages: 2 },
    { keyword: "style", packages: 1 },
  ]);
  expect((await outsider.does(listKeywords)).items).toEqual([]);
  expect(await found(ctx, { keyword: "Style" })).toEqual(["lint"]);
  expect(await found(ctx, { q: "lint", sort: "date" })).toEqual(["lint-more", "lint"]);
});
