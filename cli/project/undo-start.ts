import { rmSync } from "node:fs";
import { AGENTS_CONFIG } from "@/lib/harnesses";
import { installRootOf } from "../machine/folders";
import { allSources } from "../sources";
import { openProject, openText } from "../sources/project/config-files";
import type { SyncOptions, SyncSource } from "../sources/source";
import { reconcile } from "../sync";
import { report } from "../sync/report";
import { type Context, EXIT, type ExitCode } from "../terminal/context";
import { warningLine } from "../terminal/terminal";
import { removeIfEmpty, statOf } from "../writes/disk";
import { fileAt } from "../writes/install-root";
import { PLACEHOLDER } from "./adoptable";
import { hashOfConfig, moveBack, requireAdoption, restoreServers, saveAdoption } from "./adoption";
import { change } from "./change";

/** Gives each harness its own files back, with any edits that were made to them since. Installed packages stay. */
export async function undoStart(options: SyncOptions, context: Context): Promise<ExitCode> {
  const root = installRootOf(context, {});
  const adoption = requireAdoption(root);
  const run = { context, root, options: { ...options, yes: true } };
  const isSetUp = statOf(fileAt(root, AGENTS_CONFIG)) !== undefined;
  const keepsConfig = isSetUp && hashOfConfig(root) !== adoption.madeConfig;
  const instructions = isSetUp ? openProject(root).config.instructionsPath : undefined;
  const [packages, project] = allSources();
  const nothing: SyncSource = {
    fingerprint: async () => undefined,
    async collect(_, earlier) {
      const { wanted = [], released } = (await project?.collect(run, earlier)) ?? {};
      // While `agents.json` stays, so may its secrets.
      return {
        wanted: wanted.filter(({ path }) => keepsConfig && path === ".gitignore"),
        released,
        seen: [],
      };
    },
  };
  const removed = await reconcile(run, packages ? [packages, nothing] : [nothing]);
  if (options.dryRun || removed.obstacles.some(({ action }) => action === "remove"))
    return report(run, removed);

  const stuck = moveBack(root, adoption);
  restoreServers(root, adoption);
  context.err.print(
    stuck.map((path) => warningLine(`${path} stays, since another file has taken its old place.`)),
  );
  await saveAdoption(root, undefined);
  if (keepsConfig) {
    const config = adoption.servers
      .filter(({ isNew }) => isNew)
      .map(({ name }) => ({ key: ["mcp", "servers", name] }));
    return change({ config }, run.options, context);
  }
  rmSync(fileAt(root, AGENTS_CONFIG), { force: true });
  if (instructions && openText(root, instructions).text === PLACEHOLDER) rmSync(fileAt(root, instructions));
  if (statOf(fileAt(root, ".agents"))) removeIfEmpty(fileAt(root, ".agents"));
  if (options.json) context.out.printJson({ root: root.folder, moved: adoption.moves, stuck });
  else context.out.print(["Each harness has its own files again."]);
  return stuck.length > 0 ? EXIT.failed : EXIT.ok;
}
