import { read, tried } from "@/lib/harnesses/kit/facts";
import type { Harness } from "@/lib/harnesses/kit/harness";
import { inProjectConfig, inUserConfig, type SkillsSubscriber } from "./connect";
import { opencodeDriver } from "./driver";
import { opencodeDialect } from "./hook-dialect";
import { opencodeLayouts } from "./layout";
import { opencodeLoadCheck } from "./load-check";
import { loose } from "./loose";
import { opencodeRollout } from "./rollout";
import { useSignal } from "./uses";

const subscriber: SkillsSubscriber = {
  target: "opencode",
  title: "OpenCode",
  file: "~/.config/opencode/opencode.json",
  config: (url) => ({ $schema: "https://opencode.ai/config.json", skills: { urls: [url] } }),
  cautions: ["While the hub cannot be reached, OpenCode starts without these skills and does not say so."],
};

export const opencode: Harness = {
  id: "opencode",
  title: "OpenCode",
  order: 50,
  leads: true,
  loose,
  triedOn: "1.19.5",
  facts: [
    tried(
      "Install",
      "It has no marketplace. Skills come from an index, without executable bits; the rest is written into a project or a home folder.",
    ),
    tried(
      "Updates",
      "The index is read at every start. If that fails, none of its skills load, and no error is shown.",
    ),
    tried(
      "Hooks",
      "Hooks are plugin code. A generated plugin runs another harness's hooks, and can deny a tool call.",
    ),
    tried(
      "Skills",
      "A skill has no manual-only flag. A `skill` permission hides it from the model, and it stays a slash command.",
    ),
    tried(
      "Commands",
      "Arguments count from `$1`, and the highest number in a command also takes all later arguments.",
    ),
    tried(
      "Permissions",
      "The last rule that matches wins. An agent that is denied a tool is not offered it.",
    ),
    read(
      "Defaults",
      "Anything that no rule matches is allowed. A package's rules override the user's earlier ones, and an agent's rules override both. One permission covers writing and editing, and a rule for `read` does not apply to `grep` or the shell.",
    ),
    read("Instructions", "`CLAUDE.md` is read only where there is no `AGENTS.md`."),
    read(
      "MCP",
      "`{env:NAME}` has no default value. A server starts in the working folder, so a package's own server gets a short script that finds the top of the project.",
    ),
  ],
  setup: {
    programs: ["opencode"],
    homeMarkers: [".config/opencode"],
    skills: "direct",
    findsSupportNearby: true,
    homeVariables: [{ name: "XDG_CONFIG_HOME", moves: ".config" }],
    gitIgnored: [".opencode/", "opencode.json"],
    hiddenInEditor: [".opencode", "opencode.json"],
  },
  hookDialect: opencodeDialect,
  layouts: opencodeLayouts({ major: 1, hooks: opencodeDialect }),
  driver: opencodeDriver,
  loadCheck: opencodeLoadCheck,
  useSignal,
  connect: (input) => [inUserConfig(subscriber, input), ...inProjectConfig(subscriber, input)],
  rollout: opencodeRollout,
};
