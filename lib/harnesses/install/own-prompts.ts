// A project's own commands and agents, as each of its harnesses gets them.

import { needsAcceptance } from "@/lib/core/analysis/report";
import { pathWithin } from "@/lib/core/files/file-set";
import type { TreeFile } from "@/lib/core/files/tree";
import type { Limits } from "@/lib/core/limits";
import { AGENTS_PROMPTS } from "../agents-folder/paths";
import { renderBundle } from "../export/bundle";
import { recognise } from "../import/loose-parts";
import { findHarness, HARNESSES } from "../registry";

/** The file at the place where the harness that it was written for would load it, as a project of its own. */
function asProject(file: TreeFile, limits: Limits): TreeFile[] | undefined {
  const [folder = "", ...rest] = pathWithin(file.path, AGENTS_PROMPTS).split("/");
  const kind = folder === "agents" ? "agent" : "command";
  const known = recognise(file, limits);
  const usual = HARNESSES.find(({ loose }) => loose?.some((each) => each.kind === kind && each.isUsual));
  const harness =
    known?.kind === kind ? findHarness(known.harness) : file.path.endsWith(".md") ? usual : undefined;
  const place = harness?.loose?.find((each) => each.kind === kind)?.readAs;
  return place && rest.length > 0 ? [{ ...file, path: place + rest.join("/") }] : undefined;
}

/** For a file under `.agents/prompts`. `lost` says which restriction the target could not keep. */
export function promptRenderer(file: TreeFile, limits: Limits) {
  const files = asProject(file, limits);
  return (target: string) => {
    const bundle = files && renderBundle({ name: "project", files }, target, "project", limits);
    return bundle && { bundle, lost: bundle.notes.find(needsAcceptance)?.why };
  };
}
