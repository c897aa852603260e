import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { SkillsClient } from "@modelcontextprotocol/client/ext/skills";
import { expect, onTestFinished, test } from "vitest";
import { describeCollection } from "@/lib/services/distribution/collections/describe";
import { revokeKey } from "@/lib/services/distribution/keys/revoke";
import { ALL, aServedTeam, pluginNamed } from "@/test/delivery";
import { skillNamed } from "@/test/hub";

async function connect({ base }, mode = "auto") {
  const mcp = new Client({ name: "test", version: "1.0.0" }, { versionNegotiation: { mode } });
  await mcp.connect(new StreamableHTTPClientTransport(new URL(`${base}/mcp`)));
  onTestFinished(() => mcp.close());
  return mcp;
}

test("the official client lists skills and verifies each of their files", async () => {
  const { client, release } = await aServedTeam();
  const files = {
    "skills/review/a b#.txt": "\uFEFFMarked",
    "skills/review/logo.bin": Uint8Array.of(0xff, 0),
  };
  await release(pluginNamed("one", { review: "First." }, files));
  await release(pluginNamed("two", { review: "Second." }));

  const skillsClient = new SkillsClient(await connect(client));
  const { skills } = await skillsClient.list();
  expect(skills.map(({ uri }) => uri)).toEqual(["skill://review/SKILL.md", "skill://two-review/SKILL.md"]);
  expect(skills[0].resources).toHaveLength(3);
  for (const skill of skills) {
    expect((await skillsClient.get(skill.uri)).skill).toEqual(skill);
    for (const { uri } of skill.resources)
      expect(await skillsClient.read(skill, uri)).toMatchObject({ verified: true });
  }
});

test("the collection names a skill that the extension leaves out, and says why", async () => {
  const { client, release, reader } = await aServedTeam();
  const pages = Array.from({ length: 512 }, (_, n) => [`skills/huge/${n}.md`, "A page."]);
  await release(pluginNamed("kit", { huge: "Do.", small: "Do." }, Object.fromEntries(pages)));

  const { skills } = await new SkillsClient(await connect(client)).list();
  expect(skills.map(({ uri }) => uri)).toEqual(["skill://small/SKILL.md"]);
  expect((await reader.does(describeCollection, ALL)).entries[0].skills).toMatchObject([
    { name: "huge", unlistedOverMcp: "It is larger than the extension allows." },
    { name: "small", unlistedOverMcp: null },
  ]);
});

test("a long listing comes in pages", async () => {
  const { client, release } = await aServedTeam();
  await release(
    pluginNamed("many", Object.fromEntries(Array.from({ length: 120 }, (_, n) => [`s${n}`, "Do."]))),
  );
  expect((await new SkillsClient(await connect(client)).list()).skills).toHaveLength(120);
});

test.for(["legacy", "auto"])(
  "a %s host without the extension searches and reads with tools",
  async (mode) => {
    const { client, release } = await aServedTeam();
    await release({ ...skillNamed("deploy", { body: "Ship it." }), "deploy/steps.md": "Steps." });
    await release(skillNamed("lint"));
    const mcp = await connect(client, mode);
    const call = (name, input) => mcp.callTool({ name, arguments: input });

    expect((await call("search_skills", { query: "Deploy now" })).structuredContent).toEqual({
      skills: [{ name: "deploy", description: "Helps with deploy." }],
      total: 1,
    });
    expect((await call("search_skills", {})).structuredContent.total).toBe(2);
    const [body, listing] = (await call("read_skill", { name: "deploy" })).content;
    expect(body.text).toContain("Ship it.");
    expect(listing.text).toContain("steps.md");
    expect((await call("read_skill", { name: "deploy", path: "steps.md" })).content[0].text).toBe("Steps.");
    expect(await call("read_skill", { name: "deploy", path: "../lint/SKILL.md" })).toMatchObject({
      isError: true,
    });
  },
);

test("a connected client loses a revoked skill, and everything with its key", async () => {
  const { client, release, reviewer, reader } = await aServedTeam();
  const bad = await release(skillNamed("lint"));
  const mcp = await connect(client);
  const uri = "skill://lint/SKILL.md";
  expect((await mcp.readResource({ uri })).contents).toHaveLength(1);

  await reviewer.revoke(bad);
  await expect(mcp.readResource({ uri })).rejects.toThrow();
  await expect(new SkillsClient(mcp).get(uri)).rejects.toMatchObject({ code: -32602 });
  expect(await mcp.callTool({ name: "read_skill", arguments: { name: "lint" } })).toMatchObject({
    isError: true,
  });

  await reader.does(revokeKey, { ...ALL, id: client.key.id });
  await expect(mcp.callTool({ name: "search_skills", arguments: {} })).rejects.toThrow(/invalid_key/);
});

test("no stream stays open, and a body that is not JSON is refused", async () => {
  const { client } = await aServedTeam();
  await expect((await connect(client)).listen({ toolsListChanged: true })).rejects.toThrow(/limit/i);
  expect(await client.status("mcp")).toBe(405);
  const headers = { "content-type": "application/json", accept: "application/json, text/event-stream" };
  expect((await client.get("mcp", { method: "POST", headers, body: "{" })).status).toBe(400);
});
