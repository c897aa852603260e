import { Hub } from "@/cli/hub/hub";
import type { Lockfile, Manifest } from "@/cli/manifest/files";
import { LOCKFILE, MANIFEST } from "@/cli/manifest/names";
import { labelsIn } from "@/cli/manifest/pins";
import { warningLine } from "@/cli/terminal/terminal";
import { readIfThere, sha256 } from "@/cli/writes/disk";
import { fileAt } from "@/cli/writes/install-root";
import type { ProjectIntent } from "../project/source";
import type { Contribution, Source, SyncRun } from "../source";
import { isRecalled, type Standings, standingsOf } from "./recalls";

/** What a command changes before the sync. */
export interface Intent {
  edit?(manifest: Manifest): Manifest;
  /** Whether to look for what an entry stands for now, though the lockfile pins it. */
  refreshes?(section: "packages" | "collections", id: string): boolean;
  /** Stop rather than record an entry of which nothing can be installed. */
  readonly insists?: boolean;
  /** How many entries it adds. */
  readonly adds?: number;
}

export function fingerprintOf(files: readonly (string | Uint8Array | undefined)[]): string {
  return files.map((content) => (content === undefined ? "none" : sha256(content))).join();
}

const HUB_OR_COMMENT = /"hub"\s*:\s*"([^"\\]+)"|\/\/.*|\/\*[\s\S]*?\*\//g;

/** Reads both files without checking them. Only a full run explains what is wrong. */
function glance([manifest, lockfile]: readonly (Buffer | undefined)[]) {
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
export class HubSource implements Source {
  private readonly hubs = new Map<string | undefined, Hub>();
  private readonly asked = new Map<string, Promise<Standings>>();
  private lockedCount = 0;

  constructor(
    readonly intent?: Intent,
    readonly projectIntent?: ProjectIntent,
  ) {}

  async fingerprint(run: SyncRun): Promise<string | undefined> {
    if (this.intent) return undefined;
    const files = [MANIFEST, LOCKFILE].map((path) => readIfThere(fileAt(run.place, path)));
    const seen = glance(files);
    if (!seen) return undefined;
    this.lockedCount = seen.labels.length;
    const { changed } = await this.standings(run, seen.named, seen.labels);
    const needsTelling = [...changed.values()].some((each) => isRecalled(each) || each.state === "not_found");
    return needsTelling ? undefined : fingerprintOf(files);
  }

  async collect(run: SyncRun): Promise<Contribution> {
    run.stage?.prepareFor(this.intent?.adds ?? this.lockedCount);
    const { collectPackages } = await import("./collect");
    return collectPackages(run, this);
  }

  hub({ context }: SyncRun, named: string | undefined): Hub {
    const hub = this.hubs.get(named) ?? new Hub(context, { named, token: "optional" });
    this.hubs.set(named, hub);
    return hub;
  }

  close(): void {
    for (const hub of this.hubs.values()) hub.close();
  }

  /** Asks the hub once in a run, however often this is called. */
  standings(run: SyncRun, named: string | undefined, labels: readonly string[]): Promise<Standings> {
    const ask = async (): Promise<Standings> => {
      if (labels.length === 0) return { changed: new Map() };
      const hub = this.hub(run, named);
      const standings = await standingsOf(run, hub, labels);
      if (standings.fault && !hub.isClosed)
        run.context.err.print([warningLine(`${standings.fault} Recalls could not be checked.`)]);
      return standings;
    };
    const key = [named, ...labels].join();
    const answer = this.asked.get(key) ?? ask();
    this.asked.set(key, answer);
    return answer;
  }
}
