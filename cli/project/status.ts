import { baseName } from "@/lib/core/files/file-set";
import { counted } from "@/lib/core/text/counted";
import { activeServers } from "@/lib/harnesses";
import { serverLocation } from "@/lib/harnesses/install/server-location";
import { detectTargets } from "../machine/detect-harnesses";
import { installRootOf, isSetUp } from "../machine/folders";
import { installedLines, listInstalled } from "../packages/list";
import { allSources } from "../sources";
import { localSkills } from "../sources/project/skills";
import { previewSync } from "../sync/full";
import type { SyncResult } from "../sync/report";
import { type Context, EXIT, type ExitCode } from "../terminal/context";
import { show } from "../terminal/show";
import { tableLines } from "../terminal/table";
import { warningLine } from "../terminal/terminal";
import { describeObstacle, type InstallRoot, readInstallRecord } from "../writes";
import { projectIn } from "./change";

/** What a sync would do and say. It takes no short cut, since a quick sync repeats no warning. */
export function previewProject(context: Context, root: InstallRoot): Promise<SyncResult> {
  return previewSync({ context, root, options: { check: true } }, allSources());
}

export async function status(options: { readonly json?: boolean }, context: Context): Promise<ExitCode> {
  const packages = await listInstalled(options, context);
  const root = installRootOf(context, {});
  if (packages.length > 0 && !isSetUp(root))
    return show(context, options, { root: root.folder, packages }, installedLines(packages));
  const { config, local } = projectIn(context);
  const installed = detectTargets(context, root);
  const tools = config.targets.map((target) => ({
    target,
    installed: installed.includes(target),
    servers: Object.keys(activeServers(config, { local, target })),
  }));
  const skills = localSkills(root, readInstallRecord(root)).map((folder) => baseName(folder));
  const result = await previewProject(context, root);
  const { syncMode, activeProfile: profile = null } = config;
  if (options.json) {
    context.out.printJson({ root: root.folder, syncMode, profile, tools, skills, packages, ...result });
    return EXIT.ok;
  }
  const rows = tools.map(({ target, installed, servers }) => {
    const { path = "", isPersonal } = serverLocation(target, config.options, root.folder) ?? {};
    return [target, installed ? "yes" : "no", isPersonal ? "home folder" : path, servers.join(", ")];
  });
  const problems = [
    ...result.notices.map(({ message }) => message),
    ...result.obstacles.map(describeObstacle),
  ];
  context.err.print(problems.map(warningLine));
  context.out.print([
    `${root.folder}: ${syncMode}, ${counted(skills.length, "local skill")}${profile ? `, profile ${profile}` : ""}`,
    ...tableLines(["Harness", "Installed", "Settings", "Servers"], rows),
    ...(packages.length > 0 ? installedLines(packages) : []),
    result.status === "current" ? "Everything is up to date." : 'Out of date. Run "skillcrib sync".',
  ]);
  return EXIT.ok;
}
