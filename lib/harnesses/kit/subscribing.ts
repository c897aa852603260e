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
