import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { PROVIDER_SETTING_NAMES, readProviders } from "./provider-settings";

const github = { SKILLCRIB_GITHUB_CLIENT_ID: "hub", SKILLCRIB_GITHUB_CLIENT_SECRET: "hunter2" };
const oidc = {
  SKILLCRIB_OIDC_ISSUER: "https://login.example.com/",
  SKILLCRIB_OIDC_CLIENT_ID: "hub",
  SKILLCRIB_OIDC_CLIENT_SECRET: "hunter2",
};

test("empty settings set up no provider", () => {
  expect(readProviders(Object.fromEntries(PROVIDER_SETTING_NAMES.map((name) => [name, " "])))).toEqual([]);
});

test.each([
  [undefined, "https://api.github.com"],
  ["https://acme.ghe.com/", "https://api.acme.ghe.com"],
  ["https://git.example.com\r", "https://git.example.com/api/v3"],
])("GitHub at %j has its API at %s", (SKILLCRIB_GITHUB_URL, apiUrl) => {
  expect(readProviders({ ...github, SKILLCRIB_GITHUB_URL })).toMatchObject([{ apiUrl }]);
});

test("an issuer keeps its trailing slash, and loses a pasted discovery path", () => {
  expect(readProviders(oidc)).toMatchObject([
    { issuer: "https://login.example.com/", scopes: "openid profile email" },
  ]);
  const SKILLCRIB_OIDC_ISSUER = "https://login.example.com/tenant/.well-known/openid-configuration";
  expect(readProviders({ ...oidc, SKILLCRIB_OIDC_ISSUER })).toMatchObject([
    { issuer: "https://login.example.com/tenant" },
  ]);
});

test.each([
  ["SKILLCRIB_OIDC_ISSUER", "http://login.example.com"],
  ["SKILLCRIB_OIDC_ISSUER", "https://hub:hunter2@login.example.com"],
  ["SKILLCRIB_OIDC_CLIENT_SECRET", ""],
  ["SKILLCRIB_OIDC_ALLOWED_DOMAINS", "*.example.com"],
  ["SKILLCRIB_OIDC_TRUST_EMAIL", "perhaps"],
  ["SKILLCRIB_GITHUB_TIMEOUT_SECONDS", "0"],
])("%s=%s is refused in one line that names it and repeats no secret", (name, value) => {
  expect(() => readProviders({ ...oidc, ...github, [name]: value })).toThrow(
    new RegExp(`^(?!.*hunter2).*${name} must .+\\.$`),
  );
});

test("the manual lists every setting", () => {
  const manual = readFileSync(new URL("../../docs/operators/accounts.md", import.meta.url), "utf8");
  expect(PROVIDER_SETTING_NAMES.filter((name) => !manual.includes(`\`${name}\``))).toEqual([]);
});
