// The part of rendering that runs in a worker thread.

import { needsAcceptance } from "@/lib/core/analysis/report";
import { entryOf, makeFile, sortByPath, type TreeFile, treeDigest } from "@/lib/core/files/tree";
import { INSTALL_FILE, installText, type StoredForm } from "@/lib/core/install/protocol";
import type { Limits } from "@/lib/core/limits";
import { type Bundle, bundleFiles, type PackageFiles, renderBundle } from "@/lib/harnesses";
import { type Deflated, hashOfZip } from "@/lib/storage/archives/write";

export interface RenderInput extends PackageFiles {
  readonly version: string;
  readonly targets: readonly string[];
  readonly form: StoredForm;
  /** The ids of the components to leave out. */
  readonly without: readonly string[];
  readonly limits: Limits;
}

/** A project bundle's tree, with what the client needs to merge it into files that the user has already. */
function installableFiles(bundle: Bundle): TreeFile[] {
  const { edits, runs } = bundle;
  const files = bundleFiles(bundle).filter((file) => file.path !== INSTALL_FILE);
  if (edits.length + runs.length === 0) return files;
  return sortByPath([...files, makeFile(INSTALL_FILE, installText(edits, runs))]);
}

function renderOne(
  { name, files, version, form, without, limits }: RenderInput,
  target: string,
  deflated: Deflated,
) {
  const home = form === "home";
  const input = { name, files, version, home, without };
  const bundle = renderBundle(input, target, home ? "project" : form, limits);
  const tree = form === "plugin" ? bundleFiles(bundle) : installableFiles(bundle);
  const stored = new Set(files.map((file) => file.sha256));
  return {
    target,
    digest: treeDigest(tree),
    entries: tree.map(entryOf),
    newFiles: tree.filter((file) => !stored.has(file.sha256)),
    zipSha256: hashOfZip(tree, deflated),
    verdict: bundle.verdict,
    losses: bundle.notes.filter(needsAcceptance),
    components: bundle.components,
    runs: bundle.runs,
    skills: bundle.skills,
  };
}

export type Rendered = ReturnType<typeof renderOne>;

/** The targets share one reading of the package, and most of their files. One that fails sinks no other. */
export function renderEach(input: RenderInput) {
  const deflated: Deflated = new Map();
  const rendered: Rendered[] = [];
  const failed: { target: string; err: unknown }[] = [];
  for (const target of input.targets) {
    try {
      rendered.push(renderOne(input, target, deflated));
    } catch (err) {
      failed.push({ target, err });
    }
  }
  return { rendered, failed };
}
