import { execFile } from "node:child_process";
import { randomBytes, randomUUID } from "node:crypto";
import { join } from "node:path";
import { afterEach, beforeEach, expect, test } from "vitest";
import { tarGzOf } from "@/test/archives";
import { GUARDED_PLUGIN, skillText } from "@/test/client";
import { fileOf, folderOf } from "@/test/folders";
import { CLIENT_PROGRAM, type HubProcess, startHub } from "@/test/hub-process";

let hub: HubProcess;
beforeEach(async () => {
  hub = await startHub();
});
afterEach(() => hub?.stop());

/** Runs the built client against the real hub. */
function skillcrib(args, token = hub.adminToken) {
  const env = { SKILLCRIB_URL: hub.url, SKILLCRIB_TOKEN: token };
  return new Promise((resolve) => {
    execFile(process.execPath, [CLIENT_PROGRAM, ...args], { env }, (error, stdout, stderr) =>
      resolve({ code: error?.code ?? 0, stdout, stderr, json: () => JSON.parse(stdout) }),
    );
  });
}

function api(path, body = undefined) {
  return fetch(`${hub.url}/api/v1/${path}`, {
    method: body ? "POST" : "GET",
    headers: { authorization: `Bearer ${hub.adminToken}`, "content-type": "application/json" },
    body: JSON.stringify(body),
  });
}

async function aTeam() {
  const slug = `t${randomUUID().slice(0, 8)}`;
  expect((await api("teams", { slug })).ok).toBe(true);
  const publish = (path, ...flags) => skillcrib(["publish", path, "--team", slug, ...flags]);
  return { slug, publish, version: (name, number) => api(`packages/${slug}/${name}/versions/${number}`) };
}

test("without --team, only a sole team is assumed", async () => {
  const publish = () => skillcrib(["publish", folderOf({ "SKILL.md": skillText("a") })]);
  expect(await publish()).toMatchObject({ code: 2, stderr: expect.stringContaining("in no team") });
  const { slug } = await aTeam();
  expect((await publish()).stdout).toContain(`Published ${slug}/a@0.1.0 (pending review)`);
  await aTeam();
  expect(await publish()).toMatchObject({ code: 2, stderr: expect.stringContaining("Choose a --team") });
});

test("publish sends the files that check saw, and a second time changes nothing", async () => {
  const { publish, version } = await aTeam();
  const folder = folderOf({
    ...GUARDED_PLUGIN,
    ".gitignore": ".env",
    ".env": "KEY=1",
    alias: { link: "guard.sh" },
  });
  const checked = (await skillcrib(["check", folder, "--json"])).json();
  const published = (await publish(folder, "--json")).json();

  expect(published.packages).toMatchObject([{ ...checked.packages[0], state: "pending", created: true }]);
  expect(published.skipped).toEqual([{ path: ".env", reason: "Ignored by .gitignore" }]);
  expect(await (await version("guarded", "0.1.0")).json()).toMatchObject({
    digest: checked.packages[0].digest,
  });
  expect(await publish(folder)).toMatchObject({ code: 0, stdout: expect.stringContaining("Unchanged") });
});

test("a dry run stores nothing", async () => {
  const { slug, publish, version } = await aTeam();
  const result = await publish(fileOf(skillText("a"), "a.md"), "--dry-run");
  expect(result).toMatchObject({ code: 0, stdout: expect.stringContaining(`Would publish ${slug}/a@0.1.0`) });
  expect((await version("a", "0.1.0")).status).toBe(404);
});

test("a package whose typed version is taken is refused, and the others are published", async () => {
  const { slug, publish } = await aTeam();
  await publish(folderOf({ "a/SKILL.md": skillText("a") }), "--version", "2.0.0");
  const archive = fileOf(tarGzOf({ "a/SKILL.md": `${skillText("a")}More.`, "b/SKILL.md": skillText("b") }));
  const result = await publish(archive, "--version", "2.0.0");
  expect(result).toMatchObject({ code: 1, stderr: "Failed: the hub refused 1 package.\n" });
  expect(result.stdout).toContain(`Published ${slug}/b@2.0.0`);
  expect(result.stdout).toMatch(/refused a: .*2\.0\.0/);
});

test("a new origin needs --new-origin", async () => {
  const { publish } = await aTeam();
  const from = (repository) =>
    folderOf({
      ...GUARDED_PLUGIN,
      ".claude-plugin/plugin.json": JSON.stringify({ name: "guarded", repository }),
    });
  await publish(from("https://example.com/one"));
  const moved = from("https://example.com/two");
  expect(await publish(moved)).toMatchObject({ code: 2, stderr: expect.stringContaining("--new-origin") });
  expect((await publish(moved, "--new-origin")).stdout).toContain("guarded@0.1.1");
});

test("a large upload runs in the background, and prints what a small one does", async () => {
  const { slug, publish } = await aTeam();
  const folder = folderOf({ "SKILL.md": skillText("large"), "noise.bin": randomBytes(300_000) });
  const published = await publish(folder, "--version", "1.0.0");
  expect(published).toMatchObject({
    code: 0,
    stdout: expect.stringContaining(`Published ${slug}/large@1.0.0`),
    stderr: "",
  });
  expect((await (await api("uploads")).json()).items).toMatchObject([{ team: slug, state: "done" }]);

  const other = folderOf({ "SKILL.md": skillText("large"), "noise.bin": randomBytes(300_000) });
  expect(await publish(other, "--version", "1.0.0")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("(version_taken)"),
  });
});

test("the hub's refusal of a token is one line, also for a large upload", async () => {
  const { slug } = await aTeam();
  const folder = folderOf({ "big.md": `${skillText("a")}${"text ".repeat(4_000_000)}` });
  const result = await skillcrib(["publish", join(folder, "big.md"), "--team", slug], "x".repeat(40));
  expect(result).toMatchObject({ code: 2, stderr: expect.stringMatching(/^error: .*token.*\(\w+\)\n$/i) });
});
