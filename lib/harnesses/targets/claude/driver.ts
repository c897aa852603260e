import type { Driver } from "@/lib/harnesses/kit/driver";

export const claudeDriver: Driver = {
  setUp: (modelUrl) => ({
    env: {
      ANTHROPIC_BASE_URL: modelUrl,
      ANTHROPIC_API_KEY: "mock",
      DISABLE_TELEMETRY: "1",
      DISABLE_AUTOUPDATER: "1",
      DISABLE_ERROR_REPORTING: "1",
      CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
      CLAUDE_CODE_DISABLE_OFFICIAL_MARKETPLACE_AUTOINSTALL: "1",
    },
  }),
  agent: {
    turnArguments: (prompt) => [
      ...["-p", prompt, "--allowedTools", "Bash,Read,Write,Edit,Skill"],
      ...["--output-format", "stream-json", "--verbose"],
    ],
    shell: (command) => ({ name: "Bash", input: { command } }),
    write: (file_path, content) => ({ name: "Write", input: { file_path, content } }),
    edit: (file_path, old_string, new_string) => ({
      name: "Edit",
      input: { file_path, old_string, new_string },
    }),
    read: (file_path) => ({ name: "Read", input: { file_path } }),
  },
};
