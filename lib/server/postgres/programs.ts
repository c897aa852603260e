import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { readdir, realpath } from "node:fs/promises";
import { delimiter, dirname, join } from "node:path";
import { promisify } from "node:util";
import type { SystemAccount } from "./account";

export const OLDEST_MAJOR = 15;

/** A folder that holds `initdb` and `postgres`. */
export interface Programs {
  readonly bin: string;
  readonly major: number;
}

type Environment = Readonly<Record<string, string | undefined>>;

/** PATH, then the places where conda-forge, Debian, Red Hat, Homebrew and Postgres.app put the programs. */
export async function usualFolders(env: Environment): Promise<string[]> {
  const prefixes = [env.CONDA_PREFIX, env.MAMBA_ROOT_PREFIX, "/opt/conda", "/usr/local/pgsql"];
  const versioned = await Promise.all([
    binFoldersIn("/usr/lib/postgresql", /^\d+$/),
    binFoldersIn("/usr", /^pgsql-\d+$/),
    binFoldersIn("/opt/homebrew/opt", /^postgresql(@\d+)?$/),
    binFoldersIn("/usr/local/opt", /^postgresql(@\d+)?$/),
    binFoldersIn("/home/linuxbrew/.linuxbrew/opt", /^postgresql(@\d+)?$/),
    binFoldersIn("/Applications/Postgres.app/Contents/Versions", /^\d+$/),
  ]);
  return [
    ...(env.PATH ?? "").split(delimiter).filter(Boolean),
    ...prefixes.flatMap((prefix) => (prefix ? [join(prefix, "bin")] : [])),
    ...versioned.flat(),
  ];
}

/** Newest first. */
async function binFoldersIn(parent: string, pattern: RegExp): Promise<string[]> {
  const names = await readdir(parent).catch(() => []);
  return names
    .filter((name) => pattern.test(name))
    .sort((a, b) => b.localeCompare(a, "en", { numeric: true }))
    .map((name) => join(parent, name, "bin"));
}

/** The first of `folders` whose programs `account` can run, and that have `major` if one is asked for. */
export async function findPrograms(
  folders: readonly string[],
  { major, account }: { major?: number; account?: SystemAccount },
): Promise<Programs | undefined> {
  for (const folder of folders) {
    const programs = await programsIn(folder, account);
    if (!programs) continue;
    if (major === undefined ? programs.major >= OLDEST_MAJOR : programs.major === major) return programs;
  }
  return undefined;
}

async function programsIn(folder: string, account?: SystemAccount): Promise<Programs | undefined> {
  try {
    const server = await realpath(join(folder, "postgres"));
    const bin = dirname(server);
    if (!existsSync(join(bin, "initdb"))) return undefined;
    const { stdout } = await promisify(execFile)(server, ["--version"], { ...account, cwd: "/" });
    const major = /\(PostgreSQL\) (\d+)/.exec(stdout)?.[1];
    return major ? { bin, major: Number(major) } : undefined;
  } catch {
    return undefined;
  }
}
