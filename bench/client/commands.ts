// Each install starts in a new project, and is checked once its clock has stopped.
import { cp, mkdir, mkdtemp, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { CLIENT_PROGRAM, type HubProcess } from "@/test/hub-process";
import { TEAM } from "../hub";
import { filesOf, type Skill } from "../skills";
import { timeProcess } from "../timing";

/** Each needs a copy of its own, so the client and the plain script write the same files. */
export const HARNESSES = [
  { title: "Claude Code", target: "claude", folder: ".claude/skills" },
  { title: "Codex", target: "codex", folder: ".agents/skills" },
  { title: "Cursor", target: "cursor", folder: ".cursor/skills" },
];

const DOCUMENTS = [".agents/skillcrib.json", ".agents/skillcrib.lock.json"];
const FRONTMATTER = /^---\n.*?\n---\n/s;

export interface Setup {
  readonly scratch: string;
  readonly hub: HubProcess;
  readonly skills: readonly Skill[];
}

export interface Folders {
  readonly project: string;
  readonly home: string;
}

async function newFolders({ scratch }: Setup): Promise<Folders> {
  const folder = await mkdtemp(join(scratch, "run-"));
  const folders = { project: join(folder, "project"), home: join(folder, "home") };
  for (const each of Object.values(folders)) await mkdir(each);
  return folders;
}

/** Frontmatter is left out, since a harness may get it in another form. */
async function checkInstalled({ skills }: Setup, project: string): Promise<void> {
  const bodyOf = (text: string) => text.replace(FRONTMATTER, "").trim();
  for (const { folder } of HARNESSES) {
    for (const { path, text } of filesOf(skills)) {
      const file = join(project, folder, path);
      if (bodyOf(await readFile(file, "utf8")) !== bodyOf(text))
        throw new Error(`${file} is not as published.`);
    }
  }
}

function skillcrib({ hub }: Setup, { project, home }: Folders, args: readonly string[]) {
  const env = { HOME: home, SKILLCRIB_URL: hub.url, SKILLCRIB_TOKEN: hub.adminToken };
  return timeProcess({ args: [CLIENT_PROGRAM, ...args], cwd: project, env });
}

export async function firstAdd(setup: Setup): Promise<{ seconds: number; added: Folders }> {
  const added = await newFolders(setup);
  const ids = setup.skills.map(({ name }) => `${TEAM}/${name}`);
  const targets = HARNESSES.map(({ target }) => target).join();
  const { seconds } = await skillcrib(setup, added, ["add", ...ids, "--target", targets, "--yes"]);
  await checkInstalled(setup, added.project);
  return { seconds, added };
}

/** As in a clone of `added`, on the machine whose cache that `add` filled. */
export async function warmInstall(setup: Setup, added: Folders): Promise<number> {
  const { project } = await newFolders(setup);
  for (const path of DOCUMENTS) await cp(join(added.project, path), join(project, path));
  const { seconds } = await skillcrib(setup, { project, home: added.home }, ["install", "--frozen", "--yes"]);
  await checkInstalled(setup, project);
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
export async function bareWrite(setup: Setup): Promise<number> {
  const { project, home } = await newFolders(setup);
  const list = join(home, "files.json");
  await writeFile(list, JSON.stringify(filesOf(setup.skills)));
  const args = ["-e", WRITER, list, ...HARNESSES.map(({ folder }) => folder)];
  const { seconds } = await timeProcess({ args, cwd: project, env: {} });
  await checkInstalled(setup, project);
  return seconds;
}

export async function idleSync(setup: Setup, added: Folders, flags: readonly string[] = []): Promise<number> {
  const { seconds, stdout, stderr } = await skillcrib(setup, added, ["sync", "--json", ...flags]);
  if (JSON.parse(stdout).status === "current" && stderr === "") return seconds;
  throw new Error(`The sync had something to do or to say:\n${stdout}${stderr}`);
}

export async function bareStart({ scratch }: Setup): Promise<number> {
  return (await timeProcess({ args: ["-e", ""], cwd: scratch, env: {} })).seconds;
}
