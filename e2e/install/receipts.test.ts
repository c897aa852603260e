import { execFile } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { afterAll, beforeAll, expect, test } from "vitest";
import { createKey } from "@/lib/services/distribution/keys/create";
import { getSource } from "@/lib/services/intake/sources/find";
import { addSource, changeSource } from "@/lib/services/intake/sources/manage";
import { listSigningKeys, rotateSigningKey } from "@/lib/services/platform/signing-keys";
import { openReview } from "@/lib/services/review/open";
import { GUARDED_PLUGIN } from "@/test/client";
import { folderOf } from "@/test/folders";
import { addTeam, aTeam } from "@/test/hub";
import { allow } from "@/test/receivers";
import { COSIGN, toolOrSkip } from "@/test/tools";
import { openWorld } from "../access/world";
import { aDeveloper } from "./developer";

const cosign = await toolOrSkip(COSIGN);

let world;
let version;
beforeAll(async () => {
  world = await openWorld();
  version = await world.release(GUARDED_PLUGIN);
}, 600_000);
afterAll(() => world?.close());

const RECEIPT = "guarded-0.1.0.approval.json";

/** Someone who has downloaded the receipt, and from then on has no hub. */
async function anAuditor(name = "acme/guarded") {
  const me = await aDeveloper(world);
  expect(await me.run(`receipt download ${name}`)).toMatchObject({ code: 0 });
  const flags = ["--receipt", RECEIPT, "--key", "signing-keys.pem"];
  const offline = { env: { SKILLCRIB_URL: undefined, SKILLCRIB_TOKEN: undefined } };
  return {
    ...me,
    verify: (path, ...more) => me.run(["receipt", "verify", path, ...flags, ...more], offline),
  };
}

const keysOf = async ({ anonymous }) =>
  (await listSigningKeys(anonymous)).items.map(({ publicKey }) => publicKey).join("");

test.skipIf(!cosign)("cosign verifies a receipt, and refuses it for other bytes", async () => {
  const { root, home } = await anAuditor();
  writeFileSync(
    join(root, "root.json"),
    '{"mediaType":"application/vnd.dev.sigstore.trustedroot+json;version=0.1"}',
  );
  const verify = (digest) =>
    promisify(execFile)(
      cosign,
      `verify-blob-attestation --key signing-keys.pem --bundle ${RECEIPT} --type urn:skillcrib:approval:v1 --insecure-ignore-tlog --trusted-root root.json --digestAlg sha256 --digest ${digest.replace("sha256:", "")}`.split(
        " ",
      ),
      // This proxy passes nothing on, so cosign works offline.
      { cwd: root, env: { HOME: home, HTTPS_PROXY: world.outsideUrl } },
    );
  expect((await verify(version.digest)).stderr).toContain("Verified OK");
  await expect(verify(world.released.digest)).rejects.toThrow(/digest/);
});

test("the client verifies a folder and the source zip offline, and names each difference", async () => {
  const me = await anAuditor();
  expect(await me.verify(folderOf(GUARDED_PLUGIN))).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("acme-reviewer"),
  });
  const zip = await fetch(`${world.url}/api/v1/packages/acme/guarded/versions/0.1.0/bundles/source.zip`, {
    headers: { authorization: `Bearer ${me.env.SKILLCRIB_TOKEN}` },
  });
  writeFileSync(join(me.root, "source.zip"), Buffer.from(await zip.arrayBuffer()));
  expect((await me.verify("source.zip", "--json")).json()).toMatchObject({
    verified: true,
    digest: version.digest,
  });

  const { "hooks/hooks.json": _hooks, ...others } = GUARDED_PLUGIN;
  const changed = folderOf({
    ...others,
    ".claude-plugin/plugin.json": "{}",
    "guard.sh": GUARDED_PLUGIN["guard.sh"].content,
    "skills/deploy/SKILL.md": GUARDED_PLUGIN["skills/deploy/SKILL.md"].replaceAll("\n", "\r\n"),
    "extra.sh": "true\n",
    ".DS_Store": "",
    "skills/._hidden/SKILL.md": "Go.\n",
    ".gitignore": "extra.sh\n",
  });
  const result = await me.verify(changed, "--json");
  expect(result.code).toBe(1);
  expect(Object.fromEntries(result.json().differences.map(({ path, kind }) => [path, kind]))).toEqual({
    ".claude-plugin/plugin.json": "changed",
    ".gitignore": "added",
    "extra.sh": "added",
    "guard.sh": "mode",
    "hooks/hooks.json": "missing",
    "skills/._hidden": "added",
    "skills/deploy/SKILL.md": "lineEnds",
  });
});

test("a wrong key, a changed receipt and a cut one each fail with their cause", async () => {
  const me = await anAuditor();
  const folder = folderOf(GUARDED_PLUGIN);
  writeFileSync(join(me.root, "other.pem"), await keysOf(await aTeam()));
  expect((await me.verify(folder, "--key", "other.pem", "--json")).json().problem.code).toBe("wrong_key");

  const bundle = me.json(RECEIPT);
  bundle.dsseEnvelope.payload = btoa(atob(bundle.dsseEnvelope.payload).replace("acme-reviewer", "someone"));
  writeFileSync(join(me.root, "changed.json"), JSON.stringify(bundle));
  expect(await me.verify(folder, "--receipt", "changed.json")).toMatchObject({
    code: 1,
    stdout: expect.stringContaining("was changed after it was signed"),
  });

  writeFileSync(join(me.root, "cut.json"), readFileSync(join(me.root, RECEIPT)).subarray(0, 300));
  expect(await me.verify(folder, "--receipt", "cut.json")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("cut short"),
  });
});

test("after a new key and a recall, the old receipt still verifies and the recall fails the check", async () => {
  const team = await addTeam(world, "recalled");
  const recalled = await team.release(GUARDED_PLUGIN);
  await world.reader.join("recalled", "reader");
  await world.admin.does(rotateSigningKey);
  await team.reviewer.revoke(recalled, "It leaks.");
  const me = await anAuditor("recalled/guarded@0.1.0");
  const folder = folderOf(GUARDED_PLUGIN);
  expect((await me.verify(folder)).code).toBe(0);
  expect(await me.verify(folder, "--recall", "guarded-0.1.0.recall.json")).toMatchObject({
    code: 1,
    stdout: expect.stringContaining("It leaks."),
  });
});

test("a hub that follows this one shows its reviewers who approved the bytes here, if it trusts the key", async () => {
  const { key } = await world.admin.does(createKey, { team: "acme", name: "all" });
  const other = await aTeam();
  allow(other.hub, new URL(world.url));
  const input = { url: `${world.url}/k/${key}/git/claude.git`, trustedKeys: await keysOf(other) };
  const source = await other.publisher.does(addSource, "acme", input);
  const shown = async () => {
    await other.runJobs();
    expect(await other.owner.does(getSource, source)).toMatchObject({ state: "synced" });
    return other.reviewer.does(openReview, version);
  };
  expect((await shown()).upstream).toMatchObject({
    verified: false,
    problem: expect.stringContaining("key"),
  });

  await other.publisher.does(changeSource, source, { trustedKeys: await keysOf(world) });
  expect(await shown()).toMatchObject({
    state: "pending",
    upstream: { verified: true, name: "acme/guarded", digest: version.digest, approvers: ["acme-reviewer"] },
  });
});
