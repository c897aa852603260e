import type { Skill } from "@/lib/core/model/schema";
import { withoutUndefined } from "@/lib/core/text/data-formats";
import { shellWord } from "@/lib/core/text/strings";
import { read, tried } from "@/lib/harnesses/kit/facts";
import { STANDARD_SKILL_FIELDS } from "@/lib/harnesses/kit/fields/skill-fields";
import type { ConnectInput, ConnectSnippet, Harness, Layout, Part } from "@/lib/harnesses/kit/harness";
import { readSkill, rootSkillFile, skillsPart } from "@/lib/harnesses/kit/parts/skills";

const rootSkill: Part<Skill> = {
  kind: "skill",
  paths: [],
  fields: [],
  read(reader) {
    const path = rootSkillFile(reader.tree);
    if (path) readSkill(reader, path);
    const [skill] = reader.components;
    if (skill?.kind !== "skill") return;
    const version = skill.version ?? skill.metadata?.version;
    reader.metadata = withoutUndefined({ ...reader.metadata, version, license: skill.license });
  },
};

/** A package that is one skill's folder. */
export const loneSkillLayout: Layout = { markers: [], parts: [rootSkill] };

function connectSkillsCli({ baseUrl }: ConnectInput): ConnectSnippet {
  const text = `npx skills add ${shellWord(baseUrl)} -y`;
  return {
    target: "skills",
    title: "The skills CLI",
    steps: [{ label: "Run this in your project, with Node.js 22.20 or later", language: "sh", text }],
    cautions: [
      "The address holds your pull key, and is saved in skills-lock.json. Keep that file out of git, or add -g to install for yourself alone.",
      'Updates and recalls arrive with "npx skills update". After an install with --copy, it leaves the copies as they were.',
      "Run the same command again to get skills that are added to the collection later.",
      "It installs skills only, for the harnesses that it finds. Name others with -a, as in -a claude-code codex.",
      "Scripts arrive without their executable bit, so a skill should run them through an interpreter.",
    ],
  };
}

/** Skills alone, each in a folder of its name: what the skill indexes and the MCP server deliver. */
export const skills: Harness = {
  id: "skills",
  title: "Agent Skills",
  order: 910,
  facts: [
    read(
      "Frontmatter",
      "The specification defines six keys. Others stay in the file, and a client may ignore them.",
    ),
    tried("Executable bits", "OpenCode and the `skills` CLI lose them when they install from an index."),
  ],
  triedOn: "OpenCode 1.19.5, skills 1.7.4",
  layouts: {
    plugin: {
      markers: [],
      bare: true,
      parts: [
        skillsPart({
          folders: [""],
          format: { fields: STANDARD_SKILL_FIELDS, keepsOthers: true, plainYaml: true },
        }),
      ],
      finish(out) {
        for (const skill of out.input.model.components.filter((component) => component.kind === "skill")) {
          const isProgram = (path: string) =>
            out.input.tree.get(skill.folder ? `${skill.folder}/${path}` : path)?.mode === "755";
          const programs =
            skill.resources?.filter((path) => !/\.(md|txt|json|ya?ml)$/i.test(path) && isProgram(path)) ?? [];
          if (programs.length === 0) continue;
          out.note(skill, "executable", {
            outcome: "unknown",
            why: `Clients that install from a skill index drop the executable bit of ${programs.slice(0, 5).join(", ")}.`,
            fix: "Have the skill run its scripts through an interpreter, as in `sh scripts/run.sh`.",
          });
        }
      },
    },
  },
  connect: (input) => [connectSkillsCli(input)],
};
