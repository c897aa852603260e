import { chmod, cp, mkdtemp, rm } from "node:fs/promises";
import { join } from "node:path";
import { cannotStart } from "../startup-error";
import type { SystemAccount } from "./account";
import { PINNED_MAJOR, pinnedBuild } from "./pinned-build";
import { findPrograms, OLDEST_MAJOR, type Programs, usualFolders } from "./programs";

interface Requirements {
  /** The folder that holds the clusters, and the pinned build if one is fetched. */
  readonly folder: string;
  /** The major version of the existing cluster. */
  readonly major?: number;
  readonly account?: SystemAccount;
  readonly searchFolders?: readonly string[];
  readonly progress: (line: string) => void;
}

type ChosenPrograms = Programs & { release?(): Promise<void> };

/** The machine's own programs if it has suitable ones, else the pinned build. */
export async function choosePrograms(required: Requirements): Promise<ChosenPrograms> {
  const { folder, major, account } = required;
  const installed = await findPrograms(required.searchFolders ?? (await usualFolders(process.env)), required);
  if (installed) return installed;

  const version = major ?? `${OLDEST_MAJOR} or later`;
  if (required.searchFolders?.length) {
    throw cannotStart(
      "postgres_missing",
      `SKILLCRIB_POSTGRES_BIN (${required.searchFolders.join(", ")}) holds no initdb and postgres of Postgres ${version} that the hub can run.`,
    );
  }
  if (major !== undefined && major !== PINNED_MAJOR) {
    throw cannotStart(
      "postgres_missing",
      `The database in ${folder} needs Postgres ${major}. Install it (apt: postgresql-${major}; Homebrew: postgresql@${major}; conda-forge: postgresql=${major}), or name its bin folder in SKILLCRIB_POSTGRES_BIN.`,
    );
  }
  const build = await pinnedBuild(folder, required.progress);
  const fetched = await findPrograms([join(build, "bin")], required);
  if (fetched) return fetched;

  const copied = account && (await reachableCopy(build, required));
  if (copied) return copied;
  throw cannotStart(
    "postgres_missing",
    `The Postgres in ${build} does not run on this machine. Install Postgres ${version}, or set DATABASE_URL.`,
  );
}

/** Postgres finds its own files by their real path, so its account must be able to follow that path. */
async function reachableCopy(build: string, required: Requirements): Promise<ChosenPrograms | undefined> {
  // Unlike /tmp, /var/tmp is on disk and is not emptied every few days.
  const copy = await mkdtemp("/var/tmp/skillcrib-postgres-");
  const release = () => rm(copy, { recursive: true, force: true });
  await cp(build, copy, { recursive: true, verbatimSymlinks: true });
  await chmod(copy, 0o755);
  const programs = await findPrograms([join(copy, "bin")], required);
  if (programs) return { ...programs, release };
  await release();
  return undefined;
}
