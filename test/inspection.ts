import { makeFile } from "@/lib/core/files/tree";
import { DEFAULT_LIMITS } from "@/lib/core/limits";
import { analysePackage } from "@/lib/harnesses";
import { inspectPackage } from "@/lib/inspection";

/** Text, bytes, `executable(text)`, or any other object to be saved as JSON. */
export type Files = Record<string, unknown>;

class Executable {
  constructor(readonly text: string) {}
}

export const executable = (text: string) => new Executable(text);

export function treeOf(entries: Files) {
  return Object.entries(entries).map(([path, content]) => {
    if (content instanceof Executable) return makeFile(path, content.text, "755");
    const isRaw = typeof content === "string" || content instanceof Uint8Array;
    return makeFile(path, isRaw ? content : JSON.stringify(content, null, 2));
  });
}

/** Imports the files as one package and inspects it. `imported` holds the importer's own findings. */
export async function inspected(entries: Files) {
  const files = treeOf(entries);
  const { model, analysis } = analysePackage({ name: "kit", files }, DEFAULT_LIMITS);
  const inspection = await inspectPackage({ files, model, runs: analysis.runs });
  return { ...inspection, files, model, imported: analysis.findings };
}

export const skillWith = (frontmatter = "", body = "Do the thing.") =>
  `---\nname: deploy\ndescription: Deploys the service.\n${frontmatter}---\n${body}\n`;

export const plugin = (entries: Files = {}): Files => ({
  ".claude-plugin/plugin.json": { name: "kit", description: "A kit." },
  "skills/deploy/SKILL.md": skillWith(),
  ...entries,
});

export const hooksFile = (handlers: object[], event = "PreToolUse") => ({
  hooks: { [event]: [{ matcher: "Bash", hooks: handlers.map((one) => ({ type: "command", ...one })) }] },
});

export const hookPlugin = (command: string, entries: Files = {}) =>
  plugin({ "hooks/hooks.json": hooksFile([{ command }]), ...entries });

/** The item of a plugin's one hook. */
export async function hookItem(command: string, entries: Files = {}) {
  const { items } = await inspected(hookPlugin(command, entries));
  const item = items.find(({ kind }) => kind === "hook");
  if (!item) throw new Error("The hook is not in the inventory.");
  return item;
}

/** Random-looking text, made at run time so that no scanner finds a secret in these sources. */
export function scrambled(length: number, seed = 7): string {
  const alphabet = "ABCDEFGHJKLMNPQRSTUVWabcdefghijkmnopqrstuvw01234567890123456789";
  let state = seed;
  return Array.from({ length }, () => {
    state = (state * 48271) % 2147483647;
    return alphabet[state % alphabet.length];
  }).join("");
}
