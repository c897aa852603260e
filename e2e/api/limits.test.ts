// The default limits, met by uploads that would take gigabytes or hours if anything read them whole.
import { once } from "node:events";
import { request } from "node:http";
import { Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { gzipSync } from "node:zlib";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { LIMITS } from "@/lib/core/limits";
import { tarGzOf, tarOf, zipOf } from "@/test/archives";
import { HUB_PROGRAM, startHub } from "@/test/hub-process";
import { createEmptyDatabase } from "@/test/postgres";
import { call, createTeam, SKILL, TEAM } from "../process/operator";

const MIB = 2 ** 20;
/** The kernel refuses the hub more memory than this. */
const MEMORY_CAP = 1536 * MIB;
const UPLOADS = `/api/v1/teams/${TEAM}/uploads`;

const many = (count, entry) => Object.fromEntries(Array.from({ length: count }, (_, n) => entry(n)));
const skillWith = (more) => tarGzOf({ "SKILL.md": SKILL, ...more });
const skillHeaded = (yaml) => tarGzOf({ "SKILL.md": `---\nname: greet\n${yaml}\n---\nSay hello.\n` });
const pluginWith = (more) => tarGzOf({ ".claude-plugin/plugin.json": '{"name":"kit"}', ...more });

/** Gzip's members may be joined, so the zeros are compressed once however often they occur. */
function filesOfZeros(count, mebibytes) {
  const content = Buffer.alloc(mebibytes * MIB);
  const zeros = gzipSync(content);
  const header = tarOf({ x: content }).subarray(0, 512);
  const named = (n) => tarOf({ header: { type: "L", content: `zeros-${n}` } }).subarray(0, -1024);
  const files = Array.from({ length: count }, (_, n) => [gzipSync(Buffer.concat([named(n), header])), zeros]);
  return Buffer.concat([...files.flat(), skillWith({})]);
}

const laughs = Array.from({ length: 30 }, (_, n) => `l${n + 1}: &l${n + 1} [*l${n}, *l${n}, *l${n}]`);

const CASES = [
  ["uploadBytes", "a body of 4 GiB", () => Array(4096).fill(tarOf({ "SKILL.md": Buffer.alloc(MIB) }))],
  ["unpackedBytes", "a tar.gz of 6 GiB", () => filesOfZeros(200, 30)],
  [
    "unpackedBytes",
    "links that multiply a file to 120 GiB",
    () =>
      zipOf({ "SKILL.md": SKILL, big: Buffer.alloc(30 * MIB), ...many(4000, (n) => [n, { link: "big" }]) }),
  ],
  ["uploadEntries", "100,000 files", () => skillWith(many(100_000, (n) => [`f${n}`, ""]))],
  ["packageBytes", "a skill of 150 MiB", () => filesOfZeros(5, 30)],
  ["packageFiles", "a skill of 15,000 files", () => skillWith(many(15_000, (n) => [`f${n}`, ""]))],
  [
    "packageItems",
    "50,000 servers",
    () => pluginWith({ ".mcp.json": JSON.stringify(many(50_000, (n) => [`s${n}`, { command: "x" }])) }),
  ],
  ["fileBytes", "a zip entry of 4 GB", () => zipOf({ "SKILL.md": { content: SKILL, zip: { size: 4e9 } } })],
  ["pathBytes", "a name of 60,000 bytes", () => zipOf({ "SKILL.md": SKILL, ["n".repeat(60_000)]: "" })],
  ["pathDepth", "100 folders in one another", () => skillWith({ [`${"d/".repeat(100)}f`]: "" })],
  ["frontmatterBytes", "30 MiB of frontmatter", () => skillHeaded("key: value\n".repeat(2.8e6))],
  ["manifestBytes", "a manifest of 30 MiB", () => pluginWith({ ".mcp.json": `[${"0,".repeat(15 * MIB)}0]` })],
  ["nesting", "JSON nested a million deep", () => pluginWith({ ".mcp.json": "[".repeat(1e6) })],
  [
    "nesting",
    "YAML nested 30,000 deep",
    () => skillHeaded(`key: ${"[".repeat(30_000)}${"]".repeat(30_000)}`),
  ],
  ["yamlAliases", "aliases that triple 30 times", () => skillHeaded(["l0: &l0 x", ...laughs].join("\n"))],
];

test("every limit on an upload has a case", () => {
  const ofTime = /Seconds$|PerMinute$/;
  expect(new Set(CASES.map(([limit]) => limit))).toEqual(
    new Set(Object.keys(LIMITS).filter((name) => !ofTime.test(name))),
  );
});

describe.runIf(process.platform === "linux")("a hub with 1.5 GiB of memory", { timeout: 180_000 }, () => {
  let database;
  let hub;
  beforeAll(async () => {
    database = await createEmptyDatabase();
    const capped = ["sh", "-c", `ulimit -d ${MEMORY_CAP / 1024} && exec "$@"`, "sh"];
    const command = [...capped, process.execPath, HUB_PROGRAM, "serve"];
    hub = await startHub({ command, env: { DATABASE_URL: database.url } });
    await createTeam(hub);
  });
  afterAll(async () => {
    await hub?.stop();
    await database?.drop();
  });

  /** Sends no length, and stops sending once the hub answers. */
  async function answerTo(chunks) {
    const headers = { authorization: `Bearer ${hub.adminToken}` };
    const sent = request(`${hub.url}${UPLOADS}?dryRun=1`, { method: "POST", headers });
    Readable.from(chunks).pipe(sent);
    const [response] = await once(sent, "response");
    sent.on("error", () => {});
    return text(response).finally(() => sent.destroy());
  }

  // A task that runs out of time or memory is refused too, but without the limit's name.
  test.each(CASES)("names the limit %s for %s, and goes on working", async (limit, _, upload) => {
    expect(await answerTo([upload()].flat())).toContain(LIMITS[limit].setting);
    expect((await (await call(hub, `${UPLOADS}?dryRun=1`, SKILL)).json()).packages).toHaveLength(1);
  });
});
