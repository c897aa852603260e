// What `skillcrib verify` writes and runs for a harness, and how it judges the answers.

import type { Form, Run } from "@/lib/core/analysis/report";
import { scriptRuns } from "@/lib/core/analysis/runs";
import { messageOf } from "@/lib/core/errors";
import { baseName, FileSet, withoutExtension } from "@/lib/core/files/file-set";
import type { TreeFile } from "@/lib/core/files/tree";
import type { Component } from "@/lib/core/model/schema";
import { slugify } from "@/lib/core/text/slug";
import type { Driver } from "../kit/driver";
import type { Harness } from "../kit/harness";
import type { LoadCheck, LoadCheckStep, Loaded } from "../kit/load-check";
import { UNLIMITED } from "../kit/read/file-contents";
import { HARNESSES, readAs } from "../registry";
import { marketplaceFor } from "../serve/serving";

const MARKETPLACE = "skillcrib-verify";

/** The folders of a load check, inside one throwaway folder. */
export const LOAD_CHECK_FOLDERS = { home: "home", project: "project", marketplace: "marketplace" } as const;

export interface Verifier {
  readonly target: string;
  readonly title: string;
  readonly programs: readonly string[];
  readonly form: Form;
  readonly driver: Driver;
  plan(name: string, bundle: readonly TreeFile[]): LoadCheckPlan;
}

export interface LoadCheckPlan {
  /** Relative to the throwaway folder. */
  readonly files: readonly TreeFile[];
  readonly runs: readonly Run[];
  /** Components, as "skill deploy", that the harness must list, and those that it has no way to list. */
  readonly checked: readonly string[];
  readonly unchecked: readonly string[];
  /** False where the harness could say nothing about the bundle, so that any answer would pass. */
  readonly canTell: boolean;
  /** `locate` gives the full path of something in the throwaway folder. */
  steps(locate: (path: string) => string): LoadCheckStep[];
  /** What a step's output shows to be wrong. */
  faultsIn(step: LoadCheckStep, output: string): string[];
}

const labelOf = ({ kind, name }: Component) => `${kind} ${name}`;

/** Harnesses differ on whether a file's own `name` or its path names it. */
function possibleNames(component: Component): string[] {
  const { name, source } = component;
  const byPath = component.kind === "skill" ? (component.folder ?? "") : withoutExtension(source.path);
  return component.kind === "mcp" ? [name] : [name, baseName(byPath)];
}

function missingFrom({ names = {} }: Loaded, expected: readonly Component[]): string[] {
  const plain = (name: string) => slugify(name) || name;
  return expected.flatMap((component) => {
    const listed = names[component.kind]?.map(plain);
    const isMissing =
      listed && !possibleNames(component).some((name) => name && listed.includes(plain(name)));
    return isMissing ? [`It does not list the ${labelOf(component)}.`] : [];
  });
}

const under = (folder: string, files: readonly TreeFile[]) =>
  files.map((file) => ({ ...file, path: `${folder}/${file.path}` }));

function catalogOf(target: string, name: string, bundle: readonly TreeFile[]): TreeFile[] {
  const marketplace = marketplaceFor(target);
  if (!marketplace) return [];
  const plugin = {
    name,
    description: name,
    version: marketplace.servedVersion(bundle),
    path: `plugins/${name}`,
  };
  return marketplace.catalog({
    name: MARKETPLACE,
    owner: "Skillcrib",
    description: "A trial",
    plugins: [plugin],
  });
}

function planOf(
  harness: Harness,
  loadCheck: LoadCheck,
  name: string,
  bundle: readonly TreeFile[],
): LoadCheckPlan {
  const { form } = loadCheck;
  const layout = harness.layouts[form];
  if (!layout) throw new Error(`${harness.title} has no ${form} form.`);
  const { model, runs } = readAs(
    { name, tree: new FileSet(bundle), limits: UNLIMITED },
    { harness, kind: form, layout },
  );
  const isOff = (component: Component) => "disabled" in component && component.disabled;
  const expected = model.components.filter((component) => !isOff(component) && loadCheck.lists(component));

  const pluginFolder = `${LOAD_CHECK_FOLDERS.marketplace}/plugins/${name}`;
  const placed =
    form === "plugin"
      ? [
          ...under(pluginFolder, bundle),
          ...under(LOAD_CHECK_FOLDERS.marketplace, catalogOf(harness.id, name, bundle)),
        ]
      : under(LOAD_CHECK_FOLDERS.project, bundle);
  return {
    files: placed,
    runs: [...runs, ...scriptRuns(bundle)],
    checked: expected.map(labelOf),
    unchecked: model.components.filter((component) => !expected.includes(component)).map(labelOf),
    canTell: form === "plugin" || expected.length > 0,
    steps: (locate) =>
      loadCheck.steps({
        name,
        marketplace: MARKETPLACE,
        marketplaceFolder: locate(LOAD_CHECK_FOLDERS.marketplace),
        pluginFolder: locate(pluginFolder),
      }),
    faultsIn(step, output) {
      try {
        const loaded = step.read?.(output) ?? {};
        return [...(loaded.faults ?? []), ...missingFrom(loaded, expected)];
      } catch (error) {
        return [`Its answer to "${step.args.join(" ")}" could not be read: ${messageOf(error)}`];
      }
    },
  };
}

export const VERIFIERS: readonly Verifier[] = HARNESSES.flatMap((harness) => {
  const { id: target, title, driver, loadCheck, setup } = harness;
  if (!driver || !loadCheck || !setup) return [];
  const plan: Verifier["plan"] = (name, bundle) => planOf(harness, loadCheck, name, bundle);
  return { target, title, programs: setup.programs, form: loadCheck.form, driver, plan };
});
