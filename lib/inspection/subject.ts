import type { Run } from "@/lib/core/analysis/report";
import type { Component } from "@/lib/core/model/schema";

/** A run, with what is known about where it comes from. */
export interface Subject {
  readonly run: Run;
  /** The component that it belongs to, if that is in the model. */
  readonly component?: Component;
  /** Tells it from others of its kind in its file, where `when` does not. */
  readonly name?: string;
  /** The commands behind it, where `run.command` is only a description. */
  readonly commands?: readonly string[];
  /** Files of the package that it names. */
  readonly files?: readonly string[];
  /** Why its effect is unknown. */
  readonly unknown?: string;
}
