import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { LIMITS } from "@/lib/core/limits";
import { readSettings, SETTING_NAMES } from "./settings";

test("with no settings the hub is private and self-contained", () => {
  expect(readSettings({})).toMatchObject({
    host: "127.0.0.1",
    port: 3000,
    url: undefined,
    databaseUrl: undefined,
    s3: undefined,
    bootstrap: undefined,
    trustedProxies: [],
  });
});

test("an empty setting counts as unset", () => {
  const empty = Object.fromEntries(SETTING_NAMES.map((name) => [name, ""]));
  expect(readSettings(empty)).toEqual(readSettings({}));
});

test("a flag overrides its setting", () => {
  const env = { SKILLCRIB_PORT: "4000", SKILLCRIB_HOST: "0.0.0.0" };
  expect(readSettings(env, { port: "0" })).toMatchObject({ port: 0, host: "0.0.0.0" });
});

test("the address loses its trailing slash and a line end left by an editor", () => {
  expect(readSettings({ SKILLCRIB_URL: "https://Hub.example.com/\r" }).url).toBe("https://hub.example.com");
});

test.each([
  ["SKILLCRIB_PORT", "65536"],
  ["SKILLCRIB_PORT", "80a"],
  ["SKILLCRIB_URL", "hub.example.com"],
  ["SKILLCRIB_URL", "localhost:3000"],
  ["SKILLCRIB_URL", "https://example.com/hub"],
  ["SKILLCRIB_URL", "https://admin:hunter2@example.com"],
  ["DATABASE_URL", "mysql://admin:hunter2@localhost/hub"],
  ["SKILLCRIB_S3_ENDPOINT", "http://localhost:9000"],
  ["SKILLCRIB_BOOTSTRAP_EMAIL", "admin@example.com"],
  ["SKILLCRIB_BOOTSTRAP_PASSWORD", "hunter2"],
  ["SKILLCRIB_BOOTSTRAP_TOKEN", "hunter2"],
  ["SKILLCRIB_TRUSTED_PROXIES", "everyone"],
  ["SKILLCRIB_LOG_LEVEL", "loud"],
  ["SKILLCRIB_MAX_UPLOAD_BYTES", "1GB"],
])("%s=%s is refused in one line that names it and repeats no secret", (name, value) => {
  expect(() => readSettings({ [name]: value })).toThrow(new RegExp(`^${name} (?!.*hunter2).+\\.$`));
});

test("a bad flag is named as a flag", () => {
  expect(() => readSettings({}, { port: "-1" })).toThrow(/^--port must be/);
  expect(() => readSettings({}, { host: "" })).toThrow(/^--host must not be empty/);
});

test("Windows needs a database server", () => {
  expect(() => readSettings({}, {}, "win32")).toThrow(/DATABASE_URL.*WSL/);
  expect(readSettings({ DATABASE_URL: "postgres:///hub" }, {}, "win32").databaseUrl).toBe("postgres:///hub");
});

test("the manual lists every setting", () => {
  const manual = readFileSync(new URL("../../docs/operators/running.md", import.meta.url), "utf8");
  const names = [...SETTING_NAMES, ...Object.values(LIMITS).map((limit) => limit.setting)];
  expect(names.filter((name) => !manual.includes(`\`${name}\``))).toEqual([]);
});
