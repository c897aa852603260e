import type { Driver } from "@/lib/harnesses/kit/driver";

export const qwenDriver: Driver = {
  setUp: (modelUrl) => ({
    env: { OPENAI_API_KEY: "mock", OPENAI_BASE_URL: `${modelUrl}/v1`, OPENAI_MODEL: "mock" },
    home: {
      ".qwen/settings.json": {
        general: { enableAutoUpdate: false },
        privacy: { usageStatisticsEnabled: false },
        telemetry: { enabled: false },
        security: { auth: { selectedType: "openai" } },
        // Each of these would ask the model again after the turn.
        memory: { enableManagedAutoMemory: false, enableManagedAutoDream: false },
      },
    },
  }),
  agent: {
    turnArguments: (prompt) => ["--yolo", "--prompt", prompt],
    shell: (command) => ({ name: "run_shell_command", input: { command } }),
    write: (file_path, content) => ({ name: "write_file", input: { file_path, content } }),
    read: (file_path) => ({ name: "read_file", input: { file_path } }),
  },
};
