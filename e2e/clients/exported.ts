import { mkdir, readFile, writeFile } from "node:fs/promises";
import path from "node:path";
import type { TreeFile } from "@/lib/core/files/tree";
import { applyKeyEdits, filesFromEdits } from "@/lib/core/install/config-edits";
import { DEFAULT_LIMITS } from "@/lib/core/limits";
import { type DataRecord, formatOf, parseData, stringifyData } from "@/lib/core/text/data-formats";
import { renderBundle } from "@/lib/harnesses";
import { analyseOne, type Files } from "@/test/packages";
import type { Client } from "./rig";

export type Place = "plugin" | "project" | "home";

export async function writeTree(folder: string, files: readonly TreeFile[]): Promise<string> {
  for (const file of files) {
    const target = path.join(folder, file.path);
    await mkdir(path.dirname(target), { recursive: true });
    await writeFile(target, file.bytes, { mode: Number.parseInt(file.mode, 8) });
  }
  return folder;
}

/** Codex and Copilot CLI read a project's files only once the user has said that they trust it. */
async function trustProject({ sandbox: { home, project } }: Client, target: string): Promise<void> {
  if (target === "codex")
    await setKey(`${home}/.codex/config.toml`, ["projects", project, "trust_level"], "trusted");
  if (target === "copilot_cli") await setKey(`${home}/.copilot/config.json`, ["trustedFolders"], [project]);
}

async function setKey(
  file: string,
  key: readonly string[],
  value: unknown,
  op: "set" | "append" | "default" = "set",
) {
  const text = await readFile(file, "utf8").catch(() => undefined);
  const parsed = text === undefined ? { value: {} } : parseData(text, formatOf(file), DEFAULT_LIMITS);
  if ("fault" in parsed) throw new Error(`${file}: ${parsed.fault}`);
  const changed = applyKeyEdits(parsed.value as DataRecord, [{ op, file, key, value }]);
  await mkdir(path.dirname(file), { recursive: true });
  await writeFile(file, stringifyData(changed, formatOf(file)));
}

/** Exports a package with the real exporter, and puts it where the client loads it. */
export async function installExport(
  client: Client,
  target: string,
  place: Place,
  source: Files,
  without?: readonly string[],
): Promise<void> {
  const found = analyseOne(source);
  const form = place === "plugin" ? "plugin" : "project";
  const { files, edits } = renderBundle(
    { ...found, without, home: place === "home" },
    target,
    form,
    DEFAULT_LIMITS,
  );
  if (place === "plugin") {
    await client.installPlugin(
      await writeTree(path.join(client.sandbox.root, found.name), files),
      found.name,
    );
    return;
  }
  const sections = filesFromEdits(edits.filter(({ op }) => op === "section"));
  const folder = await writeTree(client.sandbox[place], [...files, ...sections]);
  for (const edit of edits) {
    if (edit.op !== "section") await setKey(path.join(folder, edit.file), edit.key, edit.value, edit.op);
  }
  if (place === "project") await trustProject(client, target);
}
