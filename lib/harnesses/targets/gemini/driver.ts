import type { Driver } from "@/lib/harnesses/kit/driver";

export const geminiDriver: Driver = {
  setUp: (modelUrl) => ({
    env: { GEMINI_API_KEY: "mock", GOOGLE_GEMINI_BASE_URL: modelUrl },
    home: {
      ".gemini/settings.json": {
        general: { enableAutoUpdate: false, enableAutoUpdateNotification: false },
        privacy: { usageStatisticsEnabled: false },
        telemetry: { enabled: false },
        security: { auth: { selectedType: "gemini-api-key" }, folderTrust: { enabled: false } },
      },
    },
  }),
  agent: {
    turnArguments: (prompt) => ["--model", "gemini-2.5-flash", "--yolo", "-p", prompt],
    shell: (command) => ({ name: "run_shell_command", input: { command } }),
    write: (file_path, content) => ({ name: "write_file", input: { file_path, content } }),
    edit: (file_path, old_string, new_string) => ({
      name: "replace",
      input: { file_path, old_string, new_string, instruction: "A step" },
    }),
    read: (file_path) => ({ name: "read_file", input: { file_path } }),
  },
};
