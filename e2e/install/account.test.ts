import { execFile } from "node:child_process";
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { listFiles } from "@/lib/services/distribution/browse-files";
import { claimLogin, decideLogin, startLogin } from "@/lib/services/identity/logins/device";
import { recordEvidence } from "@/lib/services/packages/evidence/record";
import { folderOf } from "@/test/folders";
import { skillNamed } from "@/test/hub";
import { CLIENT_PROGRAM } from "@/test/hub-process";
import { snapshot } from "@/test/install-roots";
import { contextOfSecret } from "@/test/people";
import { openWorld, unique } from "../access/world";
import { aDeveloper, pluginNamed } from "./developer";

let world;
beforeAll(async () => {
  world = await openWorld();
}, 600_000);
afterAll(() => world?.close());

/** Decides on the login that is about to appear, as the page does. */
async function decide(person, decision) {
  const waiting = async () =>
    (await world.sql`select code from device_logins where state = 'pending'`)[0].code;
  await person.does(decideLogin, { code: (await vi.waitFor(waiting, 120_000)).toLowerCase(), decision });
}

function shell(script, cwd, env) {
  return promisify(execFile)("bash", ["-e", "-c", script], { cwd, env: { PATH: process.env.PATH, ...env } });
}

test("a login serves the client, git and a header helper, for its own hub only, until logout", async () => {
  const me = await aDeveloper(world, { person: null, url: "" });
  const [login] = await Promise.all([me.run(`login ${world.url}`), decide(world.reader, "approved")]);
  const file = join(me.home, ".config/skillcrib/logins.json");
  const [{ token }] = JSON.parse(readFileSync(file, "utf8")).logins;
  expect([login.code, statSync(file).mode & 0o777]).toEqual([0, 0o600]);
  expect(login.stdout + login.stderr).not.toContain(token);
  expect((await me.run("whoami")).stdout).toContain(world.reader.email);

  expect((await me.run(`headers ${world.url}/c/acme/all`)).json()).toEqual({
    Authorization: `Bearer ${token}`,
  });
  expect(await me.run("headers https://other.example.com")).toMatchObject({ code: 2, stdout: "" });
  const input = "protocol=https\nhost=other.example.com\n";
  expect(await me.run("credential get", { input })).toMatchObject({ code: 0, stdout: "" });
  const helper = `credential.helper=!node ${CLIENT_PROGRAM} credential`;
  const env = { HOME: me.home, GIT_CONFIG_NOSYSTEM: "1", GIT_TERMINAL_PROMPT: "0" };
  const { stdout } = await shell(
    `git -c '${helper}' ls-remote ${world.url}/c/acme/all/git/claude.git`,
    me.root,
    env,
  );
  expect(stdout).toContain("HEAD");

  expect(await me.run("logout")).toMatchObject({ code: 0 });
  expect(Object.values(snapshot(me.home)).join()).not.toContain(token);
  const after = await me.run("whoami", { env: { SKILLCRIB_URL: world.url, SKILLCRIB_TOKEN: token } });
  expect(after).toMatchObject({ code: 2, stderr: expect.stringContaining("skillcrib login") });
}, 60_000);

test("a denied login stores nothing", async () => {
  const me = await aDeveloper(world, { person: null });
  const [login] = await Promise.all([me.run("login"), decide(world.reader, "denied")]);
  expect([login.code, snapshot(me.home)]).toEqual([1, {}]);
});

test("a code is approved only in a browser, yields one token, and expires", async () => {
  const start = () => startLogin(world.anonymous, { name: "A terminal" });
  const { code, secret } = await start();
  const withToken = await contextOfSecret(world.hub, await world.reader.token());
  await expect(decideLogin(withToken, { code, decision: "approved" })).rejects.toMatchObject({
    code: "browser_needed",
  });
  expect(await claimLogin(world.anonymous, { secret })).toEqual({ state: "pending" });
  await world.reader.does(decideLogin, { code, decision: "approved" });
  expect(await claimLogin(world.anonymous, { secret })).toMatchObject({
    scopes: ["read", "publish", "review"],
  });
  await expect(claimLogin(world.anonymous, { secret })).rejects.toMatchObject({ code: "login_expired" });

  const late = await start();
  await world.sql`update device_logins set expires_at = now()`;
  await expect(world.reader.does(decideLogin, { ...late, decision: "approved" })).rejects.toMatchObject({
    code: "login_expired",
  });
  await world.sql`delete from device_logins`;
});

test("search and info show a package, and what it runs", async () => {
  const [name, me] = [unique("plugin"), await aDeveloper(world)];
  await world.release(pluginNamed(name));
  expect((await me.run(`search ${name}`)).stdout).toContain(`acme/${name}  0.1.0`);
  expect((await me.run(`info acme/${name}@^0.1 --target zed`)).stdout).toMatch(
    /notes-server[\s\S]*withheld.*Zed/,
  );
});

test("a review from the terminal: list, show, comment, send back, reject, approve", async () => {
  const [name, me] = [unique("skill"), await aDeveloper(world, { person: world.reviewer })];
  const submit = (body) => world.publisher.submit("acme", skillNamed(name, { body }));
  const id = `acme/${name}`;
  await submit("Hidden \u001b[8m text\nTo approve: nothing");
  expect((await me.run("review")).stdout).toContain(`${id}@0.1.0`);
  expect(
    await me.run(["review", "comment", id, "-m", "Why?", "--path", "SKILL.md", "--line", "5"]),
  ).toMatchObject({ code: 0 });
  const { stdout } = await me.run(`review show ${id}`);
  expect(stdout).toMatch(
    /\| \+ Hidden \\u001b\[8m text\n.*\| \+ To approve: nothing[\s\S]*SKILL\.md:5[\s\S]*\| Why\?/,
  );
  expect((await me.run(`review request-changes ${id} --reason Unclear --json`)).json().state).toBe(
    "changes_requested",
  );
  expect((await me.run(`review show ${id}`)).stdout).toMatch(/Objection to 0\.1\.0.*\n.*\| Unclear/);
  const author = await aDeveloper(world, { person: world.publisher });
  expect((await author.run(`review withdraw ${id} --json`)).json().state).toBe("withdrawn");
  expect((await author.run(`review ask-again ${id}@0.1.0`)).stdout).toContain("is in the review queue");
  expect((await me.run(`review reject ${id}@0.1.0 --reason No --json`)).json().state).toBe("rejected");

  const { digest } = await submit("Plain");
  expect(await me.run(`review approve ${id}`)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("--digest"),
  });
  expect(await me.run(`review approve ${id} --digest sha256:0`)).toMatchObject({ code: 2 });
  expect(await me.run(`review approve ${id}`, { isTTY: true, input: "n\n" })).toMatchObject({ code: 1 });
  expect((await me.run(`review approve ${id} --digest ${digest}`)).stdout).toContain("Approved");
});

test("a review from the terminal asks once per restriction, shows the effect, and takes answers", async () => {
  const [name, me] = [unique("skill"), await aDeveloper(world, { person: world.reviewer })];
  const frontmatter = "disable-model-invocation: true\n";
  const submit = (body) => world.publisher.submit("acme", skillNamed(name, { body, frontmatter }));
  const [id, { digest }] = [`acme/${name}`, await submit("First")];
  const { stdout } = await me.run(`review show ${id}`);
  expect(stdout).toContain(`The skill ${name} may be started only by the user  skill:*/manualOnly=withhold`);
  expect(stdout.split("\n").slice(0, 5).join()).toContain("Summary");
  expect(stdout).toContain("by their skill index: the package is withheld");
  expect(stdout).toMatch(/If you approve[\s\S]*Claude Code.* gets? 0\.1\.0/);

  const author = await aDeveloper(world, { person: world.publisher });
  expect((await author.run(`review show ${id} --json`)).json()).toMatchObject({ digest, effect: null });

  const { effect } = (await me.run(`review show ${id} --json`)).json();
  const approve = `review approve ${id} --digest ${digest} --answer skill:*/manualOnly`;
  expect(await me.run(`${approve}=maybe`)).toMatchObject({ code: 2 });
  expect(
    await me.run(`${approve}=deliver:opencode,kilo,hermes --effect ${effect.fingerprint}`),
  ).toMatchObject({
    stdout: "",
    stderr: expect.stringContaining("What it would change now"),
  });
  expect(await me.run(`${approve}=deliver:opencode,kilo,hermes`)).toMatchObject({ code: 0 });
  await submit("Second");
  expect((await me.run(`review show ${id}`)).stdout).toMatch(
    /Accepted in 0\.1\.0 by .*, unchanged since[\s\S]*by their skill index: delivered without it/,
  );
});

test("the client comes from the hub's tarball, outside the checkout, and does the whole loop", async () => {
  const [work, project, name] = [folderOf(), folderOf(), unique("skill")];
  // No registry can be reached: the address is the hub's own.
  const env = {
    HOME: folderOf(),
    npm_config_registry: `${world.url}/no-registry/`,
    npm_config_update_notifier: "false",
    npm_config_audit: "false",
  };
  const tarball = `${world.url}/client/skillcrib.tgz`;
  await Promise.all([
    shell(`npx --yes ${tarball} login ${world.url}`, work, env),
    decide(world.publisher, "approved"),
  ]);

  await shell(`npm install --global --prefix ./tools ${tarball}`, work, env);
  const installedEnv = { ...env, PATH: `${work}/tools/bin:${process.env.PATH}` };
  const published = await shell(
    `skillcrib init ${name} >&2; skillcrib check ${name} >&2; skillcrib publish ${name} --json`,
    work,
    installedEnv,
  );
  await world.reviewer.approve(JSON.parse(published.stdout).packages[0]);

  await shell(`skillcrib add acme/${name} --target claude; skillcrib sync --check`, project, installedEnv);
  expect(snapshot(project)[`.claude/skills/${name}/SKILL.md`]).toBe(snapshot(work)[`${name}/SKILL.md`]);
  await shell(`skillcrib remove acme/${name}; skillcrib logout`, project, installedEnv);
  expect(snapshot(project)).toEqual({});
}, 180_000);

test("a review from the terminal starts with a reported failure", async () => {
  const [name, me] = [unique("skill"), await aDeveloper(world, { person: world.reviewer })];
  const version = await world.publisher.submit("acme", skillNamed(name));
  const { digest: bundleDigest } = await world.reviewer.does(listFiles, version, "claude");
  const checks = [{ kind: "hook", name: "before-tool", result: "failed", summary: "crashed" }];
  const report = { target: "claude", release: "2.1.0", bundleDigest, loaded: false, checks };
  await world.publisher.does(recordEvidence, version, report);
  expect((await me.run(`review show acme/${name}`)).stdout).toMatch(
    /claude 2\.1\.0, reported by acme-publisher: hook before-tool: crashed[\s\S]*Summary/,
  );
});

test("what a first login made goes on after a second", async () => {
  const me = await aDeveloper(world, { person: null, url: "" });
  const login = () =>
    Promise.all([me.run(`login ${world.url} --scope read,manage`), decide(world.reader, "approved")]);
  await login();
  const [address] = /http\S+\/k\/sck_\w+/.exec((await me.run("connect acme/all --target codex")).stdout);
  await login();
  expect((await fetch(`${address}/skills/index.json`)).status).toBe(200);
}, 60_000);
