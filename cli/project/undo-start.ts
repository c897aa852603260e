import { rmSync } from "node:fs";
import { AppError } from "@/lib/core/errors";
import { AGENTS_CONFIG, setupOf, TARGETS } from "@/lib/harnesses";
import { installRootOf } from "../machine/folders";
import { allSources } from "../sources";
import { openProject, openText } from "../sources/project/config-files";
import type { SyncOptions, SyncSource } from "../sources/source";
import { reconcile } from "../sync";
import { report, type SyncResult } from "../sync/report";
import { type Context, EXIT, type ExitCode } from "../terminal/context";
import { warningLine } from "../terminal/terminal";
import { removeIfEmpty, replaceFile, statOf } from "../writes/disk";
import { fileAt, type InstallRoot } from "../writes/install-root";
import { PLACEHOLDER } from "./adoptable";
import {
  type Adoption,
  hashOfConfig,
  moveBack,
  requireAdoption,
  restoreServers,
  saveAdoption,
} from "./adoption";
import { change } from "./change";

function refuseEdited({ obstacles }: SyncResult): void {
  const edited = obstacles.filter(({ action }) => action === "remove").map(({ path }) => path);
  if (edited.length === 0) return;
  const message = `Nothing was moved back, since these generated files have been edited: ${edited.join(", ")}. Copy what you want to keep into their sources in .agents/. Then add --force, which discards the generated files.`;
  throw new AppError("conflict", "undo_edited", message);
}

/** A harness's own instructions file that only imported the shared one, and has been added to since, takes its text back. */
function inlineInstructions(root: InstallRoot, { moves }: Adoption, shared: string): void {
  const from = moves.find(({ to }) => to === shared)?.from;
  if (!from || !TARGETS.some(({ id }) => setupOf(id)?.wrapper?.path === from)) return;
  if (![from, shared].every((path) => statOf(fileAt(root, path))?.isFile())) return;
  const { text, encode } = openText(root, from);
  if (!text.includes(`@${shared}`)) return;
  const whole = text.replace(`@${shared}`, () => openText(root, shared).text.trimEnd());
  replaceFile(fileAt(root, from), encode(whole), { flush: true });
  rmSync(fileAt(root, shared));
}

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
  const sources = packages ? [packages, nothing] : [nothing];
  const planned = await reconcile({ ...run, options: { ...run.options, dryRun: true } }, sources);
  if (options.dryRun) return report(run, planned);
  refuseEdited(planned);
  refuseEdited(await reconcile(run, sources));

  if (instructions) inlineInstructions(root, adoption, instructions);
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
  else if (stuck.length === 0) context.out.print(["Each harness has its own files again."]);
  return stuck.length > 0 ? EXIT.failed : EXIT.ok;
}
