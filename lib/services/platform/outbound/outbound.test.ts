import { expect, test, vi } from "vitest";
import { aHub } from "@/test/hub";
import { aReceiver } from "@/test/receivers";
import { checkHost, parseAllowedHosts, permittedAddresses } from "./allowed-hosts";
import { send, withDeadline } from "./request";
import { vaultOf } from "./sealed";

const running = new AbortController().signal;
const check = (setting, url) => () => checkHost(parseAllowedHosts(setting), new URL(url));
const permitted = (setting, url, resolved) =>
  permittedAddresses(parseAllowedHosts(setting), new URL(url), resolved);

test.each([
  ["git.example.com", "https://GIT.example.com.:8443/a"],
  [" a.example.com, Git.Example.com:443,", "https://git.example.com/a"],
  ["*.example.com", "https://a.b.example.com"],
  ["localhost:4000", "http://127.0.0.1:4000"],
  ["127.0.0.1:4000", "http://localhost:4000"],
  ["::1", "http://[0:0::1]:4000"],
  ["[::1]:80", "http://[::1]"],
  ["bücher.example", "https://bücher.example"],
])("%s allows %s", (setting, url) => {
  expect(check(setting, url)).not.toThrow();
});

test.each([
  ["", "https://git.example.com"],
  ["example.com", "https://git.example.com"],
  ["*.example.com", "https://notexample.com"],
  ["git.example.com:443", "http://git.example.com"],
  ["git.example.com", "https://git.example.com@other.example.com"],
  ["git.example.com", "ftp://git.example.com"],
  ["127.0.0.1:4000", "http://127.0.0.1:4001"],
  ["10.0.0.0/8", "http://10.0.0.1"],
])("%s refuses %s", (setting, url) => {
  expect(check(setting, url)).toThrow(expect.objectContaining({ code: "host_not_allowed" }));
});

test.each(["https://example.com", "example.com/git", "example.com:70000", "*"])("%s is no entry", (entry) => {
  expect(() => parseAllowedHosts(entry)).toThrow(/^SKILLCRIB_ALLOWED_HOSTS must/);
});

test.each([
  "127.0.0.2",
  "10.1.2.3",
  "169.254.0.9",
  "100.64.0.1",
  "0.0.0.0",
  "::1",
  "fd00::1",
  "fe80::1",
  "::ffff:10.0.0.1",
])("a name that resolves to %s needs that address allowed too", (address) => {
  const url = "https://git.example.com";
  expect(() => permitted("git.example.com", url, [address])).toThrow(/not a public address/);
  expect(permitted(`git.example.com,${address}`, url, [address])).toEqual([address]);
});

test("of several addresses, only the public and the listed are kept", () => {
  const resolved = ["192.168.0.1", "10.0.0.1", "93.184.216.34"];
  expect(permitted("a.example,10.0.0.0/8", "https://a.example", resolved)).toEqual(resolved.slice(1));
});

test("a request goes to the address that was checked, and to none that was refused", async () => {
  const { port, requests } = await aReceiver();
  const resolve = vi.fn(async () => ["127.0.0.1"]);
  const url = new URL(`http://git.example.test:${port}/a`);
  const sendWith = (setting) =>
    send({ allowed: parseAllowedHosts(setting), signal: running, resolve }, url, { headers: {} });

  await expect(sendWith("")).rejects.toMatchObject({ code: "host_not_allowed" });
  expect(resolve).not.toHaveBeenCalled();
  await expect(sendWith("git.example.test")).rejects.toThrow(/resolves to 127.0.0.1/);
  expect(requests).toEqual([]);

  resolve.mockClear();
  (await sendWith(`git.example.test,127.0.0.1:${port}`)).destroy();
  expect(resolve).toHaveBeenCalledOnce();
  expect(requests).toMatchObject([{ headers: { host: url.host } }]);
});

test("a server that never answers meets the deadline", async () => {
  const { host, url } = await aReceiver(() => {});
  const sent = withDeadline(running, { seconds: 0.05, overdue: "Too slow." }, (signal) =>
    send({ allowed: parseAllowedHosts(host), signal }, new URL(url), { headers: {} }),
  );
  await expect(sent).rejects.toThrow("Too slow.");
});

test("a sealed secret opens only with its key, and setting a key keeps earlier ones readable", async () => {
  const { hub } = await aHub();
  const withKey = (encryptionKey) => vaultOf(hub.db, { ...hub.config, encryptionKey });
  const earlier = (await withKey(undefined)).seal("hunter2");
  const vault = await withKey("a".repeat(32));
  const later = vault.seal("hunter3");
  expect([vault.open(earlier), vault.open(later)]).toEqual(["hunter2", "hunter3"]);
  const other = await withKey("b".repeat(32));
  expect(() => other.open(later)).toThrow(/SKILLCRIB_ENCRYPTION_KEY/);
});
