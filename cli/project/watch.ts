import { setTimeout as pause } from "node:timers/promises";
import { messageOf } from "@/lib/core/errors";
import { targetsWith } from "@/lib/harnesses/install/installing";
import { installRootOf } from "../machine/folders";
import { LOCKFILE, MANIFEST } from "../manifest/names";
import { requireSetUp } from "../sources/project/config-files";
import { sourceFingerprint } from "../sources/project/source";
import type { SyncOptions } from "../sources/source";
import { sync } from "../sync";
import { type Context, EXIT, type ExitCode } from "../terminal/context";
import { warningLine } from "../terminal/terminal";
import { readIfThere, statOf } from "../writes/disk";
import { fileAt, type InstallRoot } from "../writes/install-root";
import { fingerprintOf } from "../writes/stamp";

/** Whether the user has a file of their own in place of each wrapper. Writing ours is no reason to sync again. */
function hasOwnWrappers(root: InstallRoot): boolean[] {
  return targetsWith("wrapper").map(({ path }) => {
    const text = statOf(fileAt(root, path))?.isFile() && readIfThere(fileAt(root, path));
    return Boolean(text) && !/^@\S+\s*$/.test(String(text));
  });
}

/** It polls, which works alike on every system and disk, and with editors that save by renaming. */
export async function watch(
  options: SyncOptions & { readonly interval: number },
  context: Context,
  stop: AbortSignal,
): Promise<ExitCode> {
  const root = installRootOf(context, {});
  requireSetUp(root);
  context.err.print([`Watching ${root.folder}. Press Ctrl+C to stop.`]);
  let synced: string | undefined;
  while (!stop.aborted) {
    try {
      const current =
        sourceFingerprint({ context, root, options }) +
        fingerprintOf(root, [MANIFEST, LOCKFILE]) +
        hasOwnWrappers(root);
      const hasChanged = current !== synced;
      synced = current;
      if (hasChanged) await sync(options, context);
    } catch (error) {
      // A file that is half edited must not end the watch.
      context.err.print([warningLine(messageOf(error))]);
    }
    await pause(options.interval, undefined, { signal: stop }).catch(() => {});
  }
  return EXIT.ok;
}
