import type { Driver } from "@/lib/harnesses/kit/driver";

export const clineDriver: Driver = {
  setUp: (modelUrl) => ({
    env: { CLINE_NO_AUTO_UPDATE: "1", CLINE_TELEMETRY_DISABLED: "1", CLINE_SESSION_BACKEND_MODE: "local" },
    home: {
      ".cline/data/settings/providers.json": {
        version: 1,
        lastUsedProvider: "openai-compatible",
        providers: {
          "openai-compatible": {
            settings: {
              provider: "openai-compatible",
              apiKey: "mock",
              model: "mock",
              baseUrl: `${modelUrl}/v1`,
            },
            updatedAt: new Date(0).toISOString(),
            tokenSource: "manual",
          },
        },
      },
    },
  }),
  agent: {
    turnArguments: (prompt) => ["--act", "--auto-approve", "true", `${prompt} `],
    shell: (command) => ({ name: "run_commands", input: { commands: [command] } }),
    write: (path, new_text) => ({ name: "editor", input: { path, new_text } }),
    read: (path) => ({ name: "read_files", input: { files: [{ path }] } }),
  },
};
