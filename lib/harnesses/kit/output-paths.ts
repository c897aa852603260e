import type { Component } from "@/lib/core/model/schema";
import type { Layout } from "./harness";

/** Where a layout's exports go, one place for each kind that has one. Folders end in `/`. */
export type Places = Readonly<Partial<Record<Component["kind"], string>>>;

export function placesOf(layout: Layout | undefined): Places {
  const writers = (layout?.parts ?? []).filter((part) => part.kind && part.write && part.paths.length > 0);
  return Object.fromEntries(writers.toReversed().map((part) => [part.kind, part.paths[0]]));
}
