import { shebangOf } from "@/lib/core/analysis/runs";
import { makeFile, type TreeFile } from "@/lib/core/files/tree";
import { ROOT, rootPathsIn } from "@/lib/core/model/placeholders";
import type { Model } from "@/lib/core/model/schema";
import { cleanText } from "@/lib/core/text/strings";
import { hasUnrunnableStart } from "../read/line-ends";

/** The script that a command starts by itself, without an interpreter before it. */
export function startedScript(command = ""): string | undefined {
  return command.replace(/^["']/, "").startsWith(ROOT) ? rootPathsIn(command)[0] : undefined;
}

export function startedScripts({ components }: Model): Set<string> {
  return new Set(components.flatMap((one) => ("command" in one && startedScript(one.command)) || []));
}

/** A script as it has to be to start, and why, if that is not how it was saved. */
export function madeRunnable(
  file: TreeFile,
  isStarted: boolean,
): { file: TreeFile; why: string } | undefined {
  const isUnclean = hasUnrunnableStart(file);
  const clean = isUnclean ? makeFile(file.path, cleanText(file.bytes), file.mode) : file;
  const lacksMode = isStarted && file.mode === "644" && shebangOf(clean) !== undefined;
  if (!isUnclean && !lacksMode) return undefined;
  const changes = [isUnclean && "saved as plain UTF-8 with LF line ends", lacksMode && "made executable"];
  return {
    file: lacksMode ? { ...clean, mode: "755" } : clean,
    why: `${file.path} is ${changes.filter(Boolean).join(" and ")}, since it would not start otherwise.`,
  };
}
