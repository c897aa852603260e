import { claudeDialect } from "@/lib/harnesses/targets/claude/hook-dialect";
import { codexDialect } from "@/lib/harnesses/targets/codex/hook-dialect";
import { copilotDialect } from "@/lib/harnesses/targets/copilot_cli/hook-dialect";
import { cursorDialect } from "@/lib/harnesses/targets/cursor/hook-dialect";
import { geminiDialect } from "@/lib/harnesses/targets/gemini/hook-dialect";
import { grokDialect } from "@/lib/harnesses/targets/grok/hook-dialect";
import { opencodeDialect } from "@/lib/harnesses/targets/opencode/hook-dialect";
import type { HookDialect } from "../hook-dialect";

/** By target. A harness that is absent here gets and gives hooks unadapted. */
export const DIALECTS: ReadonlyMap<string, HookDialect> = new Map([
  ["claude", claudeDialect],
  ["codex", codexDialect],
  ["copilot_cli", copilotDialect],
  ["cursor", cursorDialect],
  ["gemini", geminiDialect],
  ["grok", grokDialect],
  ["opencode", opencodeDialect],
]);
