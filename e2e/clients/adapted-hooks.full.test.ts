import { FOR_CLAUDE, testAdaptedHooks } from "./adapted-hooks.cases";
import { codex, copilot, gemini, opencodeV2, pi } from "./rig";

for (const place of ["plugin", "project"] as const) {
  testAdaptedHooks(codex, "codex", place, FOR_CLAUDE);
  testAdaptedHooks(copilot, "copilot_cli", place, FOR_CLAUDE);
  testAdaptedHooks(gemini, "gemini", place, FOR_CLAUDE);
}

for (const place of ["project", "home"] as const) {
  testAdaptedHooks(opencodeV2, "opencode_v2", place, FOR_CLAUDE);
  testAdaptedHooks(pi, "pi", place, FOR_CLAUDE);
}
