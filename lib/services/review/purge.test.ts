import { createHash } from "node:crypto";
import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "vitest";
import { hookedPlugin, pluginWith } from "@/test/hooked";
import { addTeam, aTeam, skillNamed } from "@/test/hub";
import { readShown } from "../distribution/browse-files";
import { downloadBundle } from "../distribution/download";
import { listAuditEvents } from "../operations/audit/list";
import { diffFile } from "../packages/diff";
import { recordEvidence } from "../packages/evidence/record";
import { getPackage, getVersion } from "../packages/read";
import { addComment } from "./comments";
import { purgeVersion } from "./purge";

// Made here, so that no scanner finds a token in this repository.
const TOKEN = `ghp_${createHash("sha256").update("a test").digest("base64").replace(/\W/g, "").slice(0, 36)}`;
const reason = { reason: "It holds customer data." };

async function readText(...args) {
  const { bytes, ...entry } = await readShown(...args);
  return { ...entry, text: new TextDecoder().decode(bytes) };
}

async function tablesHolding({ sql }, text) {
  const holding = [];
  for (const { tablename } of await sql`select tablename from pg_tables where schemaname = 'public'`) {
    const rows = await sql`select from ${sql(tablename)} t where strpos(lower(t::text), lower(${text})) > 0`;
    if (rows.length > 0) holding.push(tablename);
  }
  return holding;
}

async function blobsHolding({ dir }, text) {
  const files = (await readdir(dir, { recursive: true, withFileTypes: true })).filter((file) =>
    file.isFile(),
  );
  const contents = await Promise.all(files.map((file) => readFile(join(file.parentPath, file.name), "utf8")));
  return contents.filter((content) => content.includes(text)).length;
}

test("a secret is refused unless marked as an example, which is audited, and is masked wherever shown", async () => {
  const world = await aTeam();
  const { publisher, reviewer, admin } = world;
  const leaky = pluginWith("leaky", {
    ".mcp.json": JSON.stringify({ mcpServers: { code: { command: "serve", args: ["--token", TOKEN] } } }),
  });
  const refusal = await publisher.upload("acme", leaky).catch((error) => error);
  expect(refusal).toMatchObject({ code: "secret_found", message: expect.stringContaining(".mcp.json:1") });
  expect(await blobsHolding(world, TOKEN)).toBe(0);

  const submitted = await publisher.submit("acme", leaky, { exampleSecrets: refusal.details.secrets[0].id });
  await reviewer.does(addComment, submitted, { body: `Is ${TOKEN} real?` });
  await reviewer.approve(submitted, { acceptLosses: true });
  await world.runJobs();
  expect((await admin.does(listAuditEvents, { action: "version.secrets_marked" })).items).toHaveLength(1);

  const shown = [
    refusal.message,
    submitted,
    await reviewer.does(getVersion, submitted),
    await reviewer.does(readText, submitted, ".mcp.json"),
    await reviewer.does(readText, submitted, "mcp.json", "agent-plugins"),
    await reviewer.does(diffFile, submitted, ".mcp.json"),
  ];
  for (const each of shown) expect(JSON.stringify(each)).not.toContain(TOKEN.slice(8));
  expect(await tablesHolding(world, TOKEN.slice(8))).toEqual([]);
});

test("a purge leaves none of a version's own text in any table or blob, and keeps its record", async () => {
  const world = await aTeam();
  const { admin, publisher, reviewer, reader, release } = world;
  await release(hookedPlugin());
  const skill = "---\nname: guard\ndescription: Serves zanzibar.\n---\nFor zanzibar.\n";
  const files = hookedPlugin({ host: "zanzibar.example.com", files: { "skills/guard/SKILL.md": skill } });
  const bad = await release(files, { acceptLosses: true });
  await reviewer.does(addComment, bad, { body: "This names zanzibar." });
  await world.runJobs();
  const { digest: bundleDigest } = await reader.does(downloadBundle, bad, "claude");
  const loaded = { target: "claude", release: "2.0.0", bundleDigest, loaded: true };
  await publisher.does(recordEvidence, bad, { ...loaded, detail: "guard: Serves zanzibar." });
  expect(await tablesHolding(world, "zanzibar")).toEqual(
    expect.arrayContaining(["analyses", "bundles", "comments", "inventory", "notices", "search_entries"]),
  );

  const { stillHeldBy } = await admin.does(purgeVersion, bad, reason);
  expect(await tablesHolding(world, "zanzibar")).toEqual([]);
  expect(await blobsHolding(world, "zanzibar")).toBe(0);
  expect(stillHeldBy).toMatchObject([
    { version: "0.1.0", paths: expect.arrayContaining(["scripts/check.sh"]) },
  ]);

  expect(await admin.does(getVersion, bad)).toMatchObject({
    state: "purged",
    digest: bad.digest,
    readable: false,
  });
  await expect(admin.does(downloadBundle, bad, "source")).rejects.toMatchObject({ code: "purged" });
  expect((await reader.does(getPackage, bad)).latest).toBe("0.1.0");
  expect(
    (await reader.does(downloadBundle, { ...bad, version: "0.1.0" }, "source")).zip.length,
  ).toBeGreaterThan(0);
  await expect(publisher.upload("acme", files)).rejects.toMatchObject({ code: "digest_revoked" });
  expect(await publisher.submit("acme", hookedPlugin())).toMatchObject({ version: "0.1.2" });
});

test("a purge leaves another team's copy whole, and the same files can be published elsewhere later", async () => {
  const world = await aTeam();
  const [second, third] = [await addTeam(world, "second"), await addTeam(world, "third")];
  const textOf = async ({ reviewer }, version) => (await reviewer.does(readText, version, "SKILL.md")).text;
  const ours = await world.release(skillNamed("lint"));
  const theirs = await second.release(skillNamed("lint"));

  expect((await world.admin.does(purgeVersion, ours, reason)).stillHeldBy).toMatchObject([
    { team: "second" },
  ]);
  expect(await textOf(second, theirs)).toContain("Do the thing.");
  await world.admin.does(purgeVersion, theirs, reason);
  await world.runJobs();
  expect(await blobsHolding(world, "Do the thing.")).toBe(0);
  expect(await textOf(third, await third.release(skillNamed("lint")))).toContain("Do the thing.");
});
