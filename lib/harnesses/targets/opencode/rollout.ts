import { stringifyData } from "@/lib/core/text/data-formats";
import type { ConnectInput, ConnectSnippet } from "@/lib/harnesses/kit/harness";

export function opencodeRollout({ baseUrl }: ConnectInput): ConnectSnippet {
  const step = {
    label: "Merge this into the managed config",
    language: "json",
    file: "/etc/opencode/opencode.json",
    text: stringifyData({ skills: { urls: [`${baseUrl}/skills/`] } }, "json"),
  };
  const cautions = [
    "On macOS the file is in /Library/Application Support/opencode/, on Windows in %ProgramData%\\opencode\\.",
    "This key was tried in a user's config. The managed file follows OpenCode's documentation, and was not tried. It overrides a user's own skills.urls.",
    "OpenCode gets skills only. Updates, recalls and later additions arrive at its next start.",
  ];
  return { target: "opencode", title: "OpenCode", steps: [step], cautions };
}
