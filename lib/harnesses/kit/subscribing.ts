import { shellWord } from "@/lib/core/text/strings";
import type { ConnectSnippet } from "./harness";

/** How a marketplace's entry names a folder of its own repository. */
export function relativeSource(path: string): string {
  return `./${path.replace(/^\.\//, "")}`;
}

/** Commands to paste at once. They stop at the first that fails, so that no later success hides it. */
export function terminalStep(title: string, commands: readonly string[]): ConnectSnippet["steps"][number] {
  return {
    label: `Run this in a terminal, then start ${title}`,
    language: "sh",
    text: commands.join(" &&\n"),
  };
}

/**
 * For a harness that cannot change the address of a source that it has. Git tries the new address first, so that a key
 * that has ended, or a hub that is down, removes nothing.
 */
export function removeEarlier(repository: string, removal: string): string[] {
  return [`git ls-remote ${shellWord(repository)} HEAD`, `(${removal} || echo Nothing to replace.)`];
}
