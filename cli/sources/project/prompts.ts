import { readIfThere, statOf } from "@/cli/writes/disk";
import type { InstallRecord } from "@/cli/writes/install-record";
import { fileAt, type InstallRoot } from "@/cli/writes/install-root";
import { filesUnder } from "@/cli/writes/links";
import { makeFile } from "@/lib/core/files/tree";
import { DEFAULT_LIMITS } from "@/lib/core/limits";
import type { AgentsConfig } from "@/lib/harnesses";
import { AGENTS_PROMPTS } from "@/lib/harnesses/agents-folder/paths";
import { promptRenderer } from "@/lib/harnesses/install/own-prompts";
import { InstallList } from "../bundles/install-list";
import { type Notice, warning } from "../source";
import { wasSynced } from "./support-files";

/** The project's own commands and agents, converted for each target. None loses a restriction on the way. */
export function ownPrompts(
  root: InstallRoot,
  { targets, options }: AgentsConfig,
  { paths, seen }: InstallRecord,
) {
  const list = new InstallList(root, options);
  const notices: Notice[] = [];
  // In a fresh clone, what is there may have been generated where it was cloned from.
  const isClone = seen.length === 0 && wasSynced(root);
  for (const path of filesUnder(root, AGENTS_PROMPTS)) {
    const render = promptRenderer(makeFile(path, readIfThere(fileAt(root, path)) ?? ""), DEFAULT_LIMITS);
    const bundles = targets.flatMap((target) => {
      const { bundle, lost } = render(target) ?? {};
      const isUsers = (file: { path: string; bytes: Uint8Array }) =>
        !isClone &&
        !paths.has(file.path) &&
        statOf(fileAt(root, file.path)) &&
        !readIfThere(fileAt(root, file.path))?.equals(file.bytes);
      const taken = bundle?.files.find(isUsers);
      const why = lost ?? (taken && `You have ${taken.path} already.`);
      if (why) notices.push(warning("prompt_withheld", `${target} does not get ${path}. ${why}`));
      return bundle && !why ? { ...bundle, target } : [];
    });
    list.add(path, bundles);
  }
  return { wanted: list.wanted, runs: list.runs, notices };
}
