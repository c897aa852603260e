import { type ChildProcess, execFile, spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";

export const CHECKOUT = fileURLToPath(new URL("..", import.meta.url));
export const HUB_PROGRAM = join(CHECKOUT, "dist/hub.mjs");
export const CLIENT_PROGRAM = join(CHECKOUT, "dist/cli.mjs");

/** The first admin of a hub that was started with bootstrap settings. */
export const ADMIN = {
  email: "admin@example.com",
  password: randomBytes(12).toString("hex"),
  token: randomBytes(24).toString("hex"),
};

export interface HubOptions {
  /** Settings. The hub gets none from the test's own environment. */
  readonly env?: Readonly<Record<string, string | undefined>>;
  /** `false` starts a hub without accounts, which prints `setupUrl`. */
  readonly bootstrap?: boolean;
  /** A folder that outlives `stop`. Without one, the hub gets a throwaway folder. */
  readonly dataDir?: string;
  readonly port?: number;
  /** What stands before the flags, in place of `node dist/hub.mjs serve`. */
  readonly command?: readonly string[];
  readonly user?: { readonly uid: number; readonly gid: number };
}

export interface Exit {
  readonly code: number | null;
  readonly signal: NodeJS.Signals | null;
}

export interface HubProcess {
  /** Where the hub listens, whatever SKILLCRIB_URL says. */
  readonly url: string;
  readonly port: number;
  readonly pid: number;
  /** Works only on a hub that was started with bootstrap settings. */
  readonly adminToken: string;
  readonly setupUrl?: string;
  readonly dataDir: string;
  /** All that it has written to stdout and stderr so far. */
  output(): string;
  /** Its JSON log so far. */
  log(): string;
  stop(signal?: NodeJS.Signals): Promise<Exit>;
}

/** The hub ended before it was ready. */
export class HubDidNotStart extends Error {
  constructor(
    readonly exit: Exit,
    readonly stderr: string,
  ) {
    super(`The hub ended with ${exit.signal ?? `code ${exit.code}`} before it was ready:\n${stderr}`);
  }
}

const READY = /^Skillcrib is ready at (\S+)(?: \(listening on (\S+)\))?\n/m;
const START_LIMIT_MS = 120_000;

let built: Promise<unknown> | undefined;
const running = new Set<ChildProcess>();
process.on("exit", () => {
  for (const child of running) child.kill();
});

/** Brings dist/ up to date, once per process. With SKILLCRIB_TEST_PREBUILT=1 it is used as it is. */
export async function ensureBuilt(): Promise<void> {
  if (process.env.SKILLCRIB_TEST_PREBUILT) return;
  built ??= promisify(execFile)(process.execPath, [join(CHECKOUT, "scripts/build.mjs")]);
  await built;
}

/** Runs the built hub as a child process, on a free port, and resolves when it serves. */
export async function startHub(options: HubOptions = {}): Promise<HubProcess> {
  await ensureBuilt();
  const dataDir = options.dataDir ?? (await mkdtemp(join(tmpdir(), "skillcrib-hub-")));
  const { child, written, ended } = spawnHub(options, dataDir);

  const stop = async (signal: NodeJS.Signals = "SIGTERM") => {
    child.kill(signal);
    const exit = await ended;
    if (!options.dataDir) await rm(dataDir, { recursive: true, force: true, maxRetries: 10 });
    return exit;
  };

  const tooLate = setTimeout(() => child.kill("SIGKILL"), START_LIMIT_MS);
  const url = await new Promise<string | undefined>((resolve) => {
    void ended.then(() => resolve(undefined));
    child.stdout.on("data", () => {
      const ready = READY.exec(written.stdout);
      if (ready) resolve(ready[2] ?? ready[1]);
    });
  });
  clearTimeout(tooLate);
  if (!url) throw new HubDidNotStart(await stop(), written.stderr);

  return {
    url,
    port: Number(new URL(url).port),
    pid: Number(child.pid),
    adminToken: options.env?.SKILLCRIB_BOOTSTRAP_TOKEN ?? ADMIN.token,
    setupUrl: /\S+\/setup\/\S+/.exec(written.stdout)?.[0],
    dataDir,
    output: () => written.stdout + written.stderr,
    log: () => written.stderr,
    stop,
  };
}

function spawnHub({ env, bootstrap = true, port = 0, command, user }: HubOptions, dataDir: string) {
  const [program = "", ...args] = command ?? [process.execPath, HUB_PROGRAM, "serve"];
  const firstAdmin = {
    SKILLCRIB_BOOTSTRAP_EMAIL: ADMIN.email,
    SKILLCRIB_BOOTSTRAP_PASSWORD: ADMIN.password,
    SKILLCRIB_BOOTSTRAP_TOKEN: ADMIN.token,
  };
  const child = spawn(program, [...args, "--data", dataDir, "--port", String(port)], {
    ...user,
    cwd: tmpdir(),
    stdio: ["ignore", "pipe", "pipe"],
    // Next declares NODE_ENV as always set.
    env: {
      ...machineSettings(),
      HOME: dataDir,
      AWS_EC2_METADATA_DISABLED: "true",
      ...(bootstrap ? firstAdmin : {}),
      ...env,
    } as unknown as NodeJS.ProcessEnv,
  });
  running.add(child);

  const written = { stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"] as const) {
    child[stream].setEncoding("utf8").on("data", (text: string) => {
      written[stream] += text;
    });
  }
  child.on("error", (error) => {
    written.stderr += error.message;
  });
  const ended = new Promise<Exit>((resolve) => {
    child.on("close", (code, signal) => {
      running.delete(child);
      resolve({ code, signal });
    });
  });
  return { child, written, ended };
}

/** What a hub needs to find Postgres, or to fetch it where the machine has none. */
function machineSettings() {
  const { PATH, CONDA_PREFIX, npm_config_registry, npm_config_cache } = process.env;
  return { PATH, CONDA_PREFIX, npm_config_registry, npm_config_cache };
}
