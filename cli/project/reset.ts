import { rmSync } from "node:fs";
import { AGENTS_GENERATED, EDITOR_EXCLUDES } from "@/lib/harnesses/agents-folder/paths";
import { installRootOf } from "../machine/folders";
import { allSources } from "../sources";
import { requireSetUp } from "../sources/project/config-files";
import { GITIGNORE } from "../sources/project/support-files";
import type { SyncOptions, SyncRun, SyncSource } from "../sources/source";
import { reconcile } from "../sync";
import { report, type SyncResult } from "../sync/report";
import { agreesFirst } from "../terminal/ask";
import { type Context, EXIT, type ExitCode } from "../terminal/context";
import { type Change, fileAt } from "../writes";
import { statOf } from "../writes/disk";
import { LinkResolver } from "../writes/install-root";

interface ResetOptions extends SyncOptions {
  readonly localOnly?: boolean;
  readonly hard?: boolean;
}

const SOURCE = ["AGENTS.md", ".agents"];

/** Removes all that is ours, except for the paths given. The sources say only what came with a clone. */
function removeInstalled(run: SyncRun, kept: readonly string[]): Promise<SyncResult> {
  const stripped = (source: SyncSource): SyncSource => ({
    fingerprint: async () => undefined,
    async collect(_, earlier) {
      const { wanted, formerly, released, seen } = await source.collect(run, earlier);
      const left = wanted.filter(({ path }) => kept.includes(path));
      return { wanted: left, formerly, released, seen: kept.length > 0 ? seen : [] };
    },
  });
  return reconcile(run, allSources().map(stripped));
}

async function agreesToDelete({ context, options }: SyncRun): Promise<boolean> {
  if (options.dryRun) return true;
  const what = `This deletes ${SOURCE.join(" and ")}, with your skills, secrets and plugin data.`;
  return agreesFirst(`${what} Go on?`, options, context, `${what} To go on, add --yes.`);
}

function deleteAll({ root, options }: SyncRun, paths: readonly string[]): Change[] {
  const present = paths.filter((path) => statOf(fileAt(root, new LinkResolver(root).resolveFolders(path))));
  if (!options.dryRun) for (const path of present) rmSync(fileAt(root, path), { recursive: true });
  return present.map((path) => ({ action: "remove", path, owners: [] }));
}

export async function reset(options: ResetOptions, context: Context): Promise<ExitCode> {
  const run = { context, options, root: installRootOf(context, {}) };
  requireSetUp(run.root);
  if (options.hard && !(await agreesToDelete(run))) {
    context.out.print(["Nothing was changed."]);
    return EXIT.failed;
  }
  // The ignore rules stay for as long as the secrets do, even those in a file that was edited and left alone.
  const tools = await removeInstalled(
    run,
    options.localOnly ? [GITIGNORE, EDITOR_EXCLUDES.path] : [GITIGNORE],
  );
  if (options.localOnly || tools.obstacles.length > 0) return report(run, tools);
  const rules = options.hard ? await removeInstalled(run, []) : tools;
  const earlier = options.hard && !options.dryRun ? tools.changes : [];
  const changes = [
    ...earlier,
    ...rules.changes,
    ...deleteAll(run, options.hard ? SOURCE : [AGENTS_GENERATED]),
  ];
  const done = options.dryRun ? "pending" : "applied";
  return report(run, { ...rules, changes, status: changes.length > 0 ? done : "current" });
}
