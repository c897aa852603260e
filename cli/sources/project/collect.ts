import { readInstallRecord, type Wanted } from "@/cli/writes";
import { isSamePlace } from "@/cli/writes/wanted";
import { AGENTS_CONFIG } from "@/lib/harnesses";
import { targetsWith } from "@/lib/harnesses/install/installing";
import { type Contribution, info, type SyncRun } from "../source";
import { openProject } from "./config-files";
import { IgnoreRules } from "./ignore-rules";
import { inherited } from "./inherited";
import type { ProjectIntent } from "./intent";
import { ownPrompts } from "./prompts";
import { hiddenFiles, ServerWrites, serverRuns } from "./servers";
import { localSkills, skillLinks } from "./skills";
import { dataFolders, editorExcludes, folderTrust, wrapper } from "./support-files";

/** In the install record once this machine has synced the project's own source. */
const SYNCED_HERE = "agents.json";

/** The local skills, once the intent has added and deleted its files. */
function skillsAfter(present: readonly string[], { saved = [] }: ProjectIntent): string[] {
  const skills = new Set(present);
  for (const { path, content } of saved) {
    const folder = /^(\.agents\/skills\/[^/]+)\/SKILL\.md$/.exec(path)?.[1];
    if (folder && content) skills.add(folder);
    else if (folder) skills.delete(folder);
  }
  return [...skills];
}

/** All that the project's own source wants, for each of its targets. */
export function collectProject(
  run: SyncRun,
  earlier: readonly Wanted[],
  intent: ProjectIntent = {},
): Contribution {
  const { root } = run;
  const project = openProject(root, intent);
  const { config } = project;
  const installRecord = readInstallRecord(root);

  const wrappers = targetsWith("wrapper").map((each) => wrapper(each, root, config, installRecord, earlier));
  const ignored = new IgnoreRules(root, project, installRecord, intent.adopted);
  const servers = new ServerWrites(run, project, ignored.isIgnored);
  const prompts = ownPrompts(root, config, installRecord);
  const skills = skillLinks(
    root,
    config.targets,
    skillsAfter(localSkills(root, installRecord, [...earlier, ...prompts.wanted]), intent),
  );
  const generated = [...servers.wanted, ...skills.wanted, ...prompts.wanted];
  const wanted = [
    // First, so that no file with a secret is ever there without its rule.
    ignored.blockFor(
      [...earlier, ...generated],
      wrappers.flatMap(({ managed }) => managed ?? []),
      intent.mendsIgnoreRules ?? false,
    ),
    ...wrappers.flatMap((each) => each.wanted),
    ...generated,
    ...dataFolders(config),
    ...editorExcludes(root, config),
  ];
  const trust = folderTrust(root, config, installRecord, intent.trust);
  const left = installRecord.seen.includes(SYNCED_HERE)
    ? undefined
    : inherited(root, project, { wanted, servers, installRecord });
  const asFound = [...ignored.asFound(), ...(intent.adopted ?? [])];
  return {
    wanted: [...wanted, ...trust.flatMap((each) => each.wanted)],
    formerly: [
      ...asFound,
      ...(left?.formerly ?? []).filter((item) => !asFound.some((each) => isSamePlace(each, item))),
    ],
    released: [...wrappers, ...trust].flatMap(({ released = [] }) => released),
    watched: targetsWith("wrapper").map(({ path }) => path),
    seen: [SYNCED_HERE],
    saved: [...(intent.saved ?? []), ...project.saved],
    runs: [...serverRuns(project, intent.typed), ...prompts.runs],
    notices: [
      ...project.migration.map(({ why }) => info("schema_migrated", `${AGENTS_CONFIG}: ${why}`)),
      ...ignored.notices,
      ...prompts.notices,
      ...(left?.notices ?? []),
      ...hiddenFiles(run, project, [...earlier, ...wanted]),
      ...new Map([...servers.notices, ...skills.notices].map((each) => [each.message, each])).values(),
    ],
  };
}
