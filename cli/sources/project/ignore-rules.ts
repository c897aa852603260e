// Git ignores the files that are generated, and nothing that people write beside them.

import ignore from "ignore";
import { readIfThere } from "@/cli/writes/disk";
import type { InstallRecord } from "@/cli/writes/install-record";
import { fileAt, type InstallRoot } from "@/cli/writes/install-root";
import { gitStateOf, isUtf16 } from "@/cli/writes/secrets";
import { SettingsFile } from "@/cli/writes/splice/settings-file";
import { TextFile } from "@/cli/writes/splice/text-file";
import type { Wanted } from "@/cli/writes/wanted";
import { foldersAbove, isWithin } from "@/lib/core/files/file-set";
import { AGENTS_CONFIG, AGENTS_LOCAL } from "@/lib/harnesses";
import { AGENTS_GENERATED, AGENTS_PROMPTS, PLUGIN_DATA } from "@/lib/harnesses/agents-folder/paths";
import { installTargets, setupOf, targetsWith } from "@/lib/harnesses/install/installing";
import { type Notice, warning } from "../source";
import { openText, type Project } from "./config-files";
import { GITIGNORE, usersText } from "./support-files";

const ALWAYS = [AGENTS_LOCAL, `${AGENTS_GENERATED}/`, `${PLUGIN_DATA}/`];

const placesOf = (targets: readonly string[]) =>
  targets.flatMap((target) => setupOf(target)?.gitIgnored ?? []).map((path) => path.replace(/\/$/, ""));
const ruleFor = (path: string) => `/${path.replace(/[\\*?[]| $/g, "\\$&")}`;
const block = (text: string): Wanted => ({
  kind: "block",
  owner: AGENTS_CONFIG,
  path: GITIGNORE,
  id: "project",
  text,
});
const foundRules = (root: InstallRoot) =>
  new TextFile(GITIGNORE, openText(root, GITIGNORE).text).bodyOf("project");

/** The whole folders of a harness that the first release ignored. */
export function ignoredFolders(root: InstallRoot): string[] {
  const folders = installTargets("project")
    .flatMap((target) => setupOf(target)?.gitIgnored ?? [])
    .filter((path) => path.endsWith("/"));
  return [...new Set(folders)].filter((folder) => foundRules(root)?.split("\n").includes(`/${folder}`));
}

export class IgnoreRules {
  readonly notices: Notice[] = [];
  readonly #places: readonly string[];
  readonly #isUnreadable: boolean;

  /** `adopted` are entries that become ours in this run. */
  constructor(
    private readonly root: InstallRoot,
    private readonly project: Project,
    private readonly record: InstallRecord,
    private readonly adopted: readonly Wanted[] = [],
  ) {
    this.#places = project.config.syncMode === "source-only" ? placesOf(project.config.targets) : [];
    this.#isUnreadable = isUtf16(readIfThere(fileAt(root, GITIGNORE)));
    if (this.#isUnreadable)
      this.notices.push(
        warning(
          "gitignore_unreadable",
          `${GITIGNORE} is saved as UTF-16, which git cannot read, so git ignores nothing. Save it as UTF-8.`,
        ),
      );
  }

  /** Whether git leaves a file of settings alone once we write to it. A rule does nothing for a file that git tracks. */
  readonly isIgnored = (path: string): boolean =>
    !this.#isUnreadable &&
    (this.#takesSettings(path) || ignore().add(usersText(this.root, GITIGNORE)).ignores(path)) &&
    gitStateOf(this.root, path) !== "tracked";

  /**
   * `wrappers` are the files that only import the instructions. Rules for whole folders stay unless the run `mends`
   * them, so that a newer client alone does not fail `sync --check`.
   */
  blockFor(wanted: readonly Wanted[], wrappers: readonly string[], mends: boolean): Wanted {
    const isSourceOnly = this.project.config.syncMode === "source-only";
    const skills = new Set(
      wanted.flatMap(({ path, kind }) =>
        kind === "file" && path.endsWith("/SKILL.md") ? path.slice(0, -"/SKILL.md".length) : [],
      ),
    );
    const support = /^.*?\/packages\/[^/]+\//;
    const settings = new Set(wanted.flatMap(({ kind, path }) => (kind === "entry" ? path : [])));
    const whole = wanted.flatMap(({ kind, path, owner }) => {
      const isGenerated =
        (kind === "file" || kind === "link") &&
        (this.#isInPlace(path) || (isSourceOnly && isWithin(owner, AGENTS_PROMPTS)));
      if (!isGenerated) return [];
      // A skill's folder, or one of a package's scripts, is generated as a whole.
      const skill = foldersAbove(path).findLast((folder) => skills.has(folder));
      return support.exec(path)?.[0] ?? (skill ? `${skill}/` : path);
    });
    const shared = [...settings].filter((path) => this.#takesSettings(path));
    const ignoredSoFar = ignore().add(foundRules(this.root) ?? "");
    const isNews = (path: string) =>
      !ignoredSoFar.ignores(path) && !this.#holdsOnlyOurs(path) && gitStateOf(this.root, path) !== "tracked";
    for (const path of shared.filter(isNews))
      this.notices.push(
        warning(
          "own_settings_ignored",
          `Git ignores ${path}, with your own settings in it, because it gets values from ${AGENTS_LOCAL}.`,
        ),
      );
    const paths = [
      ...ALWAYS,
      ...[...new Set([...whole, ...shared])].sort(),
      ...(isSourceOnly ? wrappers : []),
    ];
    const folders = mends ? [] : ignoredFolders(this.root);
    const staysWhole = folders.length > 0 && folders.every((folder) => this.#isInPlace(folder));
    const kept = (staysWhole && foundRules(this.root)?.split("\n")) || [];
    const covered = ignore().add(kept);
    return block([...kept, ...paths.filter((path) => !covered.ignores(path)).map(ruleFor)].join("\n"));
  }

  /** The rules as they stand, which another machine or release may have written, unless someone has added their own. */
  asFound(): Wanted[] {
    const text = foundRules(this.root);
    const ours = [
      ".agents",
      ...targetsWith("wrapper").map(({ path }) => path),
      ...installTargets("project").flatMap((target) => [
        ...placesOf([target]),
        ...Object.values(setupOf(target)?.project ?? {}),
      ]),
    ];
    const isOurs = (rule: string) => ours.some((place) => rule.startsWith(`/${place.replace(/\/$/, "")}`));
    return text?.split("\n").every(isOurs) ? [block(text)] : [];
  }

  #isInPlace(path: string): boolean {
    return this.#places.some((place) => isWithin(path, place));
  }

  /** A file that people write to as well is ignored only if it has to hold one person's secrets. */
  #takesSettings(path: string): boolean {
    const { config, local } = this.project;
    const takesSecrets =
      Object.keys(local).length > 0 && config.targets.some((target) => setupOf(target)?.project.mcp === path);
    return this.#isInPlace(path) && (takesSecrets || this.#holdsOnlyOurs(path));
  }

  #holdsOnlyOurs(path: string): boolean {
    const { text } = openText(this.root, path);
    if (text.trim() === "") return true;
    const record = this.record.paths.get(path);
    const adopted = this.adopted.flatMap((item) =>
      item.kind === "entry" && item.path === path ? { ...item, digest: "" } : [],
    );
    const hasComments = /^\s*(#|\/\/|\/\*)/m.test(text);
    return (
      !hasComments &&
      !new SettingsFile(path, text).holdsMoreThan([
        ...(record?.kind === "shared" ? record.parts : []),
        ...adopted,
      ])
    );
  }
}
