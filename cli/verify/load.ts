import { basename } from "node:path";
import { makeFile } from "@/lib/core/files/tree";
import { clip } from "@/lib/core/text/strings";
import { LOAD_CHECK_FOLDERS, type LoadCheckPlan, type Verifier } from "@/lib/harnesses/install/verifying";
import { settingsFiles } from "@/lib/harnesses/kit/driver";
import type { Context } from "../terminal/context";
import { inScratchHome, type Ran, type ScratchHome } from "./scratch-home";
import { startScriptedModel } from "./scripted-model";

/** Well within what the hub keeps of a report. */
const MAX_DETAIL = 3000;
const RELEASE = /\d+\.\d+\.\d+(-[0-9A-Za-z.-]*[0-9A-Za-z])?/;

/** A harness that is installed here, and what it is to load. */
export interface Candidate {
  readonly verifier: Verifier;
  readonly program: string;
  readonly bundleDigest: string;
  readonly plan: LoadCheckPlan;
}

export type LoadResult =
  | { readonly status: "loaded" | "not_loaded"; readonly release: string; readonly detail: string }
  | { readonly status: "skipped" | "planned"; readonly release?: undefined; readonly detail: string };

function complaint(program: string, args: readonly string[], { failure, stdout, stderr }: Ran): string {
  const said = `${stderr}\n${stdout}`.trim();
  return `"${[basename(program), ...args].join(" ")}" ${failure}.${said && `\n${said}`}`;
}

export function coverageOf({ checked, unchecked }: LoadCheckPlan, verb: string): string {
  const sentences = [
    checked.length > 0 ? `${verb}: ${checked.join(", ")}.` : `${verb}: the plugin.`,
    ...(unchecked.length > 0 ? [`Not checked: ${unchecked.join(", ")}.`] : []),
  ];
  return sentences.map((sentence) => clip(sentence, MAX_DETAIL / 2)).join("\n");
}

async function firstFaults({ program, plan }: Candidate, scratch: ScratchHome): Promise<string[]> {
  for (const step of plan.steps(scratch.locate)) {
    const ran = await scratch.run(program, step.args);
    if (ran.failure) return [complaint(program, step.args, ran)];
    // Some programs print their listings to standard error.
    const faults = plan.faultsIn(step, ran.stdout.trim() || ran.stderr.trim());
    if (faults.length > 0) return faults;
  }
  return [];
}

/** Gives the bundle to the real program, and judges what that says. */
export async function load(candidate: Candidate, context: Context): Promise<LoadResult> {
  const { program, plan, verifier } = candidate;
  const model = await startScriptedModel();
  const { env, home } = verifier.driver.setUp(model.url);
  const settings = Object.entries(settingsFiles(home)).map(([path, text]) =>
    makeFile(`${LOAD_CHECK_FOLDERS.home}/${path}`, text),
  );
  return inScratchHome<LoadResult>(context, { files: [...plan.files, ...settings], env }, async (scratch) => {
    const tidy = (text: string) =>
      clip(text.replaceAll(scratch.locate(""), ".").replace(/[^\P{Cc}\n\t]/gu, ""), MAX_DETAIL);

    // A program that does not start says nothing about the package, and evidence needs a release.
    const asked = await scratch.run(program, ["--version"]);
    const [release] = (!asked.failure && RELEASE.exec(`${asked.stdout}\n${asked.stderr}`)) || [];
    if (!release) {
      const failure = asked.failure ?? "named no release";
      return { status: "skipped", detail: tidy(complaint(program, ["--version"], { ...asked, failure })) };
    }
    const faults = await firstFaults(candidate, scratch);
    if (faults.length > 0) return { status: "not_loaded", release, detail: tidy(faults.join("\n")) };
    return { status: "loaded", release, detail: tidy(coverageOf(plan, "Listed")) };
  }).finally(model.stop);
}
