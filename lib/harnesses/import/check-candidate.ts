import { AppError } from "@/lib/core/errors";
import { joinPath } from "@/lib/core/files/file-set";
import { checkNoCollisions, checkPath } from "@/lib/core/files/paths";
import { totalSize } from "@/lib/core/files/tree";
import { enforceLimit, type Limits } from "@/lib/core/limits";
import type { Component, Model } from "@/lib/core/model/schema";
import type { Candidate } from "./detect";
import { openPackage } from "./open-package";
import type { ReadPackage } from "./read-package";

const subjectOf = (root: string) => (root === "" ? "The package" : `The package ${root}`);

/** What a report lists. Each may get a note for every target, so a small file can make a huge report. */
function itemsIn({ main, shipped, runs, findings }: ReadPackage): number {
  const inComponent = (component: Component) =>
    Object.entries(component).reduce(
      (sum, [field, value]) => sum + (Array.isArray(value) && field !== "resources" ? value.length : 0),
      1,
    );
  const inModel = ({ components, native }: Model) =>
    components.reduce((sum, component) => sum + inComponent(component), native.length);
  const largest = Math.max(...[main, ...shipped.values()].map(({ model }) => inModel(model)));
  return largest + runs.length + findings.length;
}

function checkFiles({ root, files }: Candidate, limits: Limits): void {
  const subject = subjectOf(root);
  enforceLimit(limits, "packageFiles", subject, files.length);
  enforceLimit(limits, "packageBytes", subject, totalSize(files));
  for (const file of files) {
    enforceLimit(limits, "fileBytes", joinPath(root, file.path), file.size);
    checkPath(file.path, limits);
  }
  checkNoCollisions(files.map((file) => file.path));
}

/** Reads a package, and refuses one that holds too much, or nothing because of an error. */
export function readChecked(candidate: Candidate, name: string, limits: Limits): ReadPackage {
  const { root, files } = candidate;
  checkFiles(candidate, limits);
  const read = openPackage({ name, files }, limits);
  const counting = `${subjectOf(root)}, in components, settings, rules, commands and findings,`;
  enforceLimit(limits, "packageItems", counting, itemsIn(read));
  const { main, findings } = read;
  const { components, native } = main.model;
  const isEmpty = components.length === 0 && native.every((item) => item.kind === "unreadable");
  const error = isEmpty ? findings.find((finding) => finding.severity === "error") : undefined;
  if (error) {
    const path = joinPath(root, error.path);
    const kind = error.code === "limit_exceeded" ? "too_large" : "invalid";
    throw new AppError(kind, error.code, `${path}:${error.line}: ${error.message} ${error.fix}`, {
      path,
      line: error.line,
    });
  }
  return read;
}
