import type { Driver } from "@/lib/harnesses/kit/driver";

export const copilotDriver: Driver = {
  setUp: (modelUrl) => ({
    env: {
      COPILOT_OFFLINE: "true",
      COPILOT_AUTO_UPDATE: "false",
      COPILOT_PROVIDER_BASE_URL: `${modelUrl}/v1`,
      COPILOT_MODEL: "mock",
    },
  }),
  agent: {
    turnArguments: (prompt) => ["-p", prompt, "--allow-all-tools"],
    shell: (command) => ({ name: "bash", input: { command, description: "A step" } }),
    write: (path, file_text) => ({ name: "create", input: { path, file_text } }),
    edit: (path, old_str, new_str) => ({ name: "edit", input: { path, old_str, new_str } }),
    read: (path) => ({ name: "view", input: { path } }),
  },
};
