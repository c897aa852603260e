import type { Skipped } from "../files/tree";
import type { Component, Dependency } from "../model/schema";
import type { Offer } from "../publishing/offers";

export type ComponentKind = Component["kind"];

/** Enough of a component to decide whether it is delivered. */
export interface ComponentRef {
  readonly kind: ComponentKind;
  readonly name: string;
  /** It is a guard, or a set of deny or ask rules: it restricts the whole package. */
  readonly restricts?: true;
}

export interface ComponentSummary extends ComponentRef {
  readonly path: string;
  readonly line?: number;
  readonly description?: string;
  /** The ids of the other components that it names or loads. */
  readonly refersTo?: readonly string[];
}

/** Something in a package that runs code or grants a permission. */
export interface Run {
  /** Such as `hook`, `mcp`, `lsp`, `script`, `shell-injection` or `allowed-tools`. */
  readonly kind: string;
  readonly path: string;
  readonly line?: number;
  readonly command: string;
  /** When it runs, in plain words. */
  readonly when: string;
}

export interface Finding {
  readonly code: string;
  readonly severity: "error" | "warning" | "info";
  readonly path: string;
  readonly line: number;
  readonly message: string;
  readonly fix: string;
}

export type Form = "plugin" | "project";
export type NoteOutcome = "adapted" | "advisory" | "dropped" | "unknown";
export type Verdict = "native" | "adapted" | "partial" | "unsupported";

/** One thing that a target receives differently from how it was written. */
export interface Note {
  /** Names this loss within its target, whatever the wording. An acceptance refers to it. */
  readonly id: string;
  /** The component and field, such as `skill:deploy/manualOnly`. */
  readonly at: string;
  /** The id of the component that it is about, such as `skill:deploy`. Absent where it is about none. */
  readonly component?: string;
  readonly outcome: NoteOutcome;
  /** A restriction is lost. Until an approver accepts that, the component or the package is withheld. */
  readonly weakens: boolean;
  /** The target gets the files that the author wrote for it. Nothing was converted, so nothing is withheld. */
  readonly ownFiles?: true;
  /** The harness treats every project's restrictions so, whoever wrote them. It is shown, and withholds nothing. */
  readonly unavoidable?: true;
  readonly why: string;
  readonly path?: string;
  readonly line?: number;
  readonly fix?: string;
}

/** A lost restriction that is a reviewer's to decide on. */
export function needsAcceptance({ weakens, unavoidable }: Pick<Note, "weakens" | "unavoidable">): boolean {
  return weakens && !unavoidable;
}

export interface Compatibility {
  readonly target: string;
  readonly form: Form;
  readonly verdict: Verdict;
  readonly notes: readonly Note[];
  /** The ids of the package's components that do not reach the target. */
  readonly missing?: readonly string[];
  /** Components that only the package's own files for the target have. */
  readonly extra?: readonly ComponentRef[];
}

/** What derives from one package's tree. Paths are relative to the package root. */
export interface Analysis {
  readonly sourceHarness: string;
  readonly description: string;
  /** The version that the files declare, as written. */
  readonly declaredVersion?: string;
  readonly dependencies?: readonly Dependency[];
  readonly components: readonly ComponentSummary[];
  readonly runs: readonly Run[];
  readonly compatibility: readonly Compatibility[];
  /** The restrictions that are lost in a home folder and kept in a project. */
  readonly homeLosses?: readonly { readonly target: string; readonly notes: readonly Note[] }[];
  readonly findings: readonly Finding[];
}

export interface PackageReport extends Analysis {
  readonly name: string;
  /** Relative to the input; `.` is the input itself. */
  readonly root: string;
  readonly digest: string;
  readonly offer?: Offer;
}

export interface Report<P extends PackageReport = PackageReport> {
  readonly packages: readonly P[];
  readonly skipped: readonly Skipped[];
}
