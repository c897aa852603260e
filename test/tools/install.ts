import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { chmod, mkdir, mkdtemp, readFile, rm, stat, symlink, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { promisify } from "node:util";
import { brotliDecompressSync } from "node:zlib";

export type Tool = {
  from: "npm" | "conda-forge";
  package: string;
  version: string;
  /** The executable, relative to the npm package or the conda prefix. */
  program: string;
  /** The package holds it only as `<program>.br`, which its install script would unpack. */
  brotli?: true;
};

const INSTALL_TIMEOUT_MS = 10 * 60_000;

export function cacheFolder(): string {
  const fallback = path.join(tmpdir(), `skillcrib-test-cache-${process.getuid?.() ?? "user"}`);
  return path.resolve(process.env.SKILLCRIB_TEST_CACHE || fallback);
}

/**
 * Returns the path of the tool's program, installing it first if the cache lacks it.
 *
 * Each attempt fills a folder of its own, then publishes it by making one link, which only one
 * process can do. So there is no lock to go stale, and nobody sees half an install. A rename
 * would not do: a conda prefix has its own path written into it.
 */
export async function installTool(tool: Tool): Promise<string> {
  const published = path.join(await ownCacheFolder(), `${tool.package.replace("/", "+")}@${tool.version}`);
  const program = programIn(published, tool);
  if (existsSync(program)) return program;

  const attempt = await mkdtemp(`${published}.`);
  try {
    await fill(attempt, tool);
    await symlink(attempt, published);
  } catch (error) {
    await rm(attempt, { recursive: true, force: true });
    if (existsSync(program)) return program;
    if ((error as NodeJS.ErrnoException).code !== "EEXIST") throw error;
    throw new Error(`The cached install has lost ${tool.program}. Delete ${published} and run again.`);
  }
  return program;
}

/** The default folder has a predictable name in a shared place, and we execute what is in it. */
async function ownCacheFolder(): Promise<string> {
  const folder = cacheFolder();
  await mkdir(folder, { recursive: true, mode: 0o755 });
  if (process.getuid && (await stat(folder)).uid !== process.getuid()) {
    throw new Error(`${folder} belongs to another user. Set SKILLCRIB_TEST_CACHE to a folder of your own.`);
  }
  return folder;
}

function programIn(folder: string, tool: Tool): string {
  const root = tool.from === "npm" ? path.join("node_modules", tool.package) : "prefix";
  return path.join(folder, root, tool.program);
}

async function fill(folder: string, tool: Tool): Promise<void> {
  const downloads = path.join(folder, "downloads");
  await mkdir(downloads);
  const install = tool.from === "npm" ? installFromNpm : installFromCondaForge;
  await install(tool, folder, downloads);
  await rm(downloads, { recursive: true });
  const program = programIn(folder, tool);
  if (tool.brotli) await writeFile(program, brotliDecompressSync(await readFile(`${program}.br`)));
  await chmod(program, 0o755);
  await chmod(folder, 0o755);
}

async function installFromNpm(tool: Tool, folder: string, downloads: string): Promise<void> {
  await writeFile(path.join(folder, "package.json"), '{"private":true}\n');
  const quiet = ["--no-audit", "--no-fund", "--no-update-notifier", "--loglevel=error"];
  const places = [`--prefix=${folder}`, `--cache=${downloads}`];
  const spec = `${tool.package}@${tool.version}`;
  await runInstaller("npm", ["install", "--ignore-scripts", ...quiet, ...places, spec], folder);
}

async function installFromCondaForge(tool: Tool, folder: string, downloads: string): Promise<void> {
  const channel = ["--override-channels", "--channel", "conda-forge"];
  const places = ["--root-prefix", downloads, "--prefix", path.join(folder, "prefix")];
  const args = ["create", "--yes", "--quiet", ...channel, ...places, `${tool.package}==${tool.version}`];
  // micromamba lists every prefix that it makes in the home folder.
  await runInstaller("micromamba", args, folder, { HOME: downloads, XDG_CACHE_HOME: downloads });
}

async function runInstaller(command: string, args: string[], cwd: string, env = {}): Promise<void> {
  try {
    await promisify(execFile)(command, args, {
      cwd,
      env: { ...process.env, ...env },
      timeout: INSTALL_TIMEOUT_MS,
    });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ENOENT") throw new Error(`${command} is not on PATH.`);
    throw error;
  }
}
