import { execFile, execFileSync } from "node:child_process";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { CHECKOUT } from "@/test/hub-process";

export interface RunOptions {
  readonly cwd?: string;
  /** Settings. The program gets none from this process but its `PATH`. */
  readonly env?: Readonly<Record<string, string | undefined>>;
}

function run(program: string, args: readonly string[], { cwd, env }: RunOptions = {}) {
  const { PATH, CONDA_PREFIX } = process.env;
  const options = { cwd, env: { PATH, CONDA_PREFIX, ...env }, maxBuffer: 64 * 1024 * 1024 };
  return new Promise<{ code: number; stdout: string; stderr: string }>((resolve) => {
    const child = execFile(program, args, options, (error, stdout, stderr) =>
      resolve({
        code: error ? Number(error.code ?? -1) : 0,
        stdout,
        stderr: stderr || (error?.message ?? ""),
      }),
    );
    child.stdin?.end();
  });
}

/** What a program prints. It throws unless the program succeeds. */
export async function outputOf(program: string, args: readonly string[], options?: RunOptions) {
  const { code, stdout, stderr } = await run(program, args, options);
  if (code !== 0) throw new Error(`${program} ${args.join(" ")} ended with ${code}:\n${stdout}${stderr}`);
  return stdout;
}

/** Clones a commit of this repository into an empty folder, and installs and builds it there. */
export async function buildRelease(commit: string, checkout: string) {
  await outputOf("git", ["clone", "--no-checkout", ".", checkout], { cwd: CHECKOUT, env: process.env });
  await outputOf("git", ["checkout", "--detach", commit], { cwd: checkout, env: process.env });
  for (const line of ["ci --include=dev --ignore-scripts", "run build"])
    execFileSync("npm", line.split(" "), { cwd: checkout, stdio: "inherit" });
  return checkout;
}

export type Bin = ReturnType<typeof binOf>;

function binOf(path: string) {
  return {
    path,
    run: (args: readonly string[], options?: RunOptions) => run(process.execPath, [path, ...args], options),
    output: (args: readonly string[], options?: RunOptions) =>
      outputOf(process.execPath, [path, ...args], options),
  };
}

/** The two built programs of a checkout: a release's, or today's. */
export function programsOf(checkout: string) {
  return { hub: binOf(join(checkout, "dist/hub.mjs")), client: binOf(join(checkout, "dist/cli.mjs")) };
}

export type Api = ReturnType<typeof apiOf>;

/** Calls such as `GET /me`, as the holder of a token or of a browser's cookie. It throws on a refusal. */
export function apiOf(url: string, credential: string | { cookie: string }) {
  const headers =
    typeof credential === "string"
      ? { authorization: `Bearer ${credential}` }
      : { ...credential, origin: url };
  return async (call: string, body?: object) => {
    const [method, path] = call.split(" ");
    const isFile = body instanceof Uint8Array;
    const response = await fetch(`${url}/api/v1${path}`, {
      method,
      headers: { ...headers, "content-type": isFile ? "application/octet-stream" : "application/json" },
      body: isFile ? body : JSON.stringify(body),
    });
    const text = await response.text();
    if (!response.ok) throw new Error(`${call} gave ${response.status}: ${text}`);
    return text ? JSON.parse(text) : undefined;
  };
}

/** Waits until a hub has rendered, announced and derived again all that it has queued. */
export async function jobsDone(admin: Api) {
  for (let turn = 0; turn < 1000; turn++) {
    const { backlog } = await admin("GET /status");
    if (backlog.jobsDue + backlog.versionsOutdated === 0) return;
    await pause(200);
  }
  throw new Error("The hub does not finish its jobs.");
}
