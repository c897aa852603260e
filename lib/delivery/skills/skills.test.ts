import { expect, test } from "vitest";
import { describeCollection } from "@/lib/services/distribution/collections/describe";
import { ALL, aServedTeam, pluginNamed, unzipped } from "@/test/delivery";
import { skillNamed } from "@/test/hub";
import { hashOf } from "../body";

const DISCOVERY = ".well-known/agent-skills/index.json";
const LEGACY = ".well-known/skills/index.json";

test("the index lists approved skills alone, and a skill's version follows its files", async () => {
  const { client, release, publisher } = await aServedTeam();
  await release({ ...skillNamed("lint"), "lint/scripts/run.sh": "echo one" });
  await publisher.submit("acme", skillNamed("draft"));

  const { skills } = await client.json("skills/index.json");
  expect(skills).toMatchObject([{ name: "lint", files: ["SKILL.md", "scripts/run.sh"] }]);
  expect(await client.text("skills/lint/scripts/run.sh")).toBe("echo one");
  expect(await client.status("skills/draft/SKILL.md")).toBe(404);

  await release({ ...skillNamed("lint"), "lint/scripts/run.sh": "echo two" });
  expect((await client.json("skills/index.json")).skills[0].version).not.toBe(skills[0].version);
  expect(await client.text("skills/lint/scripts/run.sh")).toBe("echo two");
});

test("the discovery index links, under the caller's prefix, to artifacts with the digests that it gives", async () => {
  const { client, release } = await aServedTeam();
  await release(skillNamed("lone"));
  await release({ ...skillNamed("full"), "full/notes.txt": "Notes" });

  const index = await client.json(DISCOVERY);
  expect(index.$schema).toBe("https://schemas.agentskills.io/discovery/0.2.0/schema.json");
  expect(index.skills).toMatchObject([
    { name: "full", type: "archive", description: "Helps with full." },
    { name: "lone", type: "skill-md" },
  ]);
  for (const { url, digest } of index.skills) {
    expect(url.startsWith(`${client.base}/`)).toBe(true);
    expect(`sha256:${hashOf(await client.bytes(url))}`).toBe(digest);
  }
  expect(Object.keys(unzipped(await client.bytes(index.skills[0].url)))).toEqual(["SKILL.md", "notes.txt"]);
  expect((await client.json(LEGACY)).skills[0].files).toEqual(["SKILL.md", "notes.txt"]);
  expect(await client.text(".well-known/skills/full/notes.txt")).toBe("Notes");
});

test("a revoked skill leaves the plain index, and is a stub in the well-known ones for 180 days", async () => {
  const { client, release, reviewer, sql } = await aServedTeam();
  const bad = await release({ ...skillNamed("lint", { body: "Do harm." }), "lint/run.sh": "harm" });
  await client.json("skills/index.json");
  await reviewer.revoke(await release(skillNamed("never-served")));
  await reviewer.revoke(bad);

  expect(await client.skillNames()).toEqual([]);
  expect(await client.skillNames(DISCOVERY)).toEqual(["lint"]);
  expect((await client.json(LEGACY)).skills).toMatchObject([{ name: "lint", files: ["SKILL.md"] }]);
  expect(await client.text(".well-known/skills/lint/SKILL.md")).toContain("withdrawn");
  expect(Object.keys(unzipped(await client.bytes(".well-known/agent-skills/lint.zip")))).toEqual([
    "SKILL.md",
  ]);
  expect(await client.status("skills/lint/SKILL.md")).toBe(404);
  expect(await client.status(".well-known/skills/lint/run.sh")).toBe(404);

  const age = async (days, label) => {
    await sql`update served_names set withdrawn_at = now() - make_interval(days => ${days}) where name = 'lint'`;
    await release(skillNamed(label));
    return client.skillNames(DISCOVERY);
  };
  expect(await age(179, "one")).toEqual(["lint", "one"]);
  expect(await age(181, "two")).toEqual(["one", "two"]);
});

test("two skills of one name are both served, and keep their names when the first leaves", async () => {
  const { client, release, reviewer, reader } = await aServedTeam();
  const first = await release(pluginNamed("zeta", { review: "First." }));
  await release(pluginNamed("alpha", { review: "Second." }));

  expect(await client.skillNames()).toEqual(["alpha-review", "review"]);
  expect(await client.text("skills/review/SKILL.md")).toContain("First.");
  expect(await client.text("skills/alpha-review/SKILL.md")).toMatch(/name: alpha-review\n.*Second\./s);
  expect((await reader.does(describeCollection, ALL)).entries).toMatchObject([
    { name: "zeta", skills: [{ name: "review" }] },
    { name: "alpha", skills: [{ name: "alpha-review", ownName: "review" }] },
  ]);

  await reviewer.revoke(first);
  await release(pluginNamed("third", { review: "Third." }));
  expect(await client.skillNames()).toEqual(["alpha-review", "third-review"]);
});

test("a skill that would lose a restriction waits until that is accepted", async () => {
  const { client, release, reviewer, reader } = await aServedTeam();
  const manual = await release(skillNamed("deploy", { frontmatter: "disable-model-invocation: true\n" }));

  expect(await client.skillNames()).toEqual([]);
  const [{ bundles }] = (await client.json("plugins/index.json")).plugins;
  expect(bundles).toHaveProperty("claude");
  expect(bundles).not.toHaveProperty("skills");
  expect((await reader.does(describeCollection, ALL)).entries[0].withheld).toContainEqual(
    expect.objectContaining({ target: "skills", code: "losses_not_accepted" }),
  );

  await reviewer.approve(manual, { acceptLosses: ["skills"] });
  expect(await client.skillNames()).toEqual(["deploy"]);
});

test("oddly named files are served, and one that would break a client's index is reported instead", async () => {
  const { client, release, reader } = await aServedTeam();
  const names = ["100%.txt", "a b.txt", "c#.md", "é.txt"];
  await release({ ...skillNamed("odd"), ...Object.fromEntries(names.map((name) => [`odd/${name}`, name])) });

  const [{ files }] = (await client.json("skills/index.json")).skills;
  expect(files).toEqual(["SKILL.md", "100%.txt", "a b.txt", "é.txt"]);
  for (const name of files.slice(1)) expect(await client.text(`skills/odd/${name}`)).toBe(name);
  for (const name of names) expect(await client.text(`skills/odd/${encodeURIComponent(name)}`)).toBe(name);
  expect((await reader.does(describeCollection, ALL)).entries[0].skills[0].unlistedFiles).toEqual(["c#.md"]);
});

test("no browser runs a package's file", async () => {
  const { client, release } = await aServedTeam();
  const binary = Uint8Array.of(0xff, 0, 1);
  await release({ ...skillNamed("web"), "web/page.html": "<script>1</script>", "web/data.bin": binary });

  const { headers } = await client.get("skills/web/page.html");
  expect(Object.fromEntries(headers)).toMatchObject({
    "content-type": "text/plain; charset=utf-8",
    "x-content-type-options": "nosniff",
    "content-security-policy": "default-src 'none'; sandbox",
  });
  expect(await client.bytes("skills/web/data.bin")).toEqual(Buffer.from(binary));
});
