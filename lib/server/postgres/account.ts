import { execFile } from "node:child_process";
import { lchown, readdir, stat } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { cannotStart } from "../startup-error";

export interface SystemAccount {
  readonly uid: number;
  readonly gid: number;
}

const NOBODY: SystemAccount = { uid: 65534, gid: 65534 };

/**
 * Postgres refuses to run as root, so a hub started by root runs it as another account: the owner of
 * the existing `cluster`, else `postgres`, else `nobody`. Any other user runs it as themselves.
 */
export async function postgresAccount(cluster?: string): Promise<SystemAccount | undefined> {
  if (process.getuid?.() !== 0) return undefined;
  if (process.platform !== "linux") {
    throw cannotStart(
      "postgres_root",
      "Postgres does not run as root. Start the hub as an ordinary user, or set DATABASE_URL.",
    );
  }
  const owner = cluster ? await stat(cluster) : undefined;
  if (owner && owner.uid !== 0) return { uid: owner.uid, gid: owner.gid };

  const account = (await accountNamed("postgres")) ?? NOBODY;
  // A folder that root copied or unpacked has lost its owner.
  if (cluster) await giveTo(account, cluster);
  return account;
}

/** Changes the folder itself last, so that an interrupted change is taken up again. */
export async function giveTo({ uid, gid }: SystemAccount, folder: string): Promise<void> {
  for (const entry of await readdir(folder, { withFileTypes: true })) {
    const path = join(folder, entry.name);
    await (entry.isDirectory() ? giveTo({ uid, gid }, path) : lchown(path, uid, gid));
  }
  await lchown(folder, uid, gid);
}

async function accountNamed(name: string): Promise<SystemAccount | undefined> {
  const id = async (flag: string) => Number((await promisify(execFile)("id", [flag, name])).stdout);
  try {
    return { uid: await id("-u"), gid: await id("-g") };
  } catch {
    return undefined;
  }
}
