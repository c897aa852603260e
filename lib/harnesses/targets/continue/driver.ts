import type { Driver } from "@/lib/harnesses/kit/driver";

export const continueDriver: Driver = {
  setUp: (modelUrl) => ({
    env: {
      CONTINUE_METRICS_ENABLED: "0",
      CONTINUE_CLI_ENABLE_TELEMETRY: "0",
      CONTINUE_CLI_AUTO_UPDATED: "1",
    },
    home: {
      ".continue/config.yaml": {
        name: "mock",
        version: "1.0.0",
        schema: "v1",
        models: [
          { name: "mock", provider: "openai", model: "mock", apiKey: "mock", apiBase: `${modelUrl}/v1` },
        ],
      },
    },
  }),
  agent: {
    turnArguments: (prompt) => ["--auto", "--print", prompt],
    shell: (command) => ({ name: "Bash", input: { command } }),
    write: (filepath, content) => ({ name: "Write", input: { filepath, content } }),
    read: (filepath) => ({ name: "Read", input: { filepath } }),
  },
};
