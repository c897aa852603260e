import { type ChildProcess, spawn } from "node:child_process";
import { mkdir, mkdtemp, open, readFile, realpath, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { basename, delimiter, join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { AppError, messageOf } from "@/lib/core/errors";
import { makeFile, type TreeFile } from "@/lib/core/files/tree";
import { LOAD_CHECK_FOLDERS } from "@/lib/harnesses/verify/verifiers";
import { fillFolder } from "../machine/out-folder";
import { findProgram, pathFolders } from "../machine/path-programs";
import type { Context } from "../terminal/context";

const STEP_LIMIT_S = 180;
const INTERRUPTS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** Harnesses look upward for settings until they meet the top of a repository. */
const REPOSITORY = Object.entries({
  HEAD: "ref: refs/heads/main\n",
  "objects/.keep": "",
  "refs/.keep": "",
}).map(([path, text]) => makeFile(`${LOAD_CHECK_FOLDERS.project}/.git/${path}`, text));

export interface Ran {
  /** How it went wrong, as in "ended with code 1". */
  readonly failure?: string;
  readonly stdout: string;
  readonly stderr: string;
}

/** A throwaway home and project, in which programs run with nothing of the user's environment but its PATH. */
export interface ScratchHome {
  readonly env: Readonly<Record<string, string | undefined>>;
  locate(path: string): string;
  run(program: string, args: readonly string[], moreSeconds?: number): Promise<Ran>;
}

function environmentIn(root: string, { env, platform }: Context): Record<string, string | undefined> {
  const home = join(root, LOAD_CHECK_FOLDERS.home);
  const temporary = join(root, "tmp");
  const onWindows = {
    ...{ SystemRoot: env.SystemRoot, ComSpec: env.ComSpec, PATHEXT: env.PATHEXT },
    ...{ USERPROFILE: home, TEMP: temporary, TMP: temporary },
    ...{ APPDATA: join(home, "AppData/Roaming"), LOCALAPPDATA: join(home, "AppData/Local") },
  };
  return {
    ...{ PATH: pathFolders({ env, platform }).join(delimiter), HOME: home, TMPDIR: temporary },
    ...{ LANG: "C.UTF-8", TERM: "dumb", NO_COLOR: "1", DO_NOT_TRACK: "1" },
    ...{ GIT_CONFIG_NOSYSTEM: "1", GIT_TERMINAL_PROMPT: "0" },
    ...(platform === "win32" ? onWindows : { SHELL: findProgram("bash", { env, platform }) }),
  };
}

/** With whatever it started, where the system has process groups. */
function end(child: ChildProcess): void {
  try {
    if (child.pid) process.kill(-child.pid, "SIGKILL");
  } catch {
    child.kill("SIGKILL");
  }
}

function failureOf(child: ChildProcess, seconds: number): Promise<string | undefined> {
  return new Promise((resolve, reject) => {
    const finish = () => {
      clearTimeout(timer);
      for (const signal of INTERRUPTS) process.off(signal, interrupt);
      end(child);
    };
    const settle = (failure: string | undefined) => {
      finish();
      resolve(failure);
    };
    const interrupt = () => {
      finish();
      reject(new AppError("invalid", "interrupted", "Interrupted. Nothing was posted for this harness."));
    };
    const timer = setTimeout(settle, seconds * 1000, `gave no answer in ${seconds} seconds`);
    for (const signal of INTERRUPTS) process.on(signal, interrupt);
    child.on("error", (error) => settle(`could not be started: ${messageOf(error)}`));
    child.on("exit", (code, signal) =>
      settle(code === 0 ? undefined : `ended with ${signal ?? `code ${code}`}`),
    );
  });
}

async function runIn(
  root: string,
  env: NodeJS.ProcessEnv,
  program: string,
  args: readonly string[],
  seconds: number,
): Promise<Ran> {
  // Files, not pipes: a program may exit before a long listing has drained.
  const paths = ["stdout", "stderr"].map((name) => join(root, name));
  const files = await Promise.all(paths.map((path) => open(path, "w")));
  // Windows starts npm's launchers only through its shell. The words are ours, and hold no quotes.
  const shell = /\.(cmd|bat)$/i.test(program);
  const word = (text: string) => (shell ? `"${text}"` : text);
  const child = spawn(word(program), args.map(word), {
    cwd: join(root, LOAD_CHECK_FOLDERS.project),
    env,
    shell,
    stdio: ["ignore", ...files.map(({ fd }) => fd)],
    detached: process.platform !== "win32",
  });
  const failure = await failureOf(child, seconds).finally(() =>
    Promise.all(files.map((file) => file.close())),
  );
  const read = async (path: string) => stripVTControlCharacters(await readFile(path, "utf8"));
  const [stdout = "", stderr = ""] = await Promise.all(paths.map(read));
  return { failure, stdout, stderr };
}

/** A run that went wrong, with what the program said. */
export function complaint(
  program: string,
  args: readonly string[],
  { failure, stdout, stderr }: Ran,
): string {
  const said = `${stderr}\n${stdout}`.trim();
  return `"${[basename(program), ...args].join(" ")}" ${failure}.${said && `\n${said}`}`;
}

export async function inScratchHome<T>(
  context: Context,
  contents: (locate: ScratchHome["locate"]) => {
    files: readonly TreeFile[];
    env: Readonly<Record<string, string>>;
  },
  work: (scratch: ScratchHome) => Promise<T>,
): Promise<T> {
  const root = await realpath(await mkdtemp(join(context.env.TMPDIR || tmpdir(), "skillcrib-verify-")));
  const locate = (path: string) => join(root, path);
  try {
    const { files, env } = contents(locate);
    await fillFolder(root, [...REPOSITORY, ...files]);
    for (const folder of [LOAD_CHECK_FOLDERS.home, "tmp"])
      await mkdir(join(root, folder), { recursive: true });
    const environment = { ...environmentIn(root, context), ...env } as NodeJS.ProcessEnv;
    return await work({
      env: environmentIn(root, context),
      locate,
      run: (program, args, moreSeconds = 0) =>
        runIn(root, environment, program, args, STEP_LIMIT_S + moreSeconds),
    });
  } finally {
    await rm(root, { recursive: true, force: true, maxRetries: 5 });
  }
}
