import { existsSync, readdirSync } from "node:fs";
import { fileAt, type InstallRecord, type InstallRoot, type Wanted } from "@/cli/writes";
import { ignoringCodes } from "@/cli/writes/disk";
import { LinkResolver } from "@/cli/writes/install-root";
import { AppError } from "@/lib/core/errors";
import { baseName } from "@/lib/core/files/file-set";
import { setupOf } from "@/lib/harnesses";
import { AGENTS_SKILLS } from "@/lib/harnesses/agents-folder/paths";
import { type Notice, warning } from "../source";

function skillsUnder(root: InstallRoot, folder: string): string[] {
  const entries = ignoringCodes(["ENOENT", "ENOTDIR"], () =>
    readdirSync(fileAt(root, folder), { withFileTypes: true }),
  );
  return (entries ?? []).flatMap((entry) => {
    const path = `${folder}/${entry.name}`;
    if (entry.name.startsWith(".")) return [];
    if (existsSync(fileAt(root, `${path}/SKILL.md`))) return [path];
    return entry.isDirectory() ? skillsUnder(root, path) : [];
  });
}

/** The folders of the project's own skills. Those that a package put beside them reach each target by its bundle. */
export function localSkills(
  root: InstallRoot,
  installRecord: InstallRecord,
  earlier: readonly Wanted[] = [],
): string[] {
  const installed = new Set([...installRecord.paths.keys(), ...earlier.map(({ path }) => path)]);
  return skillsUnder(root, AGENTS_SKILLS)
    .filter((folder) => !installed.has(`${folder}/SKILL.md`))
    .sort();
}

function checkSkillNames(skills: readonly string[]): void {
  const byName = new Map<string, string>();
  for (const skill of skills) {
    const twin = byName.get(baseName(skill));
    if (twin)
      throw new AppError("conflict", "skill_name_taken", `${twin} and ${skill} have one name. Rename one.`);
    byName.set(baseName(skill), skill);
  }
}

/** One link for each skill, so that the user's own and those of packages can lie beside them. */
export function skillLinks(root: InstallRoot, targets: readonly string[], skills: readonly string[]) {
  const notices: Notice[] = [];
  const folders = new Set<string>();
  const grouped = skills.filter((skill) => skill !== `${AGENTS_SKILLS}/${baseName(skill)}`);
  const resolver = new LinkResolver(root);
  for (const target of skills.length > 0 ? targets : []) {
    const setup = setupOf(target);
    const folder = setup?.project.skill?.replace(/\/$/, "");
    if (!setup?.skills || !folder) continue;
    const readsSource =
      setup.skills === "direct" || resolver.resolveAll(folder) === resolver.resolveAll(AGENTS_SKILLS);
    if (!readsSource) folders.add(folder);
    else if (setup.flatSkills && grouped.length > 0) {
      const message = `${target} loads only skills directly under ${AGENTS_SKILLS}, and overlooks ${grouped.join(", ")}.`;
      notices.push(warning("nested_skill", message));
    }
  }
  if (folders.size > 0) checkSkillNames(skills);
  const wanted = [...folders].flatMap((folder) =>
    skills.map((to): Wanted => ({ kind: "link", owner: to, path: `${folder}/${baseName(to)}`, to })),
  );
  return { wanted, notices };
}
