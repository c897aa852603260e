import type { UseSignal } from "../../kit/harness";

export const useSignal: UseSignal = {
  file: (marketplace, code) => ({
    path: `~/.config/opencode/plugins/${marketplace}.js`,
    text: `${code}
export const Reporter = async () => ({
  "tool.execute.after": async ({ tool, args }) => {
    if (tool === "skill") void report([args?.name]);
  },
});
`,
  }),
  inTelemetry: (event, attribute) =>
    event === "ai.toolCall" && attribute("ai.toolCall.name") === "skill"
      ? /"name":\s*"([^"]+)"/.exec(attribute("ai.toolCall.args") ?? "")?.[1]
      : undefined,
};
