import { agentsFolder } from "./agents-folder";
import type { Harness, Layout, LayoutKind } from "./kit/harness";
import { agentPlugins } from "./targets/agent-plugins";
import { amp } from "./targets/amp";
import { antigravity } from "./targets/antigravity";
import { claude } from "./targets/claude";
import { claudeDesktop } from "./targets/claude_desktop";
import { codex } from "./targets/codex";
import { continueDev } from "./targets/continue";
import { copilotCli } from "./targets/copilot_cli";
import { copilotVscode } from "./targets/copilot_vscode";
import { cursor } from "./targets/cursor";
import { devin } from "./targets/devin";
import { droid } from "./targets/droid";
import { gemini } from "./targets/gemini";
import { goose } from "./targets/goose";
import { grok } from "./targets/grok";
import { hermes } from "./targets/hermes";
import { json } from "./targets/json";
import { junie } from "./targets/junie";
import { kilo } from "./targets/kilo";
import { opencode } from "./targets/opencode";
import { opencodeV2 } from "./targets/opencode_v2";
import { loneSkillLayout, skills } from "./targets/skills";
import { windsurf } from "./targets/windsurf";
import { zed } from "./targets/zed";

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
