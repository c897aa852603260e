import { AppError } from "@/lib/core/errors";
import { uniqueBy } from "@/lib/core/lists";
import { AGENTS_CONFIG, AGENTS_SCHEMA_VERSION, type AgentsConfig, findTarget } from "@/lib/harnesses";
import { targetsWith } from "@/lib/harnesses/install/installing";
import { chooseTargets } from "../machine/choose-targets";
import { detectTargets } from "../machine/detect-harnesses";
import { installRootOf, isSetUp } from "../machine/folders";
import { allSources } from "../sources";
import { checkTargets, openProject } from "../sources/project/config-files";
import type { ProjectIntent } from "../sources/project/intent";
import { HIDE_GENERATED, lackingTrust } from "../sources/project/support-files";
import type { SyncOptions, SyncRun } from "../sources/source";
import { reconcile } from "../sync";
import { report } from "../sync/report";
import { ask, canAsk, confirm } from "../terminal/ask";
import type { Context, ExitCode } from "../terminal/context";
import { tableLines } from "../terminal/table";
import type { Line } from "../terminal/terminal";
import { warningLine } from "../terminal/terminal";
import { fileAt, type InstallRoot, type Saved } from "../writes";
import { statOf } from "../writes/disk";
import { valueAt } from "../writes/splice/syntax";
import type { Wanted } from "../writes/wanted";
import { type Found, findAdoptable, forTargets, PLACEHOLDER } from "./adoptable";
import {
  adoptionOf,
  hashOfConfig,
  move,
  moveBack,
  readAdoption,
  saveAdoption,
  serverIntent,
} from "./adoption";
import { change } from "./change";

interface StartOptions extends SyncOptions {
  readonly target?: readonly string[];
  readonly gitMode?: string;
  readonly hideGenerated?: boolean;
  readonly trust?: boolean;
  /** False with `--no-adopt`. */
  readonly adopt?: boolean;
}

export function missingInstructions(root: InstallRoot, path: string): Saved[] {
  return statOf(fileAt(root, path)) ? [] : [{ path, content: PLACEHOLDER }];
}

export function askForTrust(
  context: Context,
  { folder }: InstallRoot,
  targets: readonly string[],
): Promise<boolean> {
  const title = targets.map((target) => findTarget(target)?.title).join(" or ");
  return confirm(
    context,
    `${title} loads a project's servers, skills and hooks only in a trusted folder. Trust ${folder}?`,
  );
}

/** What the client itself has put, or a clone has brought, into the harnesses' folders. */
async function generatedIn(run: SyncRun): Promise<Wanted[]> {
  const wanted: Wanted[] = [];
  const preview = { ...run, options: { ...run.options, dryRun: true } };
  for (const source of allSources()) wanted.push(...(await source.collect(preview, [...wanted])).wanted);
  return wanted;
}

function foundLines(found: readonly Found[]): Line[] {
  const rows = found.map(({ kind, path, server, to = AGENTS_CONFIG, stays }) => [
    kind,
    server ? `${server.name} in ${path}` : path,
    stays ? `stays, since ${stays}` : `moves to ${to}`,
  ]);
  return rows.length > 0
    ? ["This project has files of its own:", ...tableLines(["Kind", "Found", ""], rows), ""]
    : [];
}

/** The record comes first, so that `--undo` also mends a run that was killed. */
async function adopt(
  run: SyncRun,
  found: readonly Found[],
  config: AgentsConfig,
  intentOf: () => ProjectIntent,
): Promise<ExitCode> {
  const { root, context } = run;
  const [earlier, wasSetUp] = [readAdoption(root), isSetUp(root)];
  const adoption = adoptionOf(root, found, Object.keys(config.servers));
  const all = {
    ...adoption,
    moves: [...(earlier?.moves ?? []), ...adoption.moves],
    servers: [...(earlier?.servers ?? []), ...adoption.servers],
  };
  const servers = serverIntent(root, found);
  await saveAdoption(root, all);
  const takeBack = () => {
    moveBack(root, adoption);
    return saveAdoption(root, earlier);
  };
  try {
    for (const { from, to } of adoption.moves) move(root, from, to);
    const intent = intentOf();
    const result = await reconcile(
      run,
      allSources(undefined, {
        ...intent,
        config: [...(intent.config ?? []), ...servers.config],
        adopted: servers.adopted,
      }),
    );
    if (result.status === "declined") await takeBack();
    else await saveAdoption(root, { ...all, madeConfig: wasSetUp ? undefined : hashOfConfig(root) });
    const code = report(run, result);
    if (result.status !== "declined")
      context.err.print([
        'From now on, edit them in .agents/ and run "skillcrib sync". "skillcrib start --undo" puts them back.',
      ]);
    return code;
  } catch (error) {
    await takeBack();
    throw error;
  }
}

export async function start(options: StartOptions, context: Context): Promise<ExitCode> {
  const root = installRootOf(context, {});
  if (root.scope === "user")
    throw new AppError("invalid", "not_a_project", "This is your home folder. Run this in a project.");
  const { config } = openProject(root, { config: [] });
  const asks = canAsk(context) && !options.yes;
  const answer = async (question: string, usual: string) =>
    (asks && (await ask(context, `${question} [${usual}]`))) || usual;
  const agrees = async (question: string, usual: boolean) =>
    /^y/i.test(await answer(question, usual ? "yes" : "no"));

  const adoptable =
    options.adopt === false ? [] : findAdoptable(root, config, await generatedIn({ context, root, options }));
  // Several harnesses read some files of servers, so only a harness's own folder shows that the project uses it.
  const inUse = adoptable.flatMap(({ target, kind }) => (kind === "server" ? [] : target));
  const found =
    config.targets.length > 0
      ? config.targets
      : [
          ...new Set([
            ...uniqueBy(adoptable, ({ path }) => path)
              .map(({ target }) => target)
              .filter((target) => inUse.includes(target)),
            ...detectTargets(context, root),
          ]),
        ];
  const targets = options.target ?? (asks ? await chooseTargets(context, "project", found) : found);
  if (targets.length === 0)
    throw new AppError(
      "invalid",
      "no_targets",
      "No harness was found on this machine. Name some with --target.",
    );
  checkTargets(targets, "your list");
  const commits = async () => agrees("Commit the generated files too?", config.syncMode !== "source-only");
  const syncMode = options.gitMode ?? ((await commits()) ? "commit-generated" : "source-only");
  const hides =
    options.hideGenerated ??
    (await agrees("Hide them in VS Code?", valueAt(config.data, HIDE_GENERATED) !== false));
  const lacking = lackingTrust(root, targets);
  const trust =
    lacking.length > 0 && (options.trust ?? (asks && (await askForTrust(context, root, lacking))));
  for (const target of trust ? [] : lacking)
    context.err.print([
      warningLine(`${target} ignores this folder until it is trusted. To do that, add --trust.`),
    ]);

  const serverOptions = targetsWith("serverOption").map(({ name }) => name);
  const settings = [
    { key: ["schemaVersion"], value: AGENTS_SCHEMA_VERSION },
    { key: ["integrations", "enabled"], value: [...new Set(targets)] },
    ...Object.entries(options).flatMap(([name, value]) =>
      serverOptions.includes(name) && value ? { key: ["integrations", "options", name], value } : [],
    ),
    { key: ["syncMode"], value: syncMode },
    { key: HIDE_GENERATED, value: hides },
  ];
  const own = forTargets(root, config, adoptable, targets);
  const taken = own.filter(({ stays }) => !stays);
  context.err.print(foundLines(own));
  const adopts =
    taken.length > 0 &&
    !options.dryRun &&
    (options.yes || (asks && (await agrees("Keep these in .agents/, for all harnesses?", true))));
  if (taken.length > 0 && !adopts)
    context.err.print([
      options.dryRun
        ? "The list below is without these moves."
        : 'They stay where they are. "skillcrib start --yes" moves them.',
    ]);
  const intent = () => ({
    config: settings,
    saved: missingInstructions(root, config.instructionsPath),
    trust,
    mendsIgnoreRules: true,
  });
  return adopts
    ? adopt({ context, root, options }, taken, config, intent)
    : change(intent(), options, context);
}
