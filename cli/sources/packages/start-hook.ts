import type { InstallRoot } from "@/cli/writes";
import { DEFAULT_LIMITS } from "@/lib/core/limits";
import { renderBundle } from "@/lib/harnesses";
import { startHookPackage } from "@/lib/harnesses/install/start-hook";
import type { InstallList } from "../bundles/install-list";
import { info, type Notice } from "../source";

/** Adds the hook that syncs when a session starts, rendered like any package's. Tells of targets that have none. */
export function addStartHooks(
  installList: InstallList,
  root: InstallRoot,
  targets: readonly string[],
): Notice[] {
  if (targets.length === 0) return [];
  const home = root.scope === "user";
  const input = { ...startHookPackage(`skillcrib sync --unattended${home ? " --user" : ""}`), home };
  const bundles = targets.map((target) => {
    const bundle = renderBundle(input, target, "project", DEFAULT_LIMITS);
    // A package's own files are installed for its scripts to read, and this one has no script.
    const isOwn = (path: string) => input.files.some((file) => path.endsWith(`/${input.name}/${file.path}`));
    return { ...bundle, files: bundle.files.filter(({ path }) => !isOwn(path)), target };
  });
  const lacking = bundles.filter(({ verdict }) => verdict === "unsupported");
  installList.add(
    "syncAtStart",
    bundles.filter((bundle) => !lacking.includes(bundle)),
    true,
  );
  return lacking.map(({ target }) =>
    info("no_start_hook", `${target} has no hook that runs when it starts, so it does not sync by itself.`),
  );
}
