import type { BlobCache } from "@/cli/cache/blob-cache";
import { openBundle } from "@/cli/cache/bundles";
import type { Lockfile } from "@/cli/manifest/files";
import type { Pin } from "@/cli/manifest/pins";
import type { InstallRoot, Wanted } from "@/cli/writes";
import { formOf } from "@/cli/writes/install-root";
import { groupBy } from "@/lib/core/lists";
import { type DataRecord, own } from "@/lib/core/text/data-formats";
import { withEachHookOnce } from "@/lib/harnesses/install/duplicate-hooks";
import { Placement } from "../placement";
import { type Notice, type Runnable, warning } from "../source";
import { deduplicate, type TargetBundle } from "./deduplicate";
import { withEarlierShared } from "./mixed-versions";
import { renamedBundle } from "./renamed-bundle";

/** The files and settings that a set of bundles installs, and what they run. */
export class InstallList {
  readonly wanted: Wanted[] = [];
  /** Hooks as their bundles have them, which is how a clone may have brought them. */
  readonly unadjusted: Wanted[] = [];
  readonly runs: Runnable[] = [];
  readonly notices: Notice[] = [];
  private readonly placements = new Map<string, Placement>();

  constructor(
    private readonly root: InstallRoot,
    private readonly toolOptions: DataRecord = {},
  ) {}

  /** Adds those of the pinned bundles that the cache holds. */
  addPins(pins: readonly Pin[], cache: BlobCache, names: Lockfile["names"] = {}): void {
    for (const [id, ofPackage] of groupBy(pins, ({ id }) => id)) {
      const renderings = ofPackage.flatMap((pin) => {
        const contents = openBundle(cache, pin);
        const bundle = contents && { ...contents, target: pin.target, version: pin.version };
        return bundle ? renamedBundle(bundle, id, formOf(this.root), own(names, id)) : [];
      });
      const shared = withEarlierShared(id, renderings);
      this.notices.push(...shared.notices);
      this.add(id, shared.renderings);
    }
  }

  /** Adds one package, as each of its targets gets it. */
  add(owner: string, given: readonly TargetBundle[], isClientsOwn = false): void {
    const deduplicated = deduplicate(given, this.root, (target) => this.placementOf(target).servers?.path);
    const { renderings, doubled } = withEachHookOnce(deduplicated, formOf(this.root));
    renderings.forEach((rendering, index) => {
      const placement = this.placementOf(rendering.target);
      this.wanted.push(...placement.wanted(owner, rendering));
      this.runs.push(...placement.runs(owner, rendering).map((run) => ({ ...run, isClientsOwn })));
      const plain = deduplicated[index]?.edits.filter((edit) => !rendering.edits.includes(edit)) ?? [];
      this.unadjusted.push(...placement.wanted(owner, { files: [], edits: plain, runs: [] }));
    });
    for (const target of doubled) {
      const message = `${target} also loads another target's hooks, so it may run some of those of ${owner} twice.`;
      this.notices.push(warning("hook_twice", message));
    }
  }

  private placementOf(target: string): Placement {
    const placement = this.placements.get(target) ?? new Placement(this.root, target, this.toolOptions);
    this.placements.set(target, placement);
    return placement;
  }
}
