import { execFile } from "node:child_process";
import { mkdtemp, readFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { timed } from "../timing";
import { type Plugin, skillFilesOf } from "./collection";

/** Runs the machine's git in `folder`, with none of its settings. */
export async function git(folder: string, ...args: string[]): Promise<string> {
  const env = { PATH: process.env.PATH, HOME: folder, GIT_CONFIG_NOSYSTEM: "1", GIT_TERMINAL_PROMPT: "0" };
  const options = { cwd: folder, env: env as unknown as NodeJS.ProcessEnv };
  return (await promisify(execFile)("git", args, options)).stdout.trim();
}

/** Throws unless the clone of a marketplace holds every skill of these plugins as it was published. */
export async function checkClone(folder: string, plugins: readonly Plugin[]): Promise<void> {
  for (const { path, text } of plugins.flatMap(skillFilesOf)) {
    const file = join(folder, "plugins", path);
    if ((await readFile(file, "utf8")) !== text) throw new Error(`${file} is not as published.`);
  }
}

interface Cloning {
  /** The commit that each clone must have. */
  readonly head: string;
  readonly rounds: number;
  check?(folder: string): Promise<void>;
}

/** Seconds, by server. Each server goes first in turn. */
export async function timeClones<S extends string>(
  scratch: string,
  urls: Record<S, string>,
  { head, rounds, check }: Cloning,
) {
  const servers = Object.keys(urls) as S[];
  const times = Object.fromEntries(servers.map((server) => [server, [] as number[]])) as Record<S, number[]>;
  for (let round = 1; round <= rounds; round++) {
    for (const server of round % 2 ? servers : servers.toReversed()) {
      const folder = await mkdtemp(join(scratch, "clone-"));
      times[server].push((await timed(() => git(folder, "clone", "--quiet", urls[server], "."))).seconds);
      if ((await git(folder, "rev-parse", "HEAD")) !== head) throw new Error(`${folder} has another commit.`);
      await check?.(folder);
    }
  }
  return times;
}
