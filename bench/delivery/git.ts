import { execFile } from "node:child_process";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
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
