import { messageOf } from "@/lib/core/errors";
import { installRootOf } from "../machine/folders";
import { allSources } from "../sources";
import type { SyncOptions, SyncRun, SyncSource } from "../sources/source";
import { type Context, EXIT, type ExitCode } from "../terminal/context";
import { warningLine } from "../terminal/terminal";
import { inputsOf, matchesStamp } from "../writes/stamp";
import { report, type SyncResult } from "./report";

/** Collects what each source wants and applies it. It prints only the question about what runs. */
export async function reconcile(
  run: SyncRun,
  sources: readonly SyncSource[] = allSources(),
): Promise<SyncResult> {
  const inputsNow = async () => inputsOf(await Promise.all(sources.map((source) => source.fingerprint(run))));
  if (await matchesStamp(run.root, inputsNow))
    return { status: "current", changes: [], obstacles: [], notices: [] };
  // Loaded only now, which keeps a sync with nothing to do quick.
  const { fullSync } = await import("./full");
  return fullSync(run, sources);
}

/** A whole command: syncs, reports, and gives the exit code. */
export async function sync(
  options: SyncOptions,
  context: Context,
  sources?: readonly SyncSource[],
): Promise<ExitCode> {
  const run = { context, options, root: installRootOf(context, options) };
  try {
    return report(run, await reconcile(run, sources));
  } catch (error) {
    if (!options.unattended) throw error;
    context.err.print([warningLine(messageOf(error))]);
    return EXIT.ok;
  }
}
