import { chmodSync } from "node:fs";
import { isAppError } from "@/lib/core/errors";
import { baseName } from "@/lib/core/files/file-set";
import { counted } from "@/lib/core/text/counted";
import { own } from "@/lib/core/text/data-formats";
import { AGENTS_CONFIG, AGENTS_LOCAL, activeServers, findTarget } from "@/lib/harnesses";
import { installRootOf } from "../machine/folders";
import { ID } from "../manifest/names";
import { allSources } from "../sources";
import { openProject, openText, type Project, requireSetUp } from "../sources/project/config-files";
import { ignoredFolders } from "../sources/project/ignore-rules";
import { localSkills } from "../sources/project/skills";
import { lackingTrust } from "../sources/project/support-files";
import type { SyncOptions } from "../sources/source";
import { reconcile } from "../sync";
import { canAsk } from "../terminal/ask";
import { type Context, EXIT, type ExitCode } from "../terminal/context";
import { styled } from "../terminal/terminal";
import {
  changeLines,
  describeObstacle,
  fileAt,
  gitStateOf,
  type InstallRoot,
  readInstallRecord,
} from "../writes";
import { statOf } from "../writes/disk";
import { withPlainPaths } from "../writes/install-root";
import type { Obstacle } from "../writes/path-plan";
import { withPlainPath } from "../writes/show";
import { prepareServer } from "./readiness";
import { holdsSecret } from "./secret-values";
import { skillFaults } from "./skill-faults";
import { askForTrust, missingInstructions } from "./start";
import { previewProject } from "./status";

interface Problem {
  readonly severity: "error" | "warning";
  readonly code: string;
  readonly message: string;
}

const FIX = 'Run "skillcrib doctor --fix".';
const error = (code: string, message: string): Problem => ({ severity: "error", code, message });
const warning = (code: string, message: string): Problem => ({ severity: "warning", code, message });

function isLocalReadable(root: InstallRoot): boolean {
  const stats = statOf(fileAt(root, AGENTS_LOCAL));
  return root.platform !== "win32" && Boolean(stats?.isFile() && stats.mode & 0o077);
}

function* fileProblems(root: InstallRoot, { config }: Project): Generator<Problem> {
  if (!statOf(fileAt(root, config.instructionsPath)))
    yield error("no_instructions", `There is no ${config.instructionsPath}. ${FIX}`);
  for (const folder of ignoredFolders(root))
    yield error("folder_ignored", `Git ignores all of ${folder}, and so also what you write there. ${FIX}`);
  if (isLocalReadable(root)) yield error("secrets_readable", `Other users can read ${AGENTS_LOCAL}. ${FIX}`);
  if (statOf(fileAt(root, AGENTS_LOCAL)) && gitStateOf(root, AGENTS_LOCAL) === "tracked")
    yield error(
      "secret_in_git",
      `Git tracks ${AGENTS_LOCAL}. Run git rm --cached on it, and replace its secrets.`,
    );
  for (const target of lackingTrust(root, config.targets))
    yield warning("folder_untrusted", `${target} ignores this folder until it is trusted. ${FIX}`);
  for (const skill of localSkills(root, readInstallRecord(root))) {
    const path = `${skill}/SKILL.md`;
    for (const fault of skillFaults(openText(root, path).text, baseName(skill)))
      yield error("invalid_skill", `${path}: ${fault}.`);
  }
}

function* serverProblems(
  context: Context,
  root: InstallRoot,
  { config, local }: Project,
): Generator<Problem> {
  for (const [name, { env, headers, targets = [], command, url }] of Object.entries(config.servers)) {
    for (const [key, value] of Object.entries({ ...env, ...headers })) {
      if (holdsSecret(key, value))
        yield error(
          "literal_secret",
          `${key} of ${name} in ${AGENTS_CONFIG} seems to be a secret. Move it to ${AGENTS_LOCAL}.`,
        );
    }
    for (const target of targets.filter((each) => !findTarget(each)))
      yield error("unknown_target", `${name} names "${target}", which is not a target.`);
    if (!(command ?? url ?? own(local, name)))
      yield error("invalid_mcp_server", `${name} has no command or url.`);
  }
  for (const [profile, { servers }] of Object.entries(config.profiles)) {
    for (const name of servers.filter((each) => !own({ ...local, ...config.servers }, each)))
      yield warning("unknown_server", `The profile ${profile} names "${name}", which is not a server.`);
  }
  for (const [name, server] of Object.entries(activeServers(config, { local }))) {
    const { obstacle } = prepareServer(server, context, root);
    if (obstacle) yield warning("server_not_ready", `${name}: ${obstacle.message}`);
  }
}

function adviceOn({ reason, owners: [owner = ""] }: Obstacle): string {
  const overwrite = '"skillcrib sync --force" overwrites it.';
  if (reason !== "edited") return overwrite;
  if (ID.test(owner)) return `"skillcrib propose ${owner}" sends the edit to the package, and ${overwrite}`;
  return owner.startsWith(".agents/") ? `Make the edit in ${owner} instead. Then ${overwrite}` : overwrite;
}

async function examine(context: Context, root: InstallRoot): Promise<Problem[]> {
  const problems: Problem[] = [];
  try {
    const project = openProject(root);
    problems.push(...fileProblems(root, project), ...serverProblems(context, root, project));
    const { status, notices, obstacles } = await previewProject(context, root);
    for (const { level, code, message } of notices)
      problems.push((level === "failure" ? error : warning)(code, message));
    for (const each of obstacles)
      problems.push(error("local_changes", `${describeObstacle(each)}. ${adviceOn(each)}`));
    if (status === "pending")
      problems.push(error("out_of_date", `The harnesses' files are out of date. ${FIX}`));
  } catch (fault) {
    if (!isAppError(fault)) throw fault;
    problems.push(error(fault.code, withPlainPaths(fault.message)));
  }
  return problems;
}

async function fixProblems(options: SyncOptions, context: Context, root: InstallRoot) {
  const { config } = openProject(root);
  if (isLocalReadable(root) && !options.dryRun) chmodSync(fileAt(root, AGENTS_LOCAL), 0o600);
  const lacking = lackingTrust(root, config.targets);
  const trust =
    lacking.length > 0 && (options.yes || (canAsk(context) && (await askForTrust(context, root, lacking))));
  const intent = { saved: missingInstructions(root, config.instructionsPath), trust, mendsIgnoreRules: true };
  return (await reconcile({ context, root, options }, allSources(undefined, intent))).changes;
}

export async function doctor(
  options: SyncOptions & { readonly fix?: boolean },
  context: Context,
): Promise<ExitCode> {
  const root = installRootOf(context, {});
  requireSetUp(root);
  const changes = options.fix ? await fixProblems(options, context, root) : [];
  const problems = await examine(context, root);
  const lines = problems.map(({ severity, message }) => [
    styled(severity === "error" ? "red" : "yellow", `${severity}:`),
    ` ${message}`,
  ]);
  const summary =
    problems.length > 0 ? `Found ${counted(problems.length, "problem")}.` : "Found no problems.";
  if (options.json)
    context.out.printJson({ root: root.folder, changes: changes.map(withPlainPath), problems });
  else context.out.print([...changeLines(changes, options.verbose), ...lines, summary]);
  return problems.some(({ severity }) => severity === "error") ? EXIT.failed : EXIT.ok;
}
