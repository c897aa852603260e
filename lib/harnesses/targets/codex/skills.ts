import { joinPath, parentOf } from "@/lib/core/files/file-set";
import type { Command, Instruction, Skill } from "@/lib/core/model/schema";
import { type DataRecord, isRecord, stringifyData } from "@/lib/core/text/data-formats";
import { readBoolean } from "@/lib/harnesses/kit/fields/codecs";
import { DESCRIPTIVE_SKILL_FIELDS } from "@/lib/harnesses/kit/fields/skill-fields";
import type { Part } from "@/lib/harnesses/kit/harness";
import { asSkillsPart, type SkillsOptions, skillsPart } from "@/lib/harnesses/kit/parts/skills";
import { recordOf } from "@/lib/harnesses/kit/read/file-contents";
import type { FolderLocation } from "@/lib/harnesses/kit/read/locations";
import type { ManualOnlyMark } from "@/lib/harnesses/kit/read/reader";
import type { Writer } from "@/lib/harnesses/kit/write/writer";

/** Codex keeps a skill's manual-only flag here, beside display settings. */
const POLICY_FILE = "agents/openai.yaml";

export const hasManualOnlyPolicy: ManualOnlyMark = (_, folder, reader) => {
  if (folder === undefined) return false;
  const path = joinPath(folder, POLICY_FILE);
  const policy = reader.config(path)?.at("policy", "allow_implicit_invocation");
  // The file stays one of the skill's resources.
  reader.definitions.delete(path);
  return readBoolean(policy?.value) === false;
};

type Invocable = Skill | Command | Instruction;

/** The skill's own `agents/openai.yaml`, whose display settings and dependencies stay. */
function ownSettings(component: Invocable, out: Writer): DataRecord {
  if (component.kind !== "skill" || component.folder === undefined) return {};
  const file = out.input.tree.get(joinPath(component.folder, POLICY_FILE));
  return recordOf(file, out.input.limits) ?? {};
}

/** Codex ignores `disable-model-invocation`, and takes the same from a file beside the skill. */
function keepManual(component: Invocable, out: Writer, skillFile: string | undefined): void {
  if (!component.manualOnly || skillFile === undefined) return;
  const settings = ownSettings(component, out);
  const policy = isRecord(settings.policy) ? settings.policy : {};
  if (policy.allow_implicit_invocation === false) return;
  const changed = { ...settings, policy: { ...policy, allow_implicit_invocation: false } };
  out.write(joinPath(parentOf(skillFile), POLICY_FILE), () => stringifyData(changed, "yaml"));
  out.note(component, "manualOnly", { outcome: "adapted", why: `Codex gets the flag in ${POLICY_FILE}.` });
}

function withPolicy<C extends Invocable>(part: Part<C>): Part<C> {
  return {
    ...part,
    write(component, out) {
      const written = part.write?.(component, out) ?? false;
      keepManual(component, out, out.written.get(component));
      return written;
    },
  };
}

/** Skills, and the commands and instructions that Codex can have only as skills. */
export function skillParts(location: FolderLocation) {
  const options: SkillsOptions = {
    ...location,
    nested: true,
    format: { fields: DESCRIPTIVE_SKILL_FIELDS },
    alsoCarries: ["manualOnly"],
  };
  const skills = withPolicy(skillsPart(options));
  return {
    skills: {
      ...skills,
      repair(skill, out) {
        skills.repair?.(skill, out);
        keepManual(skill, out, skill.source.path);
      },
    } satisfies Part<Skill>,
    commands: withPolicy(asSkillsPart("command", options)),
    instructions: withPolicy(asSkillsPart("instruction", options)),
  };
}
