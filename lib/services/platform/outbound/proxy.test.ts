import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:https";
import { createServer as createSilentServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import tls from "node:tls";
import { expect, onTestFinished, test, vi } from "vitest";
import { readSettings } from "@/lib/server/settings";
import { fetchFrom } from "@/lib/services/identity/providers/provider-fetch";
import { issueCertificate } from "@/test/certificate";
import { freePort } from "@/test/free-port";
import { aProxy } from "@/test/proxy";
import { aReceiver } from "@/test/receivers";
import { outboundOf, send } from "./request";

const NAME = "git.example.test";
const unresolved = () => Promise.reject(new Error("ENOTFOUND"));

function sender(proxy, settings = {}, { resolve = unresolved, signal = new AbortController().signal } = {}) {
  const { outbound } = readSettings({
    SKILLCRIB_OUTBOUND_PROXY: proxy,
    SKILLCRIB_ALLOWED_HOSTS: NAME,
    ...settings,
  });
  return async (url, body = undefined) =>
    text(await send({ ...outboundOf(outbound, signal), resolve }, new URL(url), { headers: {}, body }));
}

async function listening(server) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  return server.address().port;
}

test("plain HTTP is forwarded, to a name that only the proxy can resolve", async () => {
  const [{ url, asked }, { port, requests }] = [await aProxy(), await aReceiver()];
  await sender(url)(`http://${NAME}:${port}/hook?a=1`, "news");
  expect(asked).toEqual([`POST http://${NAME}:${port}/hook?a=1`]);
  expect(requests).toMatchObject([{ url: "/hook?a=1", body: "news", headers: { host: `${NAME}:${port}` } }]);
  expect(requests[0].headers).not.toHaveProperty("proxy-authorization");
});

test("HTTPS is tunnelled, and the host's certificate is checked", async () => {
  const folder = mkdtempSync(join(tmpdir(), "skillcrib-tls-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const [key, cert, ca] = Object.values(issueCertificate(folder, NAME)).map((file) => readFileSync(file));
  const port = await listening(createServer({ key, cert }, (_, response) => response.end("refs")));
  const { url, asked } = await aProxy();
  const get = sender(url, { SKILLCRIB_ALLOWED_HOSTS: "*.example.test" });
  await expect(get(`https://${NAME}:${port}/`)).rejects.toThrow(/certificate/);

  // NODE_EXTRA_CA_CERTS is read only when a process starts.
  const trusting = tls.createSecureContext({ ca });
  const spy = vi.spyOn(tls, "createSecureContext").mockReturnValue(trusting);
  onTestFinished(() => spy.mockRestore());
  expect(await get(`https://${NAME}:${port}/`)).toBe("refs");
  expect(asked.at(-1)).toBe(`CONNECT ${NAME}:${port}`);
  await expect(get(`https://other.example.test:${port}/`)).rejects.toThrow(/altnames/);
});

test("the host rules hold before the proxy is asked", async () => {
  const [{ url, asked }, { port }] = [await aProxy(), await aReceiver()];
  const refusal = { code: "host_not_allowed" };
  const resolve = async () => ["127.0.0.1"];
  await expect(sender(url)(`http://other.example.test:${port}/`)).rejects.toMatchObject(refusal);
  await expect(sender(url, {}, { resolve })(`http://${NAME}:${port}/`)).rejects.toMatchObject(refusal);
  expect(asked).toEqual([]);
});

test("loopback, or else the direct hosts, are reached without the proxy", async () => {
  const [{ url, asked }, receiver] = [await aProxy(), await aReceiver()];
  const allowed = { SKILLCRIB_ALLOWED_HOSTS: `localhost,${NAME}` };
  await sender(url, allowed)(receiver.url);
  const direct = { ...allowed, SKILLCRIB_DIRECT_HOSTS: "*.example.test" };
  await sender(url, direct, { resolve: async () => ["127.0.0.1"] })(`http://${NAME}:${receiver.port}/`);
  expect([asked.length, receiver.requests.length]).toEqual([0, 2]);
});

test.each(["http", "https"])("a fault of the proxy is not taken for the %s host's", async (scheme) => {
  const { host } = await aProxy();
  const address = `${scheme}://${NAME}/`;
  await expect(sender(`http://${host}`)(address)).rejects.toThrow(/proxy answered 407.*password/);
  await expect(sender(`http://127.0.0.1:${await freePort()}`)(address)).rejects.toThrow(
    /proxy cannot be reached/,
  );

  const stop = new AbortController();
  const silent = await listening(createSilentServer(() => stop.abort()));
  await expect(sender(`http://127.0.0.1:${silent}`, {}, stop)(address)).rejects.toThrow(/aborted/);
});

test("a sign-in provider is reached through the proxy", async () => {
  const { url, asked } = await aProxy();
  const { url: issuer, requests } = await aReceiver((_, response) => response.end("{}"));
  const [provider] = readSettings({
    SKILLCRIB_OUTBOUND_PROXY: url,
    SKILLCRIB_DIRECT_HOSTS: NAME,
    SKILLCRIB_OIDC_ISSUER: issuer,
    SKILLCRIB_OIDC_CLIENT_ID: "hub",
    SKILLCRIB_OIDC_CLIENT_SECRET: "secret",
  }).providers;
  await fetchFrom(provider)(`${issuer}/token`, { method: "POST", body: new URLSearchParams({ code: "1" }) });
  expect(asked).toEqual([`POST ${issuer}/token`]);
  expect(requests).toMatchObject([{ body: "code=1" }]);
});

test.each(["proxy.example.com:3128", "socks5://proxy.example.com", "http://hub:100%@proxy.example.com"])(
  "%s is no proxy",
  (SKILLCRIB_OUTBOUND_PROXY) => {
    expect(() => readSettings({ SKILLCRIB_OUTBOUND_PROXY })).toThrow(/^SKILLCRIB_OUTBOUND_PROXY must/);
  },
);
