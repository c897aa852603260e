import { AppError } from "@/lib/core/errors";
import { AGENTS_SCHEMA_VERSION, findTarget } from "@/lib/harnesses";
import { targetsWith } from "@/lib/harnesses/install/installing";
import { detectTargets } from "../machine/detect-harnesses";
import { installRootOf } from "../machine/folders";
import { checkTargets, openProject } from "../sources/project/config-files";
import { HIDE_GENERATED, lackingTrust } from "../sources/project/support-files";
import type { SyncOptions } from "../sources/source";
import { ask, canAsk, confirm } from "../terminal/ask";
import type { Context, ExitCode } from "../terminal/context";
import { warningLine } from "../terminal/terminal";
import { fileAt, type InstallRoot, type Saved } from "../writes";
import { statOf } from "../writes/disk";
import { valueAt } from "../writes/splice/syntax";
import { change } from "./change";

interface StartOptions extends SyncOptions {
  readonly target?: readonly string[];
  readonly gitMode?: string;
  readonly hideGenerated?: boolean;
  readonly trust?: boolean;
}

const INSTRUCTIONS =
  "# Instructions\n\nSay how to build and test this project, and which conventions to follow.\n";

export function missingInstructions(root: InstallRoot, path: string): Saved[] {
  return statOf(fileAt(root, path)) ? [] : [{ path, content: INSTRUCTIONS }];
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

  const found = config.targets.length > 0 ? config.targets : detectTargets(context, root);
  const targets =
    options.target ?? (await answer("Which harnesses?", found.join(","))).split(/[\s,]+/).filter(Boolean);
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
  return change(
    { config: settings, saved: missingInstructions(root, config.instructionsPath), trust },
    options,
    context,
  );
}
