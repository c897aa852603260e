// What `skillcrib verify` writes and runs for a harness, and how it judges the answers.

import type { Form, Run } from "@/lib/core/analysis/report";
import { scriptRuns } from "@/lib/core/analysis/runs";
import { messageOf } from "@/lib/core/errors";
import { baseName, FileSet, withoutExtension } from "@/lib/core/files/file-set";
import { makeFile, type TreeFile } from "@/lib/core/files/tree";
import { applyKeyEdits } from "@/lib/core/install/config-edits";
import type { Component, McpServer } from "@/lib/core/model/schema";
import { slugify } from "@/lib/core/text/slug";
import { type Driver, settingsFiles } from "../kit/driver";
import type { Harness } from "../kit/harness";
import type { LoadCheck, LoadCheckStep, Loaded } from "../kit/load-check";
import { UNLIMITED } from "../kit/read/file-contents";
import { HARNESSES, readAs } from "../registry";
import { marketplaceFor } from "../serve/serving";
import type { Guards } from "./judge";
import { recordingOf } from "./recording";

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
  /** Relative to the throwaway folder. With `recorder`, a command, each hook is started through that. */
  files(recorder?: readonly string[]): TreeFile[];
  /** The variables and settings files with which the program runs there. */
  setUp(
    modelUrl: string,
    locate: (path: string) => string,
  ): { env: Record<string, string>; files: TreeFile[] };
  /** Where the package's own files are. */
  readonly root: string;
  readonly guards: Guards;
  readonly servers: readonly McpServer[];
  readonly runs: readonly Run[];
  /** Components, as "skill deploy", that the harness must list, and those that it has no way to list. */
  readonly checked: readonly string[];
  readonly unchecked: readonly string[];
  /** False where the harness could say nothing about the bundle, so that any answer would pass. */
  readonly canTell: boolean;
  /** For a harness with no command that lists skills: what is wrong with the text that its model was sent. */
  faultsInPrompt?(sentToModel: string): string[];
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

/** For a harness that runs a turn but has no load check. The model is told of each skill that it may start. */
const BY_PROMPT: LoadCheck = {
  form: "project",
  steps: () => [],
  lists: (component) => component.kind === "skill" && !component.manualOnly && !component.globs,
};

/** A name alone may be any common word, so the start of the description must be there too. */
function missingFromPrompt(sentToModel: string, expected: readonly Component[]): string[] {
  const isSent = (component: Component) => {
    const [start = ""] =
      /[\w ]{1,30}/.exec(("description" in component && component.description) || "") ?? [];
    return (
      sentToModel.includes(start) &&
      possibleNames(component).some((name) => name && sentToModel.includes(name))
    );
  };
  return expected.flatMap((each) =>
    isSent(each) ? [] : `It does not tell the model of the ${labelOf(each)}.`,
  );
}

function homeOf({ setup }: Harness, driver: Driver, modelUrl: string, project: string) {
  const { env, home = {} } = driver.setUp(modelUrl);
  const trust = setup?.folderTrust;
  const trusted = trust && {
    [trust.file]: applyKeyEdits(home[trust.file] ?? {}, [
      { op: "set", file: trust.file, key: trust.key(project), value: trust.grant(new Date(0)) },
    ]),
  };
  const files = Object.entries(settingsFiles({ ...home, ...trusted })).map(([path, text]) =>
    makeFile(path, text),
  );
  return { env, files: under(LOAD_CHECK_FOLDERS.home, files) };
}

function planOf(harness: Harness, driver: Driver, name: string, bundle: readonly TreeFile[]): LoadCheckPlan {
  const { loadCheck = BY_PROMPT } = harness;
  const { form } = loadCheck;
  const layout = harness.layouts[form];
  if (!layout) throw new Error(`${harness.title} has no ${form} form.`);
  const reading = readAs(
    { name, tree: new FileSet(bundle), limits: UNLIMITED },
    { harness, kind: form, layout },
  );
  const { model, runs } = reading;
  const isOff = (component: Component) => "disabled" in component && component.disabled;
  const expected = model.components.filter((component) => !isOff(component) && loadCheck.lists(component));

  const pluginFolder = `${LOAD_CHECK_FOLDERS.marketplace}/plugins/${name}`;
  const place = (files: readonly TreeFile[]) =>
    form === "plugin"
      ? [
          ...under(pluginFolder, files),
          ...under(LOAD_CHECK_FOLDERS.marketplace, catalogOf(harness.id, name, bundle)),
        ]
      : under(LOAD_CHECK_FOLDERS.project, files);
  const recording = recordingOf(reading);
  const rules = model.components.flatMap((each) => (each.kind === "permissions" ? each.rules : []));
  return {
    files: (recorder) => place(recorder ? recording.files(recorder) : bundle),
    setUp: (modelUrl, locate) => homeOf(harness, driver, modelUrl, locate(LOAD_CHECK_FOLDERS.project)),
    root: form === "plugin" ? pluginFolder : LOAD_CHECK_FOLDERS.project,
    guards: {
      hooks: recording.hooks,
      rules: rules.filter(({ effect }) => effect !== "allow"),
      hasPluginCode: model.native.some(
        ({ restricts, source }) => restricts && !recording.adapters.includes(source.path),
      ),
    },
    servers: model.components.filter((each) => each.kind === "mcp").filter((each) => !isOff(each)),
    runs: [...runs, ...scriptRuns(bundle)],
    checked: expected.map(labelOf),
    unchecked: model.components
      .filter((each) => each.kind !== "hook" && !expected.includes(each))
      .map(labelOf),
    canTell: form === "plugin" || expected.length > 0,
    faultsInPrompt: harness.loadCheck ? undefined : (sent) => missingFromPrompt(sent, expected),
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
  if (!driver || !setup || !(loadCheck || driver.agent)) return [];
  const plan: Verifier["plan"] = (name, bundle) => planOf(harness, driver, name, bundle);
  return { target, title, programs: setup.programs, form: (loadCheck ?? BY_PROMPT).form, driver, plan };
});
