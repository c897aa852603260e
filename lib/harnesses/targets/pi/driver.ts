import type { Driver } from "@/lib/harnesses/kit/driver";

export const piDriver: Driver = {
  setUp: (modelUrl) => ({
    env: { PI_OFFLINE: "1" },
    home: {
      ".pi/agent/settings.json": {
        defaultProvider: "mock",
        defaultModel: "mock",
        defaultProjectTrust: "always",
      },
      ".pi/agent/models.json": {
        providers: {
          mock: {
            baseUrl: `${modelUrl}/v1`,
            api: "openai-completions",
            apiKey: "mock",
            models: [{ id: "mock" }],
          },
        },
      },
    },
  }),
  agent: {
    turnArguments: (prompt) => ["--print", prompt],
    shell: (command) => ({ name: "bash", input: { command } }),
    write: (path, content) => ({ name: "write", input: { path, content } }),
    read: (path) => ({ name: "read", input: { path } }),
  },
};
