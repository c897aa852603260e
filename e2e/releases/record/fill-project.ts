import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { described, type Entries } from "@/test/archives";
import { signIn } from "@/test/sign-in";
import { folderListing } from "../listing";
import type { Bin } from "../programs";
import { submitForm } from "./browser";
import { GUARD, skill, USER_FILES } from "./packages";

/** A login is named after its machine, whose name has no place in a fixture. */
const PLAIN_HOST_NAME = `data:text/javascript,
  import os from "node:os";
  import { syncBuiltinESMExports } from "node:module";
  os.hostname = () => "laptop";
  syncBuiltinESMExports();`;

function write(root: string, files: Entries) {
  for (const { name, bytes, permissions } of described(files)) {
    const path = join(root, name.toString());
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, bytes);
    chmodSync(path, permissions);
  }
}

async function logIn(client: Bin, url: string, { email, password }, home: string) {
  const args = ["--import", PLAIN_HOST_NAME, client.path, "login", url, "--no-browser"];
  const login = spawn(process.execPath, args, { cwd: home, env: { HOME: home } });
  const ended = once(login, "close");
  for await (const line of createInterface(login.stderr)) {
    const page = /\S+\/device\?code=\S+/.exec(line)?.[0];
    if (page) await submitForm(page, { decision: "approved" }, await signIn(url, email, password));
  }
  if ((await ended)[0] !== 0) throw new Error("The client could not sign in.");
}

/** Makes `project`, `home` and `exported` in `folder` as a developer would, and returns how they looked on the way. */
export async function fillProject(client: Bin, folder: string, url: string, person) {
  const [project, home] = [join(folder, "project"), join(folder, "home")];
  const skillcrib = (line: string) => client.output(line.split(" "), { cwd: project, env: { HOME: home } });

  write(project, USER_FILES);
  write(home, { ".claude/settings.json": '{ "theme": "dark" }\n' });
  const userFiles = folderListing(project);
  await logIn(client, url, person, home);
  const homeBeforePackages = folderListing(home);

  await skillcrib("start --target claude,codex,opencode --yes");
  write(project, { ".agents/skills/release/SKILL.md": skill("release", "The project's own steps.") });
  await skillcrib("mcp add docs https://docs.example.com/mcp --header X-Api-Key:example-value --yes");
  await skillcrib("sync --yes");
  const beforePackages = folderListing(project);

  await skillcrib("add platform/guard@^1 platform/lint@stable --target claude,codex,opencode --yes");
  await skillcrib("add platform/house-rules --target claude --yes");
  await skillcrib("add --collection platform/all --target claude --yes");
  await skillcrib("autosync on --yes");
  await skillcrib("add platform/house-rules platform/lint --user --target claude --yes");

  write(join(folder, "guard"), GUARD);
  await skillcrib("export ../guard --target json --out ../exported");
  return { userFiles, beforePackages, homeBeforePackages };
}
