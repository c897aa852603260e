import { AGENTS_CONFIG, AGENTS_SCHEMA_VERSION } from "@/lib/harnesses";
import { AGENTS_GENERATED, FOLDER_TRUST } from "@/lib/harnesses/agents-folder/tools";
import type { Contribution, Notice, SyncRun } from "../sync/source";
import { fileAt, type Place, readLedger, type Wanted } from "../writes";
import { statOf } from "../writes/disk";
import { isInHome } from "../writes/place";
import { openProject, type Project, settingAt } from "./documents";
import { hiddenFiles, ServerWrites, serverRuns } from "./servers";
import { localSkills, skillBridges } from "./skills";
import type { ProjectIntent } from "./source";
import {
  dataFolders,
  editorExcludes,
  folderTrust,
  ignoreList,
  trustFile,
  wasSynced,
  wrapper,
} from "./surroundings";

/** In the ledger once this machine has synced the project's own source. */
export const SYNCED_HERE = "agents.json";

/** What counts as ours at the first sync on a machine, since a clone or the `agents` CLI left it there. */
function inherited(
  place: Place,
  { config }: Project,
  wanted: readonly Wanted[],
  servers: ServerWrites,
): Wanted[] {
  const inProject = wanted.filter(({ path }) => !isInHome(path));
  if (wasSynced(place)) return inProject;
  if (!statOf(fileAt(place, AGENTS_GENERATED)))
    return config.data.lastSync ? [...inProject, ...servers.bare] : [];
  // That CLI has run in this very folder, so the entries under these names are its own, however it spelt them.
  const asFound = (item: Wanted): Wanted =>
    item.kind === "entry" && item.op === "set"
      ? { ...item, value: settingAt(place, item.path, item.key) ?? item.value }
      : item;
  return [
    ...inProject.filter((item) => !servers.wanted.includes(item)),
    ...servers.wanted.map(asFound),
    ...servers.bare,
  ];
}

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

function migrationNotices({ migratedFrom }: Project): Notice[] {
  const message = `${AGENTS_CONFIG} moves from schema ${migratedFrom} to ${AGENTS_SCHEMA_VERSION}.`;
  return migratedFrom ? [{ level: "info", code: "schema_migrated", message }] : [];
}

/** All that the project's own source wants, for each of its targets. */
export function collectProject(
  run: SyncRun,
  earlier: readonly Wanted[],
  intent: ProjectIntent = {},
): Contribution {
  const { place } = run;
  const project = openProject(place, intent);
  const { config } = project;
  const ledger = readLedger(place);

  const instructions = wrapper(place, config, ledger, earlier);
  const ignored = ignoreList(place, config, instructions.isManaged);
  const servers = new ServerWrites(run, project, ignored.isIgnored);
  const skills = skillBridges(
    place,
    config.targets,
    skillsAfter(localSkills(place, ledger, earlier), intent),
  );
  const wanted = [
    // First, so that no file with a secret is ever there without its rule.
    ignored.block,
    ...instructions.wanted,
    ...servers.wanted,
    ...skills.wanted,
    ...dataFolders(config),
    ...editorExcludes(place, config),
  ];
  const trust = folderTrust(place, config, ledger, intent.trust);
  const isNewHere = !ledger.seen.includes(SYNCED_HERE);
  const isTrustGone = trust.length === 0 && config.targets.includes(FOLDER_TRUST.target);
  return {
    wanted: [...wanted, ...trust],
    formerly: isNewHere ? inherited(place, project, wanted, servers) : [],
    released: [...(instructions.released ?? []), ...(isTrustGone ? [trustFile(place)] : [])],
    seen: [SYNCED_HERE],
    saved: [...(intent.saved ?? []), ...project.saved],
    runs: serverRuns(project, intent.typed),
    notices: [
      ...migrationNotices(project),
      ...hiddenFiles(run, project, [...earlier, ...wanted]),
      ...new Map([...servers.notices, ...skills.notices].map((each) => [each.message, each])).values(),
    ],
  };
}
