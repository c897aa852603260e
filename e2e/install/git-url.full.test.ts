// npm clones the last commit, so what is not committed is not tested.
import { join, resolve } from "node:path";
import { test } from "vitest";
import { folderOf } from "@/test/folders";
import { CHECKOUT } from "@/test/hub-process";
import { runMainJob } from "./main-job";
import { runNpm } from "./npm";

const REPOSITORY = `git+file://${resolve(CHECKOUT)}`;
const BUILDS = { timeout: 30 * 60_000 };

test("installed globally from a git URL, it runs the main job", BUILDS, async () => {
  const prefix = folderOf();
  await runNpm(prefix, "npm", ["install", "--global", "--prefix", prefix, REPOSITORY]);
  await runMainJob(join(prefix, "bin"));
});

test("installed into a project from a git URL, it runs the main job", BUILDS, async () => {
  const project = folderOf({ "package.json": "{}" });
  await runNpm(project, "npm", ["install", REPOSITORY]);
  await runMainJob(join(project, "node_modules/.bin"));
});
