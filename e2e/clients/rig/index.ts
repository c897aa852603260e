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
export { claude } from "./drivers/claude";
export { codex } from "./drivers/codex";
export { copilot } from "./drivers/copilot";
export { gemini } from "./drivers/gemini";
export { kilo } from "./drivers/kilo";
export { opencode } from "./drivers/opencode";
export { skillsCli } from "./drivers/skills-cli";
export { type Files, writeFiles } from "./sandbox";
