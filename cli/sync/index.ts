import { messageOf } from "@/lib/core/errors";
import { version } from "@/package.json";
import { requestsSent } from "../hub/http";
import { placeOf } from "../machine/folders";
import { allSources } from "../sources";
import type { Source, SyncOptions, SyncRun } from "../sources/source";
import { type Context, EXIT, type ExitCode } from "../terminal/context";
import { warningLine } from "../terminal/terminal";
import { readStamp } from "../writes/stamp";
import { report, type SyncResult } from "./report";

function inputsOf(fingerprints: readonly (string | undefined)[]): string | undefined {
  return fingerprints.includes(undefined) ? undefined : JSON.stringify([version, ...fingerprints]);
}

async function isCurrent(run: SyncRun, sources: readonly Source[]): Promise<boolean> {
  const fingerprints = Promise.all(sources.map((source) => source.fingerprint(run)));
  // Without a stamp they are not awaited, and a source that fails here fails again when it is collected.
  fingerprints.catch(() => {});
  const matchesStamp = await readStamp(run.place);
  if (!matchesStamp) return false;
  const inputs = inputsOf(await fingerprints);
  return inputs !== undefined && matchesStamp(inputs);
}

/** Collects what each source wants and applies it. It prints only the question about what runs. */
export async function reconcile(
  run: SyncRun,
  sources: readonly Source[] = allSources(),
): Promise<SyncResult> {
  try {
    if (await isCurrent(run, sources)) return { status: "current", changes: [], obstacles: [], notices: [] };
    await requestsSent();
    const [{ fullSync }, { asLastRun }] = await Promise.all([import("./full"), import("./unattended")]);
    const result = await fullSync(asLastRun(run), sources, inputsOf);
    return await (await import("./enable-servers")).withServersEnabled(run, result);
  } finally {
    for (const source of sources) source.close?.();
  }
}

/** A whole command: syncs, reports, and gives the exit code. */
export async function sync(
  options: SyncOptions,
  context: Context,
  sources?: readonly Source[],
): Promise<ExitCode> {
  const run = { context, options, place: placeOf(context, options) };
  try {
    return report(run, await reconcile(run, sources));
  } catch (error) {
    if (!options.unattended) throw error;
    context.err.print([warningLine(messageOf(error))]);
    return EXIT.ok;
  }
}
