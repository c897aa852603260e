import { foldersAbove } from "@/lib/core/files/file-set";
import { foldPath } from "@/lib/core/files/paths";
import type { Step } from "./path-plan";

export interface StepKinds {
  /** One of the user's own documents, such as the lockfile. */
  isSaved(path: string): boolean;
  /** A file that holds entries of ours, such as a harness's settings, or a secret, which waits for `.gitignore`. */
  isSettings(path: string): boolean;
}

const depthOf = ({ path }: Step) => path.split("/").length;

/**
 * Orders steps so that, wherever a run is killed, nothing names a file that is missing: new files, changed files,
 * settings, and then removals. Generated plugins lie above the scripts that they run, so the deepest files come first
 * and go last.
 */
export function inSafeOrder(steps: readonly Step[], { isSaved, isSettings }: StepKinds): Step[] {
  const written = new Set(
    steps.flatMap(({ path, write }) => (write.kind === "remove" ? [] : foldPath(path))),
  );
  const folders = new Set([...written].flatMap(foldersAbove));
  const isInTheWay = (path: string) =>
    folders.has(path) || [path, ...foldersAbove(path)].some((place) => written.has(place));
  const rankOf = (step: Step): [phase: number, place: number] => {
    const isRemoval = step.write.kind === "remove";
    if (isSaved(step.path)) return [0, 0];
    if (isRemoval && isInTheWay(foldPath(step.path))) return [1, 0];
    if (isSettings(step.path)) return [4, 0];
    return isRemoval ? [5, depthOf(step)] : [step.seen ? 3 : 2, -depthOf(step)];
  };
  return steps
    .map((step) => ({ step, rank: rankOf(step) }))
    .sort(({ rank: a }, { rank: b }) => a[0] - b[0] || a[1] - b[1])
    .map(({ step }) => step);
}
