import type { Form } from "@/lib/core/analysis/report";
import type { Component } from "@/lib/core/model/schema";
import { type DataRecord, isRecord } from "@/lib/core/text/data-formats";

/** Where a bundle lies while a harness loads it. */
export interface LoadCheckInput {
  readonly name: string;
  /** The name and the folder of a marketplace that holds only this plugin, for a harness that has them. */
  readonly marketplace: string;
  readonly marketplaceFolder: string;
  readonly pluginFolder: string;
}

/** What a harness says that it has. A kind that is absent was not asked about. */
export interface Loaded {
  readonly names?: Readonly<Partial<Record<Component["kind"], readonly string[]>>>;
  readonly faults?: readonly string[];
}

/** One run of the harness's program. It must exit with 0. */
export interface LoadCheckStep {
  readonly args: readonly string[];
  read?(output: string): Loaded;
}

/** How to load a bundle in the real program, with no model and no account, and ask what it took. */
export interface LoadCheck {
  readonly form: Form;
  steps(input: LoadCheckInput): LoadCheckStep[];
  /** Whether the steps list this component when it has loaded. */
  lists(component: Component): boolean;
}

/** Programs print notices around their JSON. */
export function jsonIn(output: string): unknown {
  const [block = output] = /^(\[\]|\{\}|[[{]$[\s\S]*^[\]}])$/m.exec(output.replaceAll("\r\n", "\n")) ?? [];
  return JSON.parse(block);
}

export function recordsIn(list: unknown): DataRecord[] {
  return Array.isArray(list) ? list.filter(isRecord) : [];
}

export const namesIn = (list: unknown) => recordsIn(list).map(({ name }) => String(name));

export const keysIn = (map: unknown) => (isRecord(map) ? Object.keys(map) : []);

export const fieldOf = (record: unknown, key: string) => (isRecord(record) ? record[key] : undefined);

export function unlessEnabled(isEnabled: unknown): string[] {
  return isEnabled === true ? [] : ["It is not listed as installed and enabled."];
}
