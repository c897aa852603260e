import type { Finding, Run } from "@/lib/core/analysis/report";
import type { FileSet } from "@/lib/core/files/file-set";
import type { Limits } from "@/lib/core/limits";
import type { Component, Model, SourceLocation } from "@/lib/core/model/schema";
import type { ConfigNode } from "./config-node";
import type { LayoutKind, NamedPath, Original } from "./reader";

/** A tree as one harness sees it. */
export interface Reading {
  readonly model: Model;
  readonly layoutKind: LayoutKind;
  /** Its files do not lie where the layout would have them. */
  readonly isLoose?: boolean;
  readonly layout: { readonly parts: readonly { readonly paths: readonly string[] }[] };
  readonly tree: FileSet;
  readonly limits: Limits;
  readonly manifests: readonly ConfigNode[];
  readonly findings: readonly Finding[];
  readonly runs: readonly Run[];
  readonly definitions: ReadonlySet<string>;
  readonly originals: ReadonlyMap<SourceLocation, Original>;
  readonly needed: ReadonlySet<string>;
  readonly namedPaths: readonly NamedPath[];
  /** What a selection or the gate has taken out of `model`. */
  readonly leftOut?: readonly Component[];
}
