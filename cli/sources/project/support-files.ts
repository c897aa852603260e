// What a project needs around its servers and skills.

import { inHome } from "@/cli/machine/home";
import { fileAt, type InstallRecord, type InstallRoot, type Wanted, wantFile } from "@/cli/writes";
import { statOf } from "@/cli/writes/disk";
import { parseSettings } from "@/cli/writes/splice/settings-file";
import { valueAt } from "@/cli/writes/splice/syntax";
import { AGENTS_CONFIG, type AgentsConfig } from "@/lib/harnesses";
import { AGENTS_GENERATED, EDITOR_EXCLUDES, PLUGIN_DATA } from "@/lib/harnesses/agents-folder/paths";
import { HIDDEN_IN_EDITOR, targetsWith } from "@/lib/harnesses/install/installing";
import type { Contribution } from "../source";
import { openText, settingAt } from "./config-files";

export const GITIGNORE = ".gitignore";
export const HIDE_GENERATED = ["workspace", "vscode", "hideGenerated"];
const owner = AGENTS_CONFIG;
const OUR_BLOCKS = /^(?:<!--|#) skillcrib:start [\s\S]*?^(?:<!--|#) skillcrib:end .*$/gm;
const DATA_FOLDER = /\$\{PROJECT_ROOT\}\/\.agents\/plugin-data\/(\w[\w.-]*)/g;

export const usersText = (root: InstallRoot, path: string) =>
  openText(root, path).text.replace(OUR_BLOCKS, "").trim();

/** Whether the project was synced before, here or where it was cloned from. */
export const wasSynced = (root: InstallRoot) =>
  /^# skillcrib:start project\b/m.test(openText(root, GITIGNORE).text);

/** The file that imports the instructions, unless the user has one of their own. */
export function wrapper(
  { path, target }: { readonly path: string; readonly target: string },
  root: InstallRoot,
  config: AgentsConfig,
  installRecord: InstallRecord,
  earlier: readonly Wanted[],
): Contribution & { readonly managed?: string } {
  if (statOf(fileAt(root, path))?.isSymbolicLink() || config.instructionsPath === path) return { wanted: [] };
  const kind = installRecord.paths.get(path)?.kind;
  const text = `@${config.instructionsPath}\n`;
  const found = usersText(root, path);
  const isUsers = found !== "" && found !== text.trim() && !(kind === "file" && /^@\S+$/.test(found));
  if (isUsers) return { wanted: [], released: kind === "file" ? [path] : [] };
  if (!config.targets.includes(target)) return { wanted: [] };
  const isEmptyFile = !kind && found === "" && statOf(fileAt(root, path));
  const isShared = kind === "shared" || isEmptyFile || earlier.some((item) => item.path === path);
  if (!isShared) return { wanted: [wantFile(owner, path, text)], managed: path };
  return {
    wanted: found === "" ? [{ kind: "block", owner, path, id: "project", text }] : [],
    managed: path,
  };
}

export function editorExcludes(root: InstallRoot, { data }: AgentsConfig): Wanted[] {
  const { path, keys } = EDITOR_EXCLUDES;
  const globs = [...HIDDEN_IN_EDITOR, AGENTS_GENERATED].map((hidden) => `**/${hidden}`);
  if (valueAt(data, HIDE_GENERATED) === false) return [];
  const listed = valueAt(data, ["workspace", "vscode", "hiddenPaths"]);
  const hidden = Array.isArray(listed) ? listed.map(String) : globs;
  const settings = parseSettings(path, openText(root, path).text).data;
  return keys.flatMap((list) =>
    hidden.map((glob): Wanted => {
      const isUsersChoice = (valueAt(settings, [list, glob]) ?? true) !== true;
      return {
        kind: "entry",
        owner,
        path,
        op: isUsersChoice ? "default" : "set",
        key: [list, glob],
        value: true,
      };
    }),
  );
}

/** The data folders of imported plugins. Only the file that keeps each out of git is ours. */
export function dataFolders({ servers }: AgentsConfig): Wanted[] {
  const names = new Set(Array.from(JSON.stringify(servers).matchAll(DATA_FOLDER), ([, name]) => name));
  return [...names].map((name) => wantFile(owner, `${PLUGIN_DATA}/${name}/.gitignore`, "*\n"));
}

/** Each of the targets that needs the folder to be trusted, with what its file says now. */
function trustEntries(root: InstallRoot, targets: readonly string[]) {
  return targetsWith("folderTrust")
    .filter(({ target }) => targets.includes(target))
    .map((trust) => {
      const path = inHome(root, trust.target, trust.file);
      const key = trust.key(root.folder);
      return { ...trust, path, key, entry: () => settingAt(root, path, key) };
    });
}

/** The targets that ignore this folder until it is trusted. */
export function lackingTrust(root: InstallRoot, targets: readonly string[]): string[] {
  return trustEntries(root, targets).flatMap(({ target, entry, isGranted }) =>
    isGranted(entry()) ? [] : target,
  );
}

/** Granted only with consent, and from then on kept for as long as the user leaves it there. */
export function folderTrust(
  root: InstallRoot,
  { targets }: AgentsConfig,
  installRecord: InstallRecord,
  consents = false,
): Contribution[] {
  return trustEntries(root, targets).map(({ path, key, entry, grant }) => {
    const value = consents ? (entry() ?? grant(new Date())) : installRecord.paths.has(path) && entry();
    return value
      ? { wanted: [{ kind: "entry", owner, path, op: "set", key, value }] }
      : { wanted: [], released: [path] };
  });
}
