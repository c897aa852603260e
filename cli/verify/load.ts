import { stripVTControlCharacters } from "node:util";
import { storable, withoutUndefined } from "@/lib/core/text/data-formats";
import { clip } from "@/lib/core/text/strings";
import type { Case } from "@/lib/core/verify/cases";
import {
  type Check,
  hasFailed,
  MAX_CHECK_TEXT,
  MAX_CHECKS,
  MAX_TOOLS,
  worstFirst,
} from "@/lib/core/verify/checks";
import { judgeTurn, judgeWithoutTurn } from "@/lib/harnesses/verify/judge";
import type { LoadCheckPlan, Verifier } from "@/lib/harnesses/verify/verifiers";
import type { Context } from "../terminal/context";
import { endLeftovers, recorderCommand, recorderFiles } from "./recorder";
import { complaint, inScratchHome, type ScratchHome } from "./scratch-home";
import { type ScriptedModel, startScriptedModel } from "./scripted-model";
import { checkServer } from "./servers";
import { runTurn } from "./turn";

/** Well within what the hub keeps of a report. */
const MAX_DETAIL = 3000;
const RELEASE = /\d+\.\d+\.\d+(-[0-9A-Za-z.-]*[0-9A-Za-z])?/;

/** A harness that is installed here, and what it is to load. */
export interface Candidate {
  readonly verifier: Verifier;
  readonly program: string;
  readonly bundleDigest: string;
  readonly plan: LoadCheckPlan;
  readonly cases: readonly Case[];
  /** The names of the package's hooks that this bundle does not have. */
  readonly absentHooks: readonly string[];
  /** How long a hook or a server may take to answer. */
  readonly seconds: number;
}

export interface LoadResult {
  readonly status: "loaded" | "failed" | "not_loaded" | "skipped" | "planned";
  /** Present if the harness was tried. */
  readonly release?: string;
  readonly detail: string;
  readonly checks?: Check[];
}

export function coverageOf({ checked, unchecked, canTell }: LoadCheckPlan, verb: string): string {
  const sentences = [
    ...(canTell ? [`${verb}: ${checked.join(", ") || "the plugin"}.`] : []),
    ...(unchecked.length > 0 ? [`Not checked: ${unchecked.join(", ")}.`] : []),
  ];
  return sentences.map((sentence) => clip(sentence, MAX_DETAIL / 2)).join("\n");
}

export function hasChecks({ plan, cases }: Pick<Candidate, "plan" | "cases">): boolean {
  return plan.guards.hooks.length + plan.servers.length + cases.length > 0;
}

/** A program's output as the hub can store it and a terminal can show it. */
function tidy(text: string, max: number, scratch: ScratchHome): string {
  const plain = stripVTControlCharacters(text).replace(/[^\P{Cc}\n\t]/gu, "");
  return clip(storable(plain.replaceAll(scratch.locate(""), ".")).trim(), max);
}

function tidyCheck({ name, summary, stdout, stderr, tools, ...rest }: Check, scratch: ScratchHome): Check {
  const short = (text = "") => tidy(text, MAX_CHECK_TEXT, scratch);
  return withoutUndefined({
    ...{ name: short(name) || "unnamed", ...rest, summary: short(summary) },
    ...{ stdout: short(stdout) || undefined, stderr: short(stderr) || undefined },
    tools: tools?.slice(0, MAX_TOOLS).map((tool) => tidy(tool, 100, scratch)),
  });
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

/** Fires the hooks, plays the cases and starts the servers of a bundle that the harness has installed. */
async function exercise(candidate: Candidate, model: ScriptedModel, scratch: ScratchHome, runsTurn: boolean) {
  const { program, plan, verifier, cases, absentHooks, seconds } = candidate;
  const { agent } = verifier.driver;
  const { guards, root } = plan;
  const input = { program, model, scratch, cases, hookSeconds: seconds, hookCount: guards.hooks.length };
  const turn = runsTurn && agent ? await runTurn({ ...input, agent }) : undefined;
  const checks = turn ? judgeTurn(guards, turn) : judgeWithoutTurn(guards, cases);
  for (const name of absentHooks)
    checks.push({
      kind: "hook",
      name,
      result: "unproven",
      summary: "not fired: this harness does not get it",
    });
  for (const server of plan.servers)
    checks.push(await checkServer(server, { scratch, root, seconds, sentToModel: turn?.sentToModel }));
  return {
    checks: worstFirst(checks)
      .slice(0, MAX_CHECKS)
      .map((check) => tidyCheck(check, scratch)),
    faults: turn?.reachedModel ? (plan.faultsInPrompt?.(turn.sentToModel) ?? []) : [],
    isShown: plan.faultsInPrompt ? plan.canTell && turn?.reachedModel : plan.canTell,
  };
}

async function tryIn(
  candidate: Candidate,
  model: ScriptedModel,
  scratch: ScratchHome,
  runsTurn: boolean,
): Promise<LoadResult> {
  const { program, plan, verifier } = candidate;
  const detailOf = (...lines: string[]) => tidy(lines.join("\n"), MAX_DETAIL, scratch);

  // A program that does not start says nothing about the package, and evidence needs a release.
  const asked = await scratch.run(program, ["--version"]);
  const [release] = (!asked.failure && RELEASE.exec(`${asked.stdout}\n${asked.stderr}`)) || [];
  if (!release) {
    const failure = asked.failure ?? "named no release";
    return { status: "skipped", detail: detailOf(complaint(program, ["--version"], { ...asked, failure })) };
  }
  const refusals = await firstFaults(candidate, scratch);
  if (refusals.length > 0) return { status: "not_loaded", release, detail: detailOf(...refusals) };

  const { checks, faults, isShown } = await exercise(candidate, model, scratch, runsTurn);
  if (faults.length > 0) return { status: "not_loaded", release, detail: detailOf(...faults), checks };
  const detail = detailOf(coverageOf({ ...plan, canTell: isShown === true }, "Listed"));
  if (hasFailed(checks)) return { status: "failed", release, detail, checks };
  const wasUsed = checks.some(
    ({ kind, result, fired }) => fired || (kind === "server" && result === "passed"),
  );
  if (isShown || wasUsed) return { status: "loaded", release, detail, checks };
  return { status: "skipped", detail: `Nothing showed whether ${verifier.title} loaded the bundle.`, checks };
}

/** Gives the bundle to the real program, and judges what that does with it. */
export async function load(candidate: Candidate, context: Context): Promise<LoadResult> {
  const { plan, seconds } = candidate;
  // The recorder is started by a POSIX shell.
  const runsTurn =
    context.platform !== "win32" && (hasChecks(candidate) || plan.faultsInPrompt !== undefined);
  const model = await startScriptedModel();
  const contents = (locate: ScratchHome["locate"]) => {
    const { env, files } = plan.setUp(model.url, locate);
    const bundle = plan.files(runsTurn ? recorderCommand(locate) : undefined);
    return { env, files: [...bundle, ...files, ...recorderFiles(plan.guards.hooks, seconds)] };
  };
  return inScratchHome(context, contents, (scratch) =>
    tryIn(candidate, model, scratch, runsTurn).finally(() => endLeftovers(scratch)),
  ).finally(model.stop);
}
