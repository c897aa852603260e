import { installRootOf } from "../machine/folders";
import { allSources } from "../sources";
import { openProject } from "../sources/project/config-files";
import type { ProjectIntent } from "../sources/project/intent";
import type { SyncOptions } from "../sources/source";
import { sync } from "../sync";
import type { Context, ExitCode } from "../terminal/context";

export function projectIn(context: Context) {
  const root = installRootOf(context, {});
  return { root, ...openProject(root) };
}

/** Saves a change to the project's source and syncs, as one step. */
export function change(intent: ProjectIntent, options: SyncOptions, context: Context): Promise<ExitCode> {
  return sync(options, context, allSources(undefined, intent));
}
