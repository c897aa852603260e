import { installTargets, setupOf } from "@/lib/harnesses/install/installing";
import type { Context } from "../terminal/context";
import { fileAt, type InstallRoot } from "../writes";
import { formOf } from "../writes/install-root";
import { inHome } from "./home";
import { exists, isOnPath } from "./path-programs";

/** The harnesses that are installed on this machine. It looks at file names, and runs nothing. */
export function detectTargets(context: Context, root: InstallRoot): string[] {
  return installTargets(formOf(root)).filter((target) => {
    const { programs = [], homeMarkers = [] } = setupOf(target) ?? {};
    return (
      programs.some((program) => isOnPath(program, context)) ||
      homeMarkers.some((path) => exists(fileAt(root, inHome(root, target, path))))
    );
  });
}
