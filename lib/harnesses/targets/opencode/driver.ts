import type { Driver } from "@/lib/harnesses/kit/driver";

export const opencodeDriver = {
  setUp: (modelUrl) => ({
    env: {
      OPENCODE_DISABLE_AUTOUPDATE: "1",
      OPENCODE_DISABLE_MODELS_FETCH: "1",
      OPENCODE_DISABLE_LSP_DOWNLOAD: "1",
      OPENCODE_DISABLE_DEFAULT_PLUGINS: "1",
      // Each start would otherwise install OpenCode's plugin library.
      npm_config_offline: "true",
      // In the environment, so that every settings file is left to the package.
      OPENCODE_CONFIG_CONTENT: JSON.stringify({
        autoupdate: false,
        share: "disabled",
        snapshot: false,
        model: "mock/mock",
        enabled_providers: ["mock"],
        provider: {
          mock: {
            npm: "@ai-sdk/openai-compatible",
            options: { baseURL: `${modelUrl}/v1`, apiKey: "mock" },
            models: { mock: {} },
          },
        },
      }),
    },
  }),
  agent: {
    turnArguments: (prompt) => ["run", prompt],
    shell: (command) => ({ name: "bash", input: { command, description: "A step" } }),
    write: (filePath, content) => ({ name: "write", input: { filePath, content } }),
    edit: (filePath, oldString, newString) => ({ name: "edit", input: { filePath, oldString, newString } }),
    read: (filePath) => ({ name: "read", input: { filePath } }),
  },
} satisfies Driver;
