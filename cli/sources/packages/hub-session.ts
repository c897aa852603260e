import { Hub } from "@/cli/hub/hub";
import { warningLine } from "@/cli/terminal/terminal";
import type { SyncRun } from "../source";
import { fetchStatuses, type VersionStatuses } from "./recalls";

/** One sync's use of the hub. `named` is the address in the manifest. Each question is asked, and each warning given, once. */
export class HubSession {
  private readonly hubs = new Map<string | undefined, Hub>();
  private readonly answers = new Map<string, VersionStatuses>();

  hub({ context }: SyncRun, named: string | undefined): Hub {
    const hub = this.hubs.get(named) ?? new Hub(context, { named, token: "optional" });
    this.hubs.set(named, hub);
    return hub;
  }

  async statuses(
    run: SyncRun,
    named: string | undefined,
    labels: readonly string[],
  ): Promise<VersionStatuses> {
    if (labels.length === 0) return { changed: new Map() };
    const key = [named, ...labels].join();
    const known = this.answers.get(key);
    if (known) return known;
    const answer = await fetchStatuses(run, this.hub(run, named), labels);
    if (answer.fault) run.context.err.print([warningLine(`${answer.fault} Recalls could not be checked.`)]);
    this.answers.set(key, answer);
    return answer;
  }
}
