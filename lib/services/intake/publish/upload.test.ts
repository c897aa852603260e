import { createHash, randomBytes } from "node:crypto";
import { readdir, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { blobs } from "@/db/schema/content";
import { packages, versions } from "@/db/schema/packages";
import { DEFAULT_LIMITS } from "@/lib/core/limits";
import { downloadBundle } from "@/lib/services/distribution/download";
import { createTeam } from "@/lib/services/identity/teams/teams";
import { getVersion } from "@/lib/services/packages/read";
import { readUploadFile } from "@/lib/storage/archives/read";
import { tarGzOf, zipOf } from "@/test/archives";
import { addTeam, aHub, aTeam, skillNamed } from "@/test/hub";
import { publishUpload } from "./upload";

const sha = (content) => createHash("sha256").update(content).digest("hex");

async function stored({ hub, dir }) {
  const files = await readdir(dir, { recursive: true, withFileTypes: true });
  const rows = await Promise.all([packages, versions, blobs].map((table) => hub.db.$count(table)));
  return files.filter((file) => file.isFile()).length + rows.reduce((a, b) => a + b);
}

async function spooledSizes({ config: { spoolDir } }) {
  return Promise.all((await readdir(spoolDir)).map(async (name) => (await stat(join(spoolDir, name))).size));
}

const marketplace = (name, body) => ({
  ".claude-plugin/marketplace.json": JSON.stringify({
    name,
    owner: { name },
    plugins: [{ name: "lint", source: "./lint" }],
  }),
  "lint/.claude-plugin/plugin.json": '{"name":"lint"}',
  "lint/skills/lint/SKILL.md": skillNamed("lint", { body })["lint/SKILL.md"],
});

test("a version keeps its bytes and modes, under the documented digest", async () => {
  const { publisher, dir } = await aTeam();
  const skill = skillNamed("lint")["lint/SKILL.md"];
  const binary = Buffer.from([0, 255, 13, 10, 0x89]);
  const submitted = await publisher.submit(
    "acme",
    tarGzOf({
      "lint/SKILL.md": skill,
      "lint/bin/run": { content: "#!/bin/sh\n", mode: 0o755 },
      "lint/data.bin": binary,
      "lint/copy.bin": { link: "data.bin" },
    }),
  );

  const lines = `644 ${sha(skill)} SKILL.md\n755 ${sha("#!/bin/sh\n")} bin/run\n644 ${sha(binary)} copy.bin\n644 ${sha(binary)} data.bin\n`;
  expect(submitted).toMatchObject({
    name: "lint",
    version: "0.1.0",
    state: "pending",
    digest: `sha256:${sha(lines)}`,
  });

  await writeFile(join(dir, "source.zip"), (await publisher.does(downloadBundle, submitted, "source")).zip);
  const { files } = await readUploadFile(join(dir, "source.zip"), { limits: DEFAULT_LIMITS });
  expect(files.map((file) => `${file.mode} ${sha(file.bytes)} ${file.path}\n`).join("")).toBe(lines);
});

test("the same files again change nothing, and a revert needs a new approval", async () => {
  const { publisher, release, auditActions } = await aTeam();
  await release(skillNamed("lint"));
  const before = await auditActions();
  expect(await publisher.submit("acme", skillNamed("lint"))).toMatchObject({
    version: "0.1.0",
    state: "approved",
    created: false,
  });
  expect(await auditActions()).toEqual(before);

  await release(skillNamed("lint", { body: "Changed." }));
  expect(await publisher.submit("acme", skillNamed("lint"))).toMatchObject({
    version: "0.1.2",
    state: "pending",
    created: true,
  });
});

test("twenty different trees racing for one typed version give one success and nineteen conflicts", async () => {
  const { publisher, hub } = await aTeam();
  const outcomes = await Promise.allSettled(
    Array.from({ length: 20 }, (_, n) =>
      publisher.submit("acme", skillNamed("lint", { body: `Tree ${n}` }), { version: "1.0.0" }),
    ),
  );
  const refusals = outcomes.flatMap(({ reason }) => (reason ? [`${reason.kind} ${reason.code}`] : []));
  expect(refusals).toEqual(Array(19).fill("conflict version_taken"));
  const winner = outcomes.find((outcome) => outcome.value).value;
  expect(await hub.db.select({ digest: versions.digest }).from(versions)).toEqual([
    { digest: winner.digest },
  ]);
});

test("racing uploads of the same packages each get a number of their own", async () => {
  const { publisher } = await aTeam();
  const upload = (n) => {
    const names = n % 2 ? ["a", "b"] : ["b", "a"];
    return Object.assign({}, ...names.map((name) => skillNamed(name, { body: `Try ${n}` })));
  };
  const reports = await Promise.all(Array.from({ length: 8 }, (_, n) => publisher.upload("acme", upload(n))));
  const numbers = reports.flatMap((report) => report.packages.map((pkg) => `${pkg.name}@${pkg.version}`));
  expect(new Set(numbers).size).toBe(16);
});

test("a dry run reports what a real one then does, and stores nothing", async () => {
  const world = await aTeam();
  const dry = await world.publisher.upload("acme", skillNamed("lint"), { dryRun: "1" });
  expect(await stored(world)).toBe(0);
  expect(await world.publisher.upload("acme", skillNamed("lint"))).toEqual({ ...dry, dryRun: false });
});

test.each([
  ["a path that climbs", zipOf({ ...skillNamed("lint"), "../out.txt": "x" }), /out\.txt/],
  ["a truncated archive", zipOf(skillNamed("lint")).subarray(0, 60), /truncated|cut|incomplete|damaged/i],
  ["no package", zipOf({ "notes.txt": "x" }), /No skill, plugin/],
  ["too many bytes", Buffer.alloc(5000), /limit is 4,096 \(SKILLCRIB_MAX_UPLOAD_BYTES\)/],
])("an upload with %s is refused with its cause, and stores nothing", async (_, bytes, cause) => {
  const world = await aTeam({ limits: { uploadBytes: 4096 } });
  await expect(world.publisher.upload("acme", bytes)).rejects.toMatchObject({
    name: "AppError",
    message: expect.stringMatching(cause),
  });
  expect(await stored(world)).toBe(0);
});

test("a declared size past the limit is refused before a byte is read", async () => {
  const { publisher } = await aTeam();
  const chunks = { [Symbol.iterator]: () => expect.unreachable("The body was read.") };
  await expect(publisher.does(publishUpload, "acme", { chunks, size: 2 ** 30 })).rejects.toMatchObject({
    code: "limit_exceeded",
  });
});

test("a publish whose blobs cannot be written leaves nothing visible, and works when tried again", async () => {
  const { publisher, hub } = await aTeam();
  const working = hub.blobs;
  hub.blobs = { ...working, put: () => Promise.reject(new Error("disk full")) };
  await expect(publisher.upload("acme", skillNamed("lint"))).rejects.toThrow("disk full");
  expect(await hub.db.$count(packages)).toBe(0);

  hub.blobs = working;
  const submitted = await publisher.submit("acme", skillNamed("lint"));
  expect((await publisher.does(downloadBundle, submitted, "source")).digest).toBe(submitted.digest);
});

test("one refused package does not sink the others", async () => {
  const { publisher } = await aTeam();
  await publisher.submit("acme", skillNamed("a"), { version: "1.0.0" });
  const report = await publisher.upload(
    "acme",
    { ...skillNamed("a", { body: "New." }), ...skillNamed("b") },
    { version: "1.0.0" },
  );
  expect(report.packages.map((pkg) => pkg.name)).toEqual(["b"]);
  expect(report.skipped).toMatchObject([{ path: "a", name: "a", code: "version_taken" }]);
});

test("only the chosen packages are submitted, and the rest are listed", async () => {
  const { publisher } = await aTeam();
  const both = { ...skillNamed("a"), ...skillNamed("b") };
  expect(await publisher.upload("acme", both, { only: "b" })).toMatchObject({
    packages: [{ name: "b" }],
    skipped: [{ path: "a" }],
  });
  await expect(publisher.upload("acme", both, { only: "c" })).rejects.toMatchObject({
    code: "unknown_package",
  });
});

test("the same name from another origin needs a confirmation or a new name", async () => {
  const { publisher, auditActions } = await aTeam();
  await publisher.submit("acme", marketplace("ours", "One."));
  await expect(publisher.upload("acme", marketplace("theirs", "Two."))).rejects.toMatchObject({
    code: "origin_changed",
  });
  expect(await publisher.submit("acme", marketplace("theirs", "Two."), { name: "their-lint" })).toMatchObject(
    { name: "their-lint", version: "0.1.0" },
  );
  expect(await publisher.submit("acme", marketplace("theirs", "Two."), { confirmOrigin: "1" })).toMatchObject(
    { name: "lint", version: "0.1.1" },
  );
  expect(await auditActions()).toContain("package.origin_changed");
});

test("text that Postgres cannot store as text does not fail a publish", async () => {
  const { publisher, reviewer } = await aTeam();
  const submitted = await publisher.submit("acme", {
    "odd/SKILL.md": '---\nname: odd\ndescription: "a\\0b \\ud800"\n---\nBody\n',
  });
  expect(await reviewer.approve(submitted)).toMatchObject({ state: "approved" });
});

test("an admin alone on the hub publishes and approves in one step, until a second person joins", async () => {
  const world = await aHub();
  const admin = await world.addPerson("admin", { isAdmin: true });
  await admin.does(createTeam, { slug: "solo" });
  const report = await admin.upload("solo", { ...skillNamed("a"), ...skillNamed("b") }, { approve: "1" });
  expect(report.packages.map((pkg) => pkg.state)).toEqual(["approved", "approved"]);
  expect(await admin.does(getVersion, report.packages[0])).toMatchObject({
    state: "approved",
    override: expect.stringMatching(/only person/),
  });

  await addTeam(world, "acme");
  await expect(admin.upload("solo", skillNamed("c"), { approve: "1" })).rejects.toMatchObject({
    code: "review_required",
  });
});

test("large uploads are unpacked one at a time, and a small one waits for neither", async () => {
  const { hub, publisher } = await aTeam();
  const { runTask } = hub;
  const held = [];
  hub.runTask = async (name, input) => {
    if (name === "analyseUpload" && (await stat(input.path)).size > 1_000_000)
      await new Promise((goOn) => held.push(goOn));
    return runTask(name, input);
  };
  const noise = randomBytes(17 * 1024 * 1024);
  const large = ["one", "two"].map((name) =>
    publisher.submit("acme", { ...skillNamed(name), [`${name}/noise.bin`]: noise }),
  );
  await vi.waitUntil(
    async () => (await spooledSizes(hub)).filter((size) => size > noise.length).length === 2,
    30_000,
  );
  await vi.waitUntil(() => held[0], 30_000);
  await publisher.submit("acme", skillNamed("small"));
  expect(held).toHaveLength(1);
  held[0]();
  await vi.waitUntil(() => held[1], 30_000);
  held[1]();
  expect(await Promise.all(large)).toMatchObject([{ name: "one" }, { name: "two" }]);
});
