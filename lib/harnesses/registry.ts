import { agentsFolder } from "./agents-folder";
import type { Harness, Layout } from "./kit/harness";
import type { LayoutKind, PackageTree } from "./kit/read/reader";
import type { Reading } from "./kit/read/reading";
import { readLayout } from "./kit/read-layout";
import * as targets from "./targets";
import { loneSkillLayout, skills } from "./targets/skills";

const orderOf = ({ order = 500 }: Harness) => order;

export const HARNESSES: readonly Harness[] = Object.values(targets).toSorted(
  (a, b) => orderOf(a) - orderOf(b) || (a.id < b.id ? -1 : 1),
);

export function findHarness(target: string): Harness | undefined {
  return HARNESSES.find(({ id }) => id === target);
}

export const hookDialectOf = (target: string) => findHarness(target)?.hookDialect;

export interface HarnessLayout {
  readonly harness: Harness;
  readonly kind: LayoutKind;
  readonly layout: Layout;
}

const MANUAL_ONLY_MARKS = HARNESSES.flatMap(({ manualOnlyMark }) => manualOnlyMark ?? []);

/** A tree as one harness sees it in one of its layouts. */
export function readAs(input: PackageTree, { harness, kind, layout }: HarnessLayout): Reading {
  return readLayout(input, harness, kind, layout, MANUAL_ONLY_MARKS);
}

function layoutsOf(harnesses: readonly Harness[]): HarnessLayout[] {
  return (["plugin", "project", "home"] as const).flatMap((kind) =>
    harnesses.flatMap((harness) => {
      const layout = harness.layouts[kind];
      return layout ? [{ harness, kind, layout }] : [];
    }),
  );
}

/** What is exported to. */
export const LAYOUTS: readonly HarnessLayout[] = layoutsOf(HARNESSES);

/** What is imported from. An `.agents` folder comes first, since the harness files beside it are made from it. */
export const SOURCE_LAYOUTS: readonly HarnessLayout[] = layoutsOf([agentsFolder, ...HARNESSES]);

export const LONE_SKILL: HarnessLayout = { harness: skills, kind: "plugin", layout: loneSkillLayout };

/** The folders in which the client installs packages' own files. */
export const SUPPORT_FOLDERS: readonly string[] = [
  ...new Set([".skillcrib/packages", ...LAYOUTS.flatMap(({ layout }) => layout.support ?? [])]),
];

/** Every manifest and marketplace file. A converted plugin has only its target's manifest. */
export const MANIFEST_PATHS: ReadonlySet<string> = new Set(
  HARNESSES.flatMap(({ layouts, catalog }) => [
    ...(layouts.plugin?.manifest?.paths ?? []),
    ...(catalog?.paths ?? []),
  ]),
);
