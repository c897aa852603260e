import type { Inspection } from "@/lib/core/analysis/inspection";
import type { Run } from "@/lib/core/analysis/report";
import { FileSet } from "@/lib/core/files/file-set";
import { comparePaths, type TreeFile } from "@/lib/core/files/tree";
import type { Model } from "@/lib/core/model/schema";
import { subjectsOf, takeInventory } from "./inventory";
import { maskValue } from "./mask";
import { ParsedConfigs } from "./parsed-configs";
import { restrictionsOf } from "./restrictions";
import { scanFiles } from "./rules/scan";
import { UnrecognisedRuns } from "./unrecognised";
import { unusedFilesOf } from "./unused-files";

export interface InspectionInput {
  readonly files: readonly TreeFile[];
  /** The model and runs as the importer gives them, unmasked. */
  readonly model: Model;
  readonly runs: readonly Run[];
}

export async function inspect({ files, model, runs }: InspectionInput): Promise<Inspection> {
  const tree = new FileSet(files);
  const parsedConfigs = new ParsedConfigs(tree);
  const configs = runs.filter(({ path, command }) => command !== path).map(({ path }) => path);
  const prompts = model.components.map(({ source }) => source.path);
  const scan = await scanFiles(tree.files, { configs: new Set(configs), prompts: new Set(prompts) });
  const unrecognised = new UnrecognisedRuns(tree, model, runs, parsedConfigs).subjects(scan.unscanned);
  const inventory = takeInventory([...subjectsOf(model, runs), ...unrecognised], {
    tree,
    model,
    parsedConfigs,
  });
  const findings = [...scan.findings, ...inventory.findings].sort(
    (a, b) => comparePaths(a.path, b.path) || a.line - b.line,
  );
  const restraints = restrictionsOf(model, inventory.items, parsedConfigs);
  const secrets = scan.secrets.toSorted((a, b) => comparePaths(a.path, b.path) || a.start - b.start);
  const unusedFiles = unusedFilesOf(tree, model, inventory.items);
  return {
    ...maskValue({ items: inventory.items, restraints, findings }, files, secrets),
    secrets,
    unusedFiles,
  };
}
