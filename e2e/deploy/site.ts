import { once } from "node:events";
import { readFileSync } from "node:fs";
import { chmod, mkdtemp, rm } from "node:fs/promises";
import { request } from "node:https";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { expect, vi } from "vitest";
import { issueCertificate } from "@/test/certificate";
import { ADMIN, ensureBuilt } from "@/test/hub-process";
import { newSecrets, REPLICAS, resolveServices } from "./compose";
import { TLS_PORT } from "./images";
import { Stack } from "./stack";

export const SOON = { timeout: 30_000, interval: 50 };
export const AS_ADMIN = { authorization: `Bearer ${ADMIN.token}` };

/** The shipped deployment with replicas, as its callers and its operator see it. The caller closes it. */
export async function openSite(programs, settings = {}) {
  await ensureBuilt();
  const folder = await mkdtemp(join(tmpdir(), "skillcrib-deploy-"));
  // Postgres may run as another account.
  await chmod(folder, 0o711);
  const stack = new Stack(folder, programs);
  const url = `https://${stack.addressOf("proxy")}:${TLS_PORT}`;
  const { authority } = issueCertificate(folder, stack.addressOf("proxy"));
  const secrets = newSecrets();

  async function close() {
    await stack.down();
    await rm(folder, { recursive: true, force: true });
  }

  /** Begins a request. The caller ends it. */
  function open(path, options = {}) {
    const sent = request(url + path, { ...options, ca: readFileSync(authority), agent: false });
    return { sent, response: once(sent, "response").then(([response]) => response) };
  }

  async function ask(path, { body = undefined, ...options } = {}) {
    const { sent, response } = open(path, { method: body === undefined ? "GET" : "POST", ...options });
    sent.end(body);
    return read(await response);
  }

  /** Calls the API as the first admin, and expects success. */
  async function call(path, body = undefined) {
    const sent = body?.constructor === Object ? JSON.stringify(body) : body;
    const answer = await ask(`/api/v1${path}`, { body: sent, headers: AS_ADMIN });
    expect(answer.status, answer.text).toBeLessThan(300);
    return JSON.parse(answer.text);
  }

  const accessLog = () => readFileSync(join(folder, "containers/proxy/var/log/nginx/access.log"), "utf8");

  /** Which replica answered, and what it and nginx logged, found by the request's id. */
  function trace({ headers }) {
    const isAbout = (line) => line.includes(headers["x-request-id"]) && line.includes('"method":');
    const lineIn = (log) => log.split("\n").find(isAbout);
    return vi.waitFor(async () => {
      const replicas = await Promise.all(["hub", "hub-2"].map((name) => stack.container(name)));
      const { spec, output } = replicas.find((replica) => lineIn(replica.output));
      return { replica: spec.name, hub: JSON.parse(lineIn(output)), proxy: JSON.parse(lineIn(accessLog())) };
    }, SOON);
  }

  /** Repeats a request until each replica has answered it, and gives those two answers. */
  async function askBoth(path, options = {}) {
    const answers = new Map();
    await vi.waitFor(async () => {
      const answer = await ask(path, options);
      answers.set((await trace(answer)).replica, answer);
      expect(answers.size).toBe(2);
    }, SOON);
    return [...answers.values()];
  }

  try {
    const services = await resolveServices(programs.compose, folder, REPLICAS, {
      ...secrets,
      SKILLCRIB_URL: url,
      TLS_FOLDER: folder,
      SKILLCRIB_BOOTSTRAP_EMAIL: ADMIN.email,
      SKILLCRIB_BOOTSTRAP_PASSWORD: ADMIN.password,
      SKILLCRIB_BOOTSTRAP_TOKEN: ADMIN.token,
      SKILLCRIB_LOG_LEVEL: "debug",
      ...settings,
    });
    await stack.up(services);
    const proxy = await stack.container("proxy");
    await vi.waitFor(() => ask("/readyz"), SOON).catch(() => expect.fail(`No nginx:\n${proxy.output}`));
  } catch (error) {
    await close();
    throw error;
  }
  return { url, authority, secrets, stack, open, ask, askBoth, call, trace, accessLog, close };
}

export async function read(response) {
  const bytes = await buffer(response);
  return { status: response.statusCode, headers: response.headers, bytes, text: bytes.toString() };
}
