import type { Lockfile } from "@/cli/manifest/files";
import { LOCKFILE, MANIFEST } from "@/cli/manifest/names";
import { labelsIn } from "@/cli/manifest/pins";
import { readIfThere } from "@/cli/writes/disk";
import { fileAt } from "@/cli/writes/install-root";
import { contentsFingerprint } from "@/cli/writes/stamp";
import type { ProjectIntent } from "../project/intent";
import type { Contribution, SyncRun, SyncSource } from "../source";
import { HubSession } from "./hub-session";
import type { PackageIntent } from "./intent";
import { isRecalled } from "./recalls";

const HUB_OR_COMMENT = /"hub"\s*:\s*"([^"\\]+)"|\/\/.*|\/\*[\s\S]*?\*\//g;

/** Reads both files without checking them. Only a full run explains what is wrong. */
function readUnchecked([manifest, lockfile]: readonly (Buffer | undefined)[]) {
  try {
    const locked: Lockfile = lockfile ? JSON.parse(lockfile.toString()) : { packages: {}, collections: {} };
    const labels = labelsIn(locked);
    return {
      labels,
      named: Array.from(String(manifest).matchAll(HUB_OR_COMMENT), ([, hub]) => hub).find(Boolean),
    };
  } catch {
    return undefined;
  }
}

/** The packages of the hub that the manifest asks for, as the lockfile pins them. */
export class HubSource implements SyncSource {
  private readonly session = new HubSession();

  constructor(
    private readonly intent?: PackageIntent,
    private readonly projectIntent?: ProjectIntent,
  ) {}

  async fingerprint(run: SyncRun): Promise<string | undefined> {
    if (this.intent) return undefined;
    const files = [MANIFEST, LOCKFILE].map((path) => readIfThere(fileAt(run.root, path)));
    const seen = readUnchecked(files);
    if (!seen) return undefined;
    const { changed } = await this.session.statuses(run, seen.named, seen.labels);
    const needsTelling = [...changed.values()].some((each) => isRecalled(each) || each.state === "not_found");
    return needsTelling ? undefined : contentsFingerprint(files);
  }

  async collect(run: SyncRun): Promise<Contribution> {
    const { collectPackages } = await import("./collect");
    return collectPackages(run, this.session, this.intent, this.projectIntent);
  }
}
