// The real npm and the real `prepare` script, around a build that takes no time. git-url.full.test.ts builds.
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folderOf } from "@/test/folders";
import { CHECKOUT } from "@/test/hub-process";
import { runNpm } from "./npm";

const shipped = (path) => readFileSync(join(CHECKOUT, path), "utf8");
const { name, version, bin, files, scripts } = JSON.parse(shipped("package.json"));

const BUILD = `import { mkdirSync, writeFileSync } from "node:fs";
if (process.env.npm_config_global) throw new Error("The dependencies would be installed globally.");
mkdirSync("dist");
writeFileSync("dist/cli.mjs", "#!/usr/bin/env node\\nconsole.log('built')");`;

function aRepository() {
  const root = folderOf({
    "package.json": JSON.stringify({ name, version, bin, files, scripts }),
    "package-lock.json": JSON.stringify({ name, version, lockfileVersion: 3, packages: { "": {} } }),
    "scripts/prepare.mjs": shipped("scripts/prepare.mjs"),
    "scripts/checkout.mjs": shipped("scripts/checkout.mjs"),
    "scripts/build.mjs": BUILD,
  });
  const env = { PATH: process.env.PATH, HOME: folderOf() };
  for (const line of [
    "init -q",
    "add .",
    "-c user.name=test -c user.email=test@example.com commit -qm all",
  ]) {
    execFileSync("git", line.split(" "), { cwd: root, env });
  }
  const settings = { npm_config_cache: folderOf(), npm_config_offline: "true" };
  return { root, url: `git+file://${root}`, settings };
}

const outputOf = (program) => execFileSync(program, { encoding: "utf8" });

test("a global install from a git URL outlives npm's clone, and can be repeated", async () => {
  const { url, settings } = aRepository();
  const prefix = folderOf();
  for (const _ of ["install", "upgrade"]) {
    await runNpm(prefix, "npm", ["install", "--global", "--prefix", prefix, url], settings);
    expect(outputOf(join(prefix, "bin/skillcrib"))).toBe("built\n");
  }
});

test("a project's install and npx build from a git URL", async () => {
  const { url, settings } = aRepository();
  const project = folderOf({ "package.json": "{}" });
  await runNpm(project, "npm", ["install", url], settings);
  expect(outputOf(join(project, "node_modules/.bin/skillcrib"))).toBe("built\n");
  expect(await runNpm(folderOf(), "npx", ["--yes", url], settings)).toBe("built\n");
});

test("npm ci in a checkout builds nothing", async () => {
  const { root, settings } = aRepository();
  expect(await runNpm(root, "npm", ["ci"], settings)).toContain(scripts.prepare);
  expect(existsSync(join(root, "dist"))).toBe(false);
});
