import type { Instruction } from "@/lib/core/model/schema";
import { read, tried } from "@/lib/harnesses/kit/facts";
import type { Harness } from "@/lib/harnesses/kit/harness";
import { importOnly } from "@/lib/harnesses/kit/parts/part-variants";
import { promptsPart } from "@/lib/harnesses/kit/parts/prompts";
import type { Writer } from "@/lib/harnesses/kit/write/writer";
import { inUserConfig, type SkillsSubscriber } from "../opencode/connect";
import { opencodeDialect } from "../opencode/hook-dialect";
import { layoutOf } from "../opencode/layout";
import { kiloDriver } from "./driver";

const HOME = ".config/kilo";
const shared = { major: 1, hooks: { ...opencodeDialect, title: "Kilo" } } as const;

const rules = importOnly(
  promptsPart<Instruction>("instruction", {
    folders: [".kilo/rules", ".kilocode/rules"],
    flat: true,
    format: { fields: {} },
  }),
);

/** Kilo also fills these in inside Markdown, where they were plain text for every other harness. */
function noteSubstitutions(out: Writer): void {
  for (const [component] of out.written) {
    if (component.harness === out.harness.id || !("body" in component) || component.kind === "instruction")
      continue;
    if (!/(?<!\$)\{(env|file):[^}]+\}/.test(component.body)) continue;
    const why = "Kilo may replace {env:…} and {file:…} in this text, or refuse the file for them.";
    out.note(component, "body", { code: "substitution", outcome: "unknown", why, fix: "Reword that text." });
  }
}

const project = layoutOf(
  {
    ...shared,
    folders: [".kilo", ".kilocode"],
    configFiles: [".kilo/kilo.jsonc", ".kilo/kilo.json", "kilo.jsonc", "kilo.json"],
    contextFile: "AGENTS.md",
    refusesVariables: true,
  },
  [rules],
);

const home = layoutOf({
  ...shared,
  folders: [HOME],
  configFiles: [`${HOME}/kilo.jsonc`, `${HOME}/kilo.json`],
  contextFile: `${HOME}/AGENTS.md`,
});

const subscriber: SkillsSubscriber = {
  target: "kilo",
  title: "Kilo",
  file: `~/${HOME}/kilo.json`,
  config: (url) => ({ skills: { urls: [url] } }),
  cautions: [
    "Kilo refuses variables in a project's config, so this setting cannot be committed without its key.",
  ],
};

export const kilo: Harness = {
  id: "kilo",
  title: "Kilo",
  order: 70,
  leads: true,
  triedOn: "7.7.7",
  facts: [
    tried(
      "Install",
      "It reads the same skill index as OpenCode, but ignores a `user:password` in the index's URL.",
    ),
    tried(
      "Formats",
      "Skills, commands, agents, permissions, servers and plugin code have the same formats as in OpenCode 1, and are kept in `.kilo/`.",
    ),
    read(
      "MCP",
      "`{env:NAME}` is an error in a project's config, so a server that needs a variable can be installed only in the home folder.",
    ),
  ],
  setup: {
    programs: ["kilo"],
    homeMarkers: [".config/kilo", ".kilo"],
    skills: "link",
    findsSupportNearby: true,
    homeVariables: [{ name: "XDG_CONFIG_HOME", moves: ".config" }],
    gitIgnored: [".kilo/skills"],
    hiddenInEditor: [".kilo", "kilo.jsonc"],
  },
  layouts: {
    project: {
      ...project,
      personal: [...(project.personal ?? []), ".kilocode/cli/", ".kilo/worktrees/"],
      finish: noteSubstitutions,
    },
    home: { ...home, finish: noteSubstitutions },
  },
  driver: kiloDriver,
  connect: (input) => [inUserConfig(subscriber, input)],
};
