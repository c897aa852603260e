// What the client asks about a target.
import { baseName, isListed, isWithin, joinPath, pathWithin } from "@/lib/core/files/file-set";
import type { InstallForm } from "@/lib/core/install/protocol";
import type { Setup, System } from "../kit/harness";
import { type OutputPaths, outputPathsOf } from "../kit/output-paths";
import { findHarness, HARNESSES, hookDialectOf } from "../registry";

export interface TargetSetup extends Setup {
  readonly project: OutputPaths;
  readonly home: OutputPaths;
  /** The folder, from the home folder, that holds each package's scripts. */
  readonly homeSupport?: string;
}

/** The targets that the client can install for, in the registry's order. */
export function installTargets(form: InstallForm): string[] {
  return HARNESSES.filter(({ layouts }) => layouts[form]).map(({ id }) => id);
}

const SETUPS = new Map(
  HARNESSES.map(({ id, setup, layouts: { project, home } }) => [
    id,
    setup && {
      ...setup,
      project: outputPathsOf(project),
      home: outputPathsOf(home),
      homeSupport: home?.support,
    },
  ]),
);

/** What the client must know to install for a target. Undefined for an open format. */
export const setupOf = (target: string): TargetSetup | undefined => SETUPS.get(target);

/** Each target that has this feature in its setup, with the feature's details. */
export function targetsWith<K extends "wrapper" | "folderTrust" | "serverApproval" | "serverOption">(
  feature: K,
) {
  return HARNESSES.flatMap(({ id, title, setup }) => {
    const details = setup?.[feature];
    return details ? [{ target: id, title, ...details }] : [];
  });
}

export const HOME_VARIABLE_NAMES: readonly string[] = [
  ...new Set(HARNESSES.flatMap(({ setup }) => setup?.homeVariables?.map(({ name }) => name) ?? [])),
];

export const HIDDEN_IN_EDITOR: readonly string[] = HARNESSES.flatMap(
  ({ setup }) => setup?.hiddenInEditor ?? [],
);

/** The neutral name of one of a target's hook events, or its own where there is none. */
export function neutralEvent(target: string, name: string): string {
  const events = Object.entries(hookDialectOf(target)?.events ?? {});
  return events.find(([, event]) => event.name === name)?.[0] ?? name;
}

/** Returns a test of whether a path is one that the target loads, or keeps a package's scripts in. */
export function harnessPaths(target: string, form: InstallForm): (path: string) => boolean {
  const layout = findHarness(target)?.layouts[form];
  if (!layout) return () => false;
  const { parts, owns = [], support = ".skillcrib/packages", personal = [] } = layout;
  const listed = [...parts.flatMap(({ paths }) => paths), ...owns, `${support}/`];
  // An instruction for one folder of a project goes into that folder.
  const nested = parts.flatMap(({ kind, paths }) =>
    form === "project" && kind === "instruction" ? paths : [],
  );
  return (path) => (isListed(path, listed) || nested.includes(baseName(path))) && !isListed(path, personal);
}

/** Where a path of a target's home layout lies on a system, from the home folder. */
export function homePathOn(system: System, target: string, path: string): string {
  const folders = Object.entries(setupOf(target)?.homeFolders ?? {});
  const [folder, systems] = folders.find(([candidate]) => isWithin(path, candidate)) ?? [];
  const moved = systems?.[system];
  if (folder === undefined || moved === undefined) return path;
  return joinPath(moved, pathWithin(path, folder));
}
