import { execFile } from "node:child_process";
import { chown, mkdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect } from "vitest";
import { aFolder, aHub, createTeam, SKILL, TEAM } from "../process/operator";

/** With only the programs in `bin`: starts a hub, then publishes, approves and installs a skill. */
export async function runMainJob(bin: string, user?: { uid: number; gid: number }) {
  const home = await aFolder();
  const [skill, project, dataDir] = ["greet", "project", "data"].map((name) => join(home, name));
  for (const folder of [skill, project]) await mkdir(folder);
  await writeFile(join(skill, "SKILL.md"), SKILL);
  if (user) for (const folder of [home, project]) await chown(folder, user.uid, user.gid);

  const hub = await aHub({ command: [join(bin, "skillcrib-hub"), "serve"], dataDir, user });
  await createTeam(hub);
  const env = { PATH: process.env.PATH, HOME: home, SKILLCRIB_URL: hub.url, SKILLCRIB_TOKEN: hub.adminToken };
  const client = async (line: string) =>
    (await promisify(execFile)(join(bin, "skillcrib"), line.split(" "), { ...user, cwd: project, env }))
      .stdout;

  const [{ digest }] = JSON.parse(await client(`publish ../greet --team ${TEAM} --json`)).packages;
  await client(`review approve ${TEAM}/greet --digest ${digest} --override alone`);
  await client(`add ${TEAM}/greet --target claude --yes`);
  expect(await readFile(join(project, ".claude/skills/greet/SKILL.md"), "utf8")).toBe(SKILL);

  const page = await (await fetch(`${hub.url}/sign-in`)).text();
  const [stylesheet] = /\/_next\/static\/[^"]+\.css/.exec(page);
  expect((await fetch(hub.url + stylesheet)).status).toBe(200);
  expect(await hub.stop()).toMatchObject({ code: 0 });
  expect(hub.log()).not.toContain('"level":"error"');
  return { dataDir };
}
