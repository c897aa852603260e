// Runs the real harness programs offline. See docs/contributors/testing.md.
export {
  type Client,
  programsOf,
  REAL_CLIENT,
  type RunningTest,
  type Step,
  startClient,
  type Turn,
} from "./client";
export { type Driver, driverOf } from "./driver";
export { amp } from "./drivers/amp";
export { claude } from "./drivers/claude";
export { cline } from "./drivers/cline";
export { codex } from "./drivers/codex";
export { continueCli } from "./drivers/continue";
export { copilot } from "./drivers/copilot";
export { droid } from "./drivers/droid";
export { gemini } from "./drivers/gemini";
export { grok } from "./drivers/grok";
export { kilo } from "./drivers/kilo";
export { opencode } from "./drivers/opencode";
export { opencodeV2 } from "./drivers/opencode-v2";
export { pi } from "./drivers/pi";
export { qwen } from "./drivers/qwen";
export { skillsCli } from "./drivers/skills-cli";
export { type Files, writeFiles } from "./sandbox";
