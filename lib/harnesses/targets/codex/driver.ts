import type { Driver } from "@/lib/harnesses/kit/driver";

export const codexDriver: Driver = {
  setUp: (modelUrl) => ({
    env: {},
    home: {
      ".codex/config.toml": {
        // Codex offers apply_patch only to models that it knows.
        model: "gpt-5.5",
        model_provider: "mock",
        check_for_update_on_startup: false,
        // A login shell would put the machine's own PATH back.
        allow_login_shell: false,
        analytics: { enabled: false },
        feedback: { enabled: false },
        model_providers: { mock: { name: "mock", base_url: `${modelUrl}/v1`, wire_api: "responses" } },
      },
    },
  }),
  agent: {
    // The trust flag stands for the user who reviews and trusts a plugin's hooks.
    turnArguments: (prompt) => [
      "exec",
      "--sandbox",
      "danger-full-access",
      "--dangerously-bypass-hook-trust",
      prompt,
    ],
    shell: (cmd) => ({ name: "exec_command", input: { cmd } }),
    write: (file, content) => ({
      name: "apply_patch",
      input: `*** Begin Patch\n*** Add File: ${file}\n+${content.replaceAll("\n", "\n+")}\n*** End Patch\n`,
    }),
    edit: (file, line, newText) => ({
      name: "apply_patch",
      input: `*** Begin Patch\n*** Update File: ${file}\n@@\n-${line}\n+${newText.replaceAll("\n", "\n+")}\n*** End Patch\n`,
    }),
    // Codex has no tool for reading text.
    read: (file) => ({ name: "exec_command", input: { cmd: `cat '${file}'` } }),
  },
};
