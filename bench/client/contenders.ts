// Each install starts in a new project, and is checked once its clock has stopped.
import { cp, mkdir, mkdtemp, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { CLIENT_PROGRAM, type HubProcess } from "@/test/hub-process";
import type { Tool } from "@/test/tools";
import { TEAM } from "../hub";
import { filesOf, type Skill, writeSkills } from "../skills";
import { timeProcess } from "../timing";

export const RULESYNC: Tool = {
  from: "npm",
  package: "rulesync",
  version: "17.0.0",
  program: "dist/cli/index.js",
};

/** Each needs a copy of its own. Where harnesses share a folder, the client would write fewer files than rulesync. */
export const HARNESSES = [
  { title: "Claude Code", target: "claude", inRulesync: "claudecode", folder: ".claude/skills" },
  { title: "Codex", target: "codex", inRulesync: "codexcli", folder: ".agents/skills" },
  { title: "Cursor", target: "cursor", inRulesync: "cursor", folder: ".cursor/skills" },
];

const DOCUMENTS = [".agents/skillcrib.json", ".agents/skillcrib.lock.json"];
const FRONTMATTER = /^---\n.*?\n---\n/s;

export interface Arena {
  readonly scratch: string;
  readonly hub: HubProcess;
  readonly skills: readonly Skill[];
}

export interface Workplace {
  readonly project: string;
  readonly home: string;
}

async function newWorkplace({ scratch }: Arena): Promise<Workplace> {
  const folder = await mkdtemp(join(scratch, "run-"));
  const workplace = { project: join(folder, "project"), home: join(folder, "home") };
  for (const each of Object.values(workplace)) await mkdir(each);
  return workplace;
}

/** Frontmatter is left out, since each contender may write it in its own way. */
async function checkInstalled({ skills }: Arena, project: string): Promise<void> {
  const bodyOf = (text: string) => text.replace(FRONTMATTER, "").trim();
  for (const { folder } of HARNESSES) {
    for (const { path, text } of filesOf(skills)) {
      const file = join(project, folder, path);
      if (bodyOf(await readFile(file, "utf8")) !== bodyOf(text))
        throw new Error(`${file} is not as published.`);
    }
  }
}

function skillcrib({ hub }: Arena, { project, home }: Workplace, args: readonly string[]) {
  const env = { HOME: home, SKILLCRIB_URL: hub.url, SKILLCRIB_TOKEN: hub.adminToken };
  return timeProcess({ args: [CLIENT_PROGRAM, ...args], cwd: project, env });
}

export async function rulesyncGenerate(arena: Arena, program: string): Promise<number> {
  const { project, home } = await newWorkplace(arena);
  await writeSkills(join(project, ".rulesync/skills"), arena.skills);
  const targets = HARNESSES.map(({ inRulesync }) => inRulesync).join();
  const args = [program, "generate", "--targets", targets, "--features", "skills"];
  const { seconds } = await timeProcess({ args, cwd: project, env: { HOME: home } });
  await checkInstalled(arena, project);
  return seconds;
}

export async function firstAdd(arena: Arena): Promise<{ seconds: number; added: Workplace }> {
  const added = await newWorkplace(arena);
  const ids = arena.skills.map(({ name }) => `${TEAM}/${name}`);
  const targets = HARNESSES.map(({ target }) => target).join();
  const { seconds } = await skillcrib(arena, added, ["add", ...ids, "--target", targets, "--yes"]);
  await checkInstalled(arena, added.project);
  return { seconds, added };
}

/** As in a clone of `added`, on the machine whose cache that `add` filled. */
export async function warmInstall(arena: Arena, added: Workplace): Promise<number> {
  const { project } = await newWorkplace(arena);
  for (const path of DOCUMENTS) await cp(join(added.project, path), join(project, path));
  const { seconds } = await skillcrib(arena, { project, home: added.home }, ["install", "--frozen", "--yes"]);
  await checkInstalled(arena, project);
  return seconds;
}

const WRITER = `
const fs = require("node:fs");
const [list, ...folders] = process.argv.slice(1);
const files = JSON.parse(fs.readFileSync(list, "utf8"));
for (const folder of folders) {
  for (const { path, text } of files) {
    fs.mkdirSync(folder + "/" + path.slice(0, path.lastIndexOf("/")), { recursive: true });
    fs.writeFileSync(folder + "/" + path, text);
  }
}`;

/** The least that any Node program must do. */
export async function bareWrite(arena: Arena): Promise<number> {
  const { project, home } = await newWorkplace(arena);
  const list = join(home, "files.json");
  await writeFile(list, JSON.stringify(filesOf(arena.skills)));
  const args = ["-e", WRITER, list, ...HARNESSES.map(({ folder }) => folder)];
  const { seconds } = await timeProcess({ args, cwd: project, env: {} });
  await checkInstalled(arena, project);
  return seconds;
}

export async function idleSync(
  arena: Arena,
  added: Workplace,
  flags: readonly string[] = [],
): Promise<number> {
  const { seconds, stdout, stderr } = await skillcrib(arena, added, ["sync", "--json", ...flags]);
  if (JSON.parse(stdout).status === "current" && stderr === "") return seconds;
  throw new Error(`The sync had something to do or to say:\n${stdout}${stderr}`);
}

export async function bareStart({ scratch }: Arena): Promise<number> {
  return (await timeProcess({ args: ["-e", ""], cwd: scratch, env: {} })).seconds;
}
