import { isWithin, joinPath, pathWithin } from "@/lib/core/file-set";
import type { Component } from "@/lib/core/model";
import type { Layout, Setup, System } from "./harness";
import { HARNESSES } from "./registry";

/** Where a layout's exports go, one place for each kind that has one. Folders end in `/`. */
export type Places = Readonly<Partial<Record<Component["kind"], string>>>;

export interface TargetSetup extends Setup {
  readonly project: Places;
  readonly home: Places;
  /** The folder, from the home folder, that holds each package's scripts. */
  readonly homeSupport?: string;
}

export function placesOf(layout: Layout | undefined): Places {
  const writers = (layout?.parts ?? []).filter((part) => part.kind && part.write && part.paths.length > 0);
  return Object.fromEntries(writers.toReversed().map((part) => [part.kind, part.paths[0]]));
}

const SETUPS = new Map(
  HARNESSES.map(({ id, setup, layouts }) => [
    id,
    setup && {
      ...setup,
      project: placesOf(layouts.project),
      home: placesOf(layouts.home),
      homeSupport: layouts.home?.support,
    },
  ]),
);

/** What the client must know to install for a target. Undefined for an open format. */
export function setupOf(target: string): TargetSetup | undefined {
  return SETUPS.get(target);
}

/** Where a path of a target's home layout lies on a system, from the home folder. Undefined if that is not known. */
export function homePathOn(system: System, target: string, path: string): string | undefined {
  const folders = Object.entries(setupOf(target)?.homeFolders ?? {});
  const [folder, systems] = folders.find(([candidate]) => isWithin(path, candidate)) ?? [];
  const moved = systems?.[system];
  if (folder === undefined || moved === undefined) return path;
  return moved === null ? undefined : joinPath(moved, pathWithin(path, folder));
}
