// One deployment serves all of these tests, and the last of them stop parts of it.
import { execFile } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { connect } from "node:http2";
import { join } from "node:path";
import { promisify } from "node:util";
import { unzipSync } from "fflate";
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { tarOf } from "@/test/archives";
import { skillText } from "@/test/client";
import { folderOf } from "@/test/folders";
import { ADMIN, CLIENT_PROGRAM } from "@/test/hub-process";
import { programsOrSkip } from "./images";
import { AS_ADMIN, openSite, read, SOON } from "./site";

const programs = await programsOrSkip();
const MIB = 1024 * 1024;
const UPLOAD_LIMIT = 16 * MIB;
const SIGN_IN_LIMIT = 2;
const UPLOADS = "/api/v1/teams/platform/uploads?approve=1";

describe.skipIf(!programs)("two replicas behind nginx", { timeout: 180_000 }, () => {
  let site;
  let key;
  let index;
  const container = (name) => site.stack.container(name);
  const replicas = () => Promise.all(["hub", "hub-2"].map(container));
  const publish = (body) => site.ask(UPLOADS, { body, headers: AS_ADMIN });

  beforeAll(async () => {
    site = await openSite(programs, {
      SKILLCRIB_MAX_UPLOAD_BYTES: UPLOAD_LIMIT,
      SKILLCRIB_MAX_SIGN_INS_PER_MINUTE: SIGN_IN_LIMIT,
    });
    await site.call("/teams", { slug: "platform" });
    await publish(skillText("greet"));
    ({ key } = await site.call("/collections/platform/all/keys", {}));
    index = `/k/${key}/skills/index.json`;
  }, 600_000);
  afterAll(() => site?.close());

  /** Posts the sign-in page's own form, as a browser without scripts does. */
  async function signIn({ email, password }, { headers = {}, localAddress = undefined } = {}) {
    const form = new FormData();
    const hidden = /<input type="hidden" name="([^"]+)"(?: value="([^"]*)")?/g;
    for (const [, name, value = ""] of (await site.ask("/sign-in")).text.matchAll(hidden)) {
      form.append(name, value.replaceAll("&quot;", '"'));
    }
    form.append("email", email);
    form.append("password", password);
    const encoded = new Response(form);
    return site.ask("/sign-in", {
      localAddress,
      headers: { origin: site.url, "content-type": encoded.headers.get("content-type"), ...headers },
      body: Buffer.from(await encoded.arrayBuffer()),
    });
  }

  test("what one replica publishes and recalls, both serve and withdraw", async () => {
    const served = async () =>
      (await site.askBoth(`/k/${key}/skills/shared/SKILL.md`)).map(({ text }) => text);
    await site.askBoth(index);
    await publish(skillText("shared"));
    await expect.poll(served, SOON).toEqual([skillText("shared"), skillText("shared")]);

    await site.call("/packages/platform/shared/versions/0.1.0/revoke", { reason: "A mistake" });
    await expect.poll(async () => (await served()).join(), SOON).not.toContain("Do the thing");
  });

  test("a session from one replica holds on both, in a cookie for HTTPS alone", async () => {
    const cookie = (await signIn(ADMIN)).headers["set-cookie"].find((each) => each.includes("-session="));
    expect(cookie).toMatch(/^__Host-.*; HttpOnly.*/i);
    expect(cookie).toMatch(/; Secure/i);
    const answers = await site.askBoth("/admin/status", { headers: { cookie: cookie.split(";")[0] } });
    expect(answers.map(({ status }) => status)).toEqual([200, 200]);
  });

  test("git and the client pull over TLS", async () => {
    const cwd = folderOf();
    const env = {
      PATH: process.env.PATH,
      HOME: folderOf(),
      GIT_CONFIG_NOSYSTEM: "1",
      GIT_SSL_CAINFO: site.authority,
      SKILLCRIB_CA_FILE: site.authority,
      SKILLCRIB_URL: site.url,
      SKILLCRIB_TOKEN: ADMIN.token,
    };
    const run = (program, line) => promisify(execFile)(program, line.split(" "), { cwd, env });
    await run("git", `clone ${site.url}/k/${key}/git/claude.git market`);
    expect((await run("git", "-C market ls-files")).stdout).toContain("greet/SKILL.md");

    await run(CLIENT_PROGRAM, "add platform/greet --target claude --yes");
    expect(readFileSync(join(cwd, ".claude/skills/greet/SKILL.md"), "utf8")).toBe(skillText("greet"));
  });

  test("links name the public address over HTTP/2, whatever host the caller claims to forward", async () => {
    const session = connect(site.url, { ca: readFileSync(site.authority) });
    onTestFinished(() => session.close());
    const asked = session.request({
      ":path": `/k/${key}/marketplace.json`,
      "x-forwarded-host": "other.test",
    });
    expect((await read(asked)).text).toContain(`${site.url}/k/${key}/bundles/`);
  });

  test("a large upload reaches a replica as it is sent, and comes back whole", async () => {
    const data = randomBytes(12 * MIB);
    const archive = tarOf({ "large/SKILL.md": skillText("large"), "large/data.bin": data });
    const { sent, response } = site.open(UPLOADS, { method: "POST", headers: AS_ADMIN });
    sent.write(archive.subarray(0, 2 * MIB));
    const spools = (await replicas()).map(({ spec }) => spec.local("/data/upload-spool"));
    const sizesIn = (spool) => readdirSync(spool).map((name) => statSync(join(spool, name)).size);
    await expect.poll(() => Math.max(...spools.flatMap(sizesIn)), SOON).toBeGreaterThan(MIB);
    sent.end(archive.subarray(2 * MIB));
    expect((await read(await response)).status).toBeLessThan(300);

    const source = "/api/v1/packages/platform/large/versions/0.1.0/bundles/source.zip";
    for (const { bytes } of await site.askBoth(source, { headers: AS_ADMIN })) {
      expect(data.equals(unzipSync(bytes)["data.bin"])).toBe(true);
    }
  });

  test.each([
    ["with a length", {}],
    ["in chunks", { "transfer-encoding": "chunked" }],
  ])("an upload past the limit, sent %s, gets the hub's own refusal", async (_, headers) => {
    const body = Buffer.alloc(4 * UPLOAD_LIMIT);
    const { status, text } = await site.ask(UPLOADS, { body, headers: { ...AS_ADMIN, ...headers } });
    expect([status, text]).toEqual([413, expect.stringContaining("SKILLCRIB_MAX_UPLOAD_BYTES")]);
  });

  test("sign-ins are limited by the caller's real address, across replicas", async () => {
    const guess = { email: "nobody@example.com", password: "a wrong guess" };
    const [guesser, other] = ["guesser", "other"].map((name) => site.stack.addressOf(name));
    let forged = 0;
    // The count starts again each minute, which on a slow machine may fall between two attempts.
    const attempt = () => {
      const address = `203.0.113.${++forged}`;
      const headers = {
        "x-forwarded-for": address,
        forwarded: `for=${address}`,
        "x-skillcrib-address": address,
      };
      return signIn(guess, { localAddress: guesser, headers });
    };
    let answer;
    do answer = await attempt();
    while (!answer.text.includes("too many tries") && forged < 3 * SIGN_IN_LIMIT);
    expect(answer.text).toContain("too many tries");
    expect((await site.trace(answer)).hub.address).toBe(guesser);
    expect((await signIn(guess, { localAddress: other })).text).not.toContain("too many tries");
  });

  test("one id, which no caller chooses, finds a request in both logs", async () => {
    const answer = await site.ask(`${index}?page=2`, { headers: { "x-request-id": "chosen" } });
    const logged = { requestId: expect.stringMatching(/^[0-9a-f-]{36}$/), path: "/k/***/skills/index.json" };
    expect(await site.trace(answer)).toMatchObject({ hub: logged, proxy: { ...logged, status: 200 } });
  });

  test("every kind of answer has its security headers, once", async () => {
    for (const path of ["/sign-in", "/api/v1/me", "/no/such/page", index]) {
      expect((await site.ask(path)).headers, path).toMatchObject({
        server: "nginx",
        "strict-transport-security": "max-age=31536000",
        "x-content-type-options": "nosniff",
        "content-security-policy": expect.stringMatching(/^default-src [^,]+$/),
      });
    }
  });

  test("a second start keeps the bucket, the S3 server wants its keys, and fsck finds all whole", async () => {
    await (await container("bucket")).start().completed();
    const { SKILLCRIB_S3_ENDPOINT, SKILLCRIB_S3_BUCKET } = (await container("hub")).spec.options.env;
    expect((await fetch(`${SKILLCRIB_S3_ENDPOINT}/${SKILLCRIB_S3_BUCKET}`)).status).toBe(403);
    const report = JSON.parse(await (await container("hub")).run("fsck", "--json"));
    expect(report.problems).toEqual([]);
    expect(report.blobs).toBeGreaterThan(0);
  });

  test("no pull fails while a replica stops, and the other goes on publishing", async () => {
    const statuses = new Set();
    let isStopped = false;
    const pullers = Array.from({ length: 3 }, async () => {
      while (!isStopped) statuses.add((await site.ask(index)).status);
    });
    expect(await (await container("hub")).stop()).toBe(0);
    for (const name of ["one", "two"]) expect((await publish(skillText(name))).status).toBeLessThan(300);
    isStopped = true;
    await Promise.all(pullers);
    expect([...statuses]).toEqual([200]);
  });

  /** Takes the place of a replica, until the test ends. */
  async function standIn(name, answer) {
    await (await container(name)).stop("SIGKILL");
    const server = createServer(answer).listen(3000, site.stack.addressOf(name));
    await once(server, "listening");
    onTestFinished(() => new Promise((closed) => server.close(closed).closeAllConnections()));
  }

  test("a replica that answers 503 is passed over", async () => {
    let refusals = 0;
    await standIn("hub", (_, response) => response.writeHead(503).end(String(++refusals)));
    const statuses = new Set();
    await vi.waitFor(async () => {
      statuses.add((await site.ask(index)).status);
      expect(refusals).toBeGreaterThan(0);
    }, SOON);
    expect([...statuses]).toEqual([200]);
  });

  test("answers stream, also right after a request that failed on both replicas", async () => {
    const answer = ({ url }, response) =>
      url === "/bad" ? response.writeHead(503).end() : response.write("first");
    for (const name of ["hub", "hub-2"]) await standIn(name, answer);
    await site.ask("/bad");
    const { sent, response } = site.open("/endless");
    sent.end();
    expect(String(await once(await response, "data"))).toBe("first");
    (await response).destroy();
  });

  test("no log holds a secret, with the replicas up or down", async () => {
    const link = randomBytes(24).toString("hex");
    const paths = [
      ...["setup", "invite", "reset", "invites"].map((page) => `/${page}/${link}`),
      ...["k", "K", "/k", "%6b", "key", "c/platform"].map((start) => `/${start}/${key}/skills/index.json`),
      `/sign-in?next=%2Finvite%2F${link}`,
    ];
    const options = { headers: { referer: `${site.url}/invite/${link}` }, auth: `git:${key}` };
    for (const replica of await replicas()) await replica.stop("SIGKILL");
    for (const path of paths) expect((await site.ask(path, options)).status).toBe(502);
    await (await container("hub")).start().healthy();
    for (const path of paths) await site.trace(await site.ask(path, options));

    const services = await Promise.all(["hub", "hub-2", "proxy", "postgres", "s3"].map(container));
    const lines = [site.accessLog(), ...services.map(({ output }) => output)].join("\n").split("\n");
    const secrets = [key, link, ADMIN.token, ADMIN.password, ...Object.values(site.secrets)];
    expect(lines.filter((line) => secrets.some((secret) => line.includes(secret)))).toEqual([]);
  });
});
