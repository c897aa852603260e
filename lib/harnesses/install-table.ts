// All that an install must know of the harnesses, as plain data. The client's build puts the result in place of this
// file (scripts/build/precomputed.mjs), so that an install loads no harness's readers and writers.

import type { InstallForm } from "@/lib/core/install/protocol";
import { hookDialectOf } from "@/lib/harnesses/registry";
import type { Harness, Layout, Setup } from "./kit/harness";
import type { Places } from "./kit/output-paths";
import { placesOf } from "./kit/output-paths";
import { HARNESSES } from "./registry";

export interface TargetSetup extends Setup {
  readonly project: Places;
  readonly home: Places;
  /** The folder, from the home folder, that holds each package's scripts. */
  readonly homeSupport?: string;
}

export interface OwnPaths {
  /** Files, and folders that end in `/`, which the harness loads or keeps a package's scripts in. */
  readonly listed: readonly string[];
  /** Names of files that it loads from any folder. */
  readonly nested: readonly string[];
  /** Those among them that no package may write. */
  readonly personal: readonly string[];
}

export interface InstallRow {
  readonly id: string;
  readonly title: string;
  readonly setup?: TargetSetup;
  /** For each form that can be installed. */
  readonly paths: Readonly<Partial<Record<InstallForm, OwnPaths>>>;
  /** The neutral event that each of its own names stands for. */
  readonly hookEvents: Readonly<Record<string, string>>;
}

function ownPaths(layout: Layout | undefined, form: InstallForm): OwnPaths | undefined {
  if (!layout) return undefined;
  const { parts, owns = [], support = ".skillcrib/packages", personal = [] } = layout;
  // An instruction for one folder of a project goes into that folder.
  const nested = parts.filter((part) => form === "project" && part.kind === "instruction");
  return {
    listed: [...new Set([...parts.flatMap((part) => part.paths), ...owns, `${support}/`])],
    nested: nested.flatMap((part) => part.paths),
    personal,
  };
}

function rowOf({ id, title, setup, layouts: { project, home } }: Harness): InstallRow {
  const events = Object.entries(hookDialectOf(id)?.events ?? {});
  return {
    id,
    title,
    setup: setup && {
      ...setup,
      project: placesOf(project),
      home: placesOf(home),
      homeSupport: home?.support,
    },
    paths: { project: ownPaths(project, "project"), home: ownPaths(home, "home") },
    // Where two events share a name, the first counts.
    hookEvents: Object.fromEntries(events.toReversed().map(([event, { name }]) => [name, event])),
  };
}

export const INSTALL_TABLE: readonly InstallRow[] = HARNESSES.map(rowOf);
