import type { MirroredCommit } from "@/db/schema/mirrors";
import { counted } from "@/lib/core/text/counted";

type Plugins = MirroredCommit["plugins"];

/** One line for each plugin that differs. The subject is that line if it is the only one. */
export function commitMessage(marketplace: string, before: Plugins, after: Plugins): string {
  const [old, now] = [new Map(Object.entries(before)), new Map(Object.entries(after))];
  const lines = [...new Set([...now.keys(), ...old.keys()])].sort().flatMap((name) => {
    const [was, is] = [old.get(name), now.get(name)];
    if (was?.treeId === is?.treeId) return [];
    if (!is) return `Remove ${name}`;
    if (!is.version) return `Empty ${name}, which was recalled or taken out`;
    if (!was?.version) return `Add ${name} ${is.version}`;
    return was.version === is.version
      ? `Change the files of ${name} ${is.version}`
      : `Move ${name} from ${was.version} to ${is.version}`;
  });
  if (lines.length <= 1) return lines[0] ?? `Update the catalog of ${marketplace}`;
  return `Change ${counted(lines.length, "plugin")} of ${marketplace}\n\n${lines.join("\n")}`;
}
