import type { UseSignal } from "../../kit/harness";

export const useSignal: UseSignal = {
  hooks(script) {
    const hooks = [
      { type: "command", command: `node "\${extensionPath}/${script}" || exit 0`, timeout: 5000 },
    ];
    return {
      path: "hooks/hooks.json",
      data: { hooks: { AfterTool: [{ matcher: "activate_skill", hooks }] } },
    };
  },
  inTelemetry: (event, attribute) =>
    event === "gemini_cli.tool_call" && attribute("function_name") === "activate_skill"
      ? /"name":\s*"([^"]+)"/.exec(attribute("function_args") ?? "")?.[1]
      : undefined,
};
