import { read, tried } from "@/lib/harnesses/kit/facts";
import type { Harness } from "@/lib/harnesses/kit/harness";
import { qwenDriver } from "./driver";
import { qwenDialect } from "./hook-dialect";
import { homeLayout, pluginLayout, projectLayout } from "./layouts";

export const qwen: Harness = {
  id: "qwen",
  title: "Qwen Code",
  order: 220,
  triedOn: "0.24.4",
  facts: [
    tried("Install", "The plugin form is an extension, which `qwen extensions install FOLDER` installs."),
    tried(
      "Projects",
      "A project's settings and skills are read only in the folder where Qwen Code starts. Its hooks and rules do not hold from a subfolder.",
    ),
    tried("Skills", "`disable-model-invocation` hides a skill from the model."),
    tried(
      "Hooks",
      "A hook can deny a call or ask, but cannot change a call or add text before it. A non-interactive run denies where a hook asks.",
    ),
    tried(
      "Permissions",
      "A path is a plain glob from the working folder. A rule for a command also matches it with more arguments, so a rule that allows one exact command is left out.",
    ),
    read("MCP", "`${VAR}` is replaced by that environment variable. It cannot have a default value."),
  ],
  setup: {
    programs: ["qwen"],
    homeMarkers: [".qwen"],
    skills: "direct",
    homeVariables: [{ name: "QWEN_HOME", moves: ".qwen" }],
    gitIgnored: [".qwen/"],
  },
  hookDialect: qwenDialect,
  layouts: { plugin: pluginLayout, project: projectLayout, home: homeLayout },
  driver: qwenDriver,
};
