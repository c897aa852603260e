import type { ComponentRef, Form, Note, Run, Verdict } from "@/lib/core/analysis/report";
import { scriptRuns } from "@/lib/core/analysis/runs";
import { AppError } from "@/lib/core/errors";
import { FileSet } from "@/lib/core/files/file-set";
import { sortByPath, type TreeFile } from "@/lib/core/files/tree";
import { type ConfigEdit, filesFromEdits } from "@/lib/core/install/config-edits";
import type { Limits } from "@/lib/core/limits";
import { openPackage, type PackageFiles } from "../import/open-package";
import { findHarness, HARNESSES, type HarnessLayout, readAs } from "../registry";
import { exportPackage } from "./export";

export interface Bundle {
  readonly files: TreeFile[];
  /** Changes to files that the user also writes to. A plugin has none. */
  readonly edits: ConfigEdit[];
  readonly notes: Note[];
  readonly verdict: Verdict;
  /** Those that reach the target, under the names that they have in the report. */
  readonly components: ComponentRef[];
  /** What the target will run, read back from the bundle. */
  readonly runs: Run[];
  readonly skills: { name: string; description: string }[];
}

export interface BundleInput extends PackageFiles {
  /** By default the version that the files declare, or 0.1.0. */
  readonly version?: string;
  /** In the project form: lay it out for a home folder rather than a project. */
  readonly home?: boolean;
  /** The ids of components to leave out. An id that the package lacks is ignored. */
  readonly without?: readonly string[];
}

function layoutFor(target: string, form: Form, home = false): HarnessLayout {
  const harness = findHarness(target);
  if (!harness) {
    const known = HARNESSES.map(({ id }) => id).join(", ");
    throw new AppError(
      "invalid",
      "unknown_target",
      `There is no target "${target}". The targets are ${known}.`,
      { target },
    );
  }
  const kind = form === "project" && home ? "home" : form;
  const layout = Object.hasOwn(harness.layouts, kind) ? harness.layouts[kind] : undefined;
  if (!layout) {
    const message = `${harness.title} has no ${kind} form. It has: ${Object.keys(harness.layouts).join(", ")}.`;
    throw new AppError("invalid", "unsupported_form", message, { target, form });
  }
  return { harness, kind, layout };
}

/** A bundle as a folder of its own: its files, and its edits made to empty files. */
export function bundleFiles({ files, edits }: Pick<Bundle, "files" | "edits">): TreeFile[] {
  return sortByPath([...files, ...filesFromEdits(edits)]);
}

/** Renders a package for one target. The same input always gives the same bytes. */
export function renderBundle(input: BundleInput, target: string, form: Form, limits: Limits): Bundle {
  const chosen = layoutFor(target, form, input.home);
  const read = openPackage(input, limits);
  const { notes, verdict, components, render } = exportPackage(read, chosen, input.without);
  const { files, edits } = render(input.version ?? read.main.model.metadata.version ?? "0.1.0");
  const tree = new FileSet(bundleFiles({ files, edits }));
  const { model, runs } = readAs({ name: input.name, tree, limits }, chosen);
  const skills = model.components.flatMap((component) =>
    component.kind === "skill" ? { name: component.name, description: component.description ?? "" } : [],
  );
  return { files, edits, notes, verdict, components, runs: [...runs, ...scriptRuns(files)], skills };
}
