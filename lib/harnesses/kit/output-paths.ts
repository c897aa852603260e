import type { Component } from "@/lib/core/model/schema";
import type { Layout } from "./harness";

/** Where a layout's exports go, one path for each kind that it takes. Folders end in `/`. */
export type OutputPaths = Readonly<Partial<Record<Component["kind"], string>>>;

export function outputPathsOf(layout: Layout | undefined): OutputPaths {
  const writers = (layout?.parts ?? []).filter((part) => part.kind && part.write && part.paths.length > 0);
  return Object.fromEntries(writers.toReversed().map((part) => [part.kind, part.paths[0]]));
}
