import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { mkdir, mkdtemp, realpath, rm, symlink, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { text } from "node:stream/consumers";
import { isolated, openBridge } from "./network";

export type Files = Record<string, string | object>;
export type RunOptions = { input?: string; cwd?: string; env?: Record<string, string>; timeoutMs?: number };
export type Ran = { status: number | null; stdout: string; stderr: string };

export type Sandbox = {
  root: string;
  home: string;
  /** An empty git repository, where commands start. */
  project: string;
  /** Runs a program from the sandbox's PATH and reports how it ended. */
  attempt(argv: string[], options?: RunOptions): Promise<Ran>;
  /** The same, but a failure throws with the program's output. */
  run(argv: string[], options?: RunOptions): Promise<Ran>;
  dispose(): Promise<void>;
};

export type SandboxOptions = {
  /** The commands on PATH, by name. Only SYSTEM_PROGRAMS join them. */
  programs: Record<string, string>;
  /** The loopback ports of the outside that programs may reach. */
  ports: number[];
  /** Names that resolve to loopback, where there is a namespace. */
  hostNames?: string[];
  env?: Record<string, string>;
  /** Part of the name of the folder that holds the home and the project. */
  folderName?: string;
};

// Named one by one, so that a harness which is installed on the machine is never found.
const SYSTEM_PROGRAMS = `awk basename bash cat chmod cp curl cut date dirname echo env false find git grep gzip head
  id ln ls mkdir mktemp mv printf ps pwd readlink rm sed sh sleep sort tail tar tee touch tr true uname wc which`;

const COMMAND_TIMEOUT_MS = 150_000;

export async function createSandbox(options: SandboxOptions): Promise<Sandbox> {
  const prefix = `skillcrib-${options.folderName ?? "sandbox"}-`;
  const root = await realpath(await mkdtemp(path.join(tmpdir(), prefix)));
  const at = (name: string) => path.join(root, name);
  for (const name of ["bin", "home", "project", "tmp"]) await mkdir(at(name));
  for (const [name, target] of Object.entries({ ...systemPrograms(), ...options.programs })) {
    await symlink(target, at(`bin/${name}`));
  }
  const bridges = await Promise.all([...new Set(options.ports)].map((port) => openBridge(root, port)));
  const env = { ...bareEnvironment(root), ...options.env };
  const hostsFile = options.hostNames && at("hosts");
  if (hostsFile) await writeFile(hostsFile, `127.0.0.1 localhost ${options.hostNames?.join(" ")}\n`);

  function attempt(argv: string[], given: RunOptions = {}) {
    return execute(isolated(argv, { bridges, hostsFile }), {
      cwd: at("project"),
      ...given,
      env: { ...env, ...given.env },
    });
  }

  async function run(argv: string[], given?: RunOptions) {
    const ran = await attempt(argv, given);
    if (ran.status === 0) return ran;
    throw new Error(
      `${argv.join(" ")} ended with ${ran.status ?? "a signal"}:\n${ran.stdout}\n${ran.stderr}`,
    );
  }

  async function dispose() {
    for (const bridge of bridges) bridge.close();
    await rm(root, { recursive: true, force: true, maxRetries: 3 });
  }

  // Harnesses look upward for settings until they meet the root of a repository.
  await run(["git", "init", "--quiet"]);
  return { root, home: at("home"), project: at("project"), attempt, run, dispose };
}

/** Objects are written as JSON, and a text that starts with `#!` is made executable. */
export async function writeFiles(folder: string, files: Files): Promise<string> {
  for (const [name, content] of Object.entries(files)) {
    const file = path.join(folder, name);
    const body = typeof content === "string" ? content : JSON.stringify(content, null, 2);
    await mkdir(path.dirname(file), { recursive: true });
    await writeFile(file, body, { mode: body.startsWith("#!") ? 0o755 : 0o644 });
  }
  return folder;
}

function systemPrograms(): Record<string, string> {
  const found: Record<string, string> = { node: process.execPath };
  for (const name of SYSTEM_PROGRAMS.split(/\s+/)) {
    const file = [`/usr/bin/${name}`, `/bin/${name}`].find(existsSync);
    if (file) found[name] = file;
  }
  return found;
}

function bareEnvironment(root: string): Record<string, string> {
  return {
    HOME: path.join(root, "home"),
    PATH: path.join(root, "bin"),
    TMPDIR: path.join(root, "tmp"),
    SHELL: "/bin/bash",
    LANG: "C.UTF-8",
    TERM: "dumb",
    NO_COLOR: "1",
    DO_NOT_TRACK: "1",
    GIT_CONFIG_NOSYSTEM: "1",
    GIT_TERMINAL_PROMPT: "0",
  };
}

async function execute([command = "", ...args]: string[], options: RunOptions): Promise<Ran> {
  const { input, cwd, env, timeoutMs = COMMAND_TIMEOUT_MS } = options;
  const child = spawn(command, args, {
    cwd,
    env: env as NodeJS.ProcessEnv,
    detached: true,
    timeout: timeoutMs,
    killSignal: "SIGKILL",
  });
  // A program may end without reading its input.
  child.stdin.on("error", () => {}).end(input);
  const ended = once(child, "exit").finally(() => endGroup(child.pid));
  const [[status], stdout, stderr] = await Promise.all([ended, text(child.stdout), text(child.stderr)]);
  return { status, stdout, stderr };
}

/** Without a namespace, the process group is our hold on what a command left running. */
function endGroup(leader: number | undefined): void {
  try {
    if (leader) process.kill(-leader, "SIGKILL");
  } catch {
    // Nothing was left.
  }
}
