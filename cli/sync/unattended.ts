import type { SyncRun } from "../sources/source";
import { readLedger } from "../writes";

/** A harness that starts a sync may lack the variables of the user's shell. That must not move another's files. */
export function asLastRun(run: SyncRun): SyncRun {
  const variables = run.options.unattended && readLedger(run.place).variables;
  return variables ? { ...run, place: { ...run.place, variables } } : run;
}
