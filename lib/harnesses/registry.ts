import { agentPlugins } from "./agent-plugins";
import { agentsFolder } from "./agents-folder";
import { amp } from "./amp";
import { antigravity } from "./antigravity";
import { claude } from "./claude";
import { claudeDesktop } from "./claude-desktop";
import { codex } from "./codex";
import { continueDev } from "./continue";
import { copilotCli } from "./copilot-cli";
import { copilotVscode } from "./copilot-vscode";
import { cursor } from "./cursor";
import { devin } from "./devin";
import { droid } from "./droid";
import { gemini } from "./gemini";
import { goose } from "./goose";
import { grok } from "./grok";
import type { Harness, Layout, LayoutKind } from "./harness";
import { hermes } from "./hermes";
import { json } from "./json";
import { junie } from "./junie";
import { kilo } from "./kilo";
import { opencode } from "./opencode";
import { opencodeV2 } from "./opencode_v2";
import { loneSkillLayout, skills } from "./skills";
import { windsurf } from "./windsurf";
import { zed } from "./zed";

/** Every target. Where a package is in several formats, the earliest here is its source. */
export const HARNESSES: readonly Harness[] = [
  claude,
  codex,
  copilotCli,
  gemini,
  opencode,
  opencodeV2,
  kilo,
  cursor,
  grok,
  copilotVscode,
  hermes,
  continueDev,
  antigravity,
  claudeDesktop,
  windsurf,
  junie,
  amp,
  droid,
  devin,
  zed,
  goose,
  // Open formats
  agentPlugins,
  skills,
  json,
];

export function findHarness(target: string): Harness | undefined {
  return HARNESSES.find(({ id }) => id === target);
}

export interface HarnessLayout {
  readonly harness: Harness;
  readonly kind: LayoutKind;
  readonly layout: Layout;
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

/** Every manifest and marketplace file. A converted plugin has only its target's manifest. */
export const MANIFEST_PATHS: ReadonlySet<string> = new Set(
  HARNESSES.flatMap(({ layouts, catalog }) => [
    ...(layouts.plugin?.manifest?.paths ?? []),
    ...(catalog?.paths ?? []),
  ]),
);
