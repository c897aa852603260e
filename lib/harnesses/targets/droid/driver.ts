import type { Driver } from "@/lib/harnesses/kit/driver";

export const droidDriver: Driver = {
  setUp: (modelUrl) => ({
    env: {
      FACTORY_AIRGAP_ENABLED: "true",
      FACTORY_API_KEY: "mock",
      FACTORY_DROID_AUTO_UPDATE_ENABLED: "false",
    },
    home: {
      ".factory/settings.json": {
        customModels: [
          {
            id: "custom:mock",
            model: "mock",
            baseUrl: `${modelUrl}/v1`,
            apiKey: "mock",
            provider: "generic-chat-completion-api",
          },
        ],
      },
    },
  }),
  agent: {
    turnArguments: (prompt) => ["exec", "--model", "custom:mock", "--auto", "high", prompt],
    shell: (command) => ({
      name: "Execute",
      input: { command, summary: "A step", riskLevel: "low", riskLevelReason: "A step" },
    }),
    write: (file_path, content) => ({ name: "Create", input: { file_path, content } }),
    read: (file_path) => ({ name: "Read", input: { file_path } }),
  },
};
