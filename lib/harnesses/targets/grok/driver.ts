import type { Driver } from "@/lib/harnesses/kit/driver";

export const grokDriver: Driver = {
  setUp: (modelUrl) => ({
    env: { XAI_API_KEY: "mock", GROK_DISABLE_AUTOUPDATER: "1", GROK_TELEMETRY_ENABLED: "0" },
    home: {
      ".grok/config.toml": {
        cli: { auto_update: false },
        models: { default: "mock" },
        model: {
          mock: {
            model: "mock",
            base_url: `${modelUrl}/v1`,
            api_key: "mock",
            api_backend: "chat_completions",
          },
        },
      },
    },
  }),
  agent: {
    turnArguments: (prompt) => ["--trust", "--always-approve", "-p", prompt],
    shell: (command) => ({ name: "run_terminal_command", input: { command, description: "A step" } }),
    write: (file_path, content) => ({ name: "write", input: { file_path, content } }),
    read: (target_file) => ({ name: "read_file", input: { target_file } }),
  },
};
