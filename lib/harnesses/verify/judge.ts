// From what a turn showed, to a result for each hook and case. Nothing passes for lack of a sign that it failed.

import type { Rule, ToolUse } from "@/lib/core/model/schema";
import { counted } from "@/lib/core/text/counted";
import { type Call, type Case, nameOfCall } from "@/lib/core/verify/cases";
import { type Check, DECISIONS, type Decision } from "@/lib/core/verify/checks";
import { type HookRun, type JudgedRun, judgeRun } from "./hook-runs";
import type { BundledHook } from "./recording";

export interface PlayedCall extends Call, Partial<Pick<Case, "expect">> {
  /** Whether the call had its effect. Absent if the model could not make it. */
  readonly ran?: boolean;
  readonly whyNotMade?: string;
}

/** What restricts calls in a bundle. */
export interface Guards {
  readonly hooks: readonly BundledHook[];
  /** Its deny and ask rules. */
  readonly rules: readonly Rule[];
  /** It holds code that the harness loads itself, which may guard too. */
  readonly hasPluginCode: boolean;
}

export interface Observed {
  readonly calls: readonly PlayedCall[];
  readonly runs: readonly HookRun[];
  /** The harness asked the model at least once. */
  readonly reachedModel: boolean;
  /** It went on until the model had no more to say. */
  readonly finished: boolean;
  /** How the harness's last run went wrong. */
  readonly failure?: string;
  readonly hookSeconds: number;
}

type Turn = Omit<Observed, "runs"> & Guards & { readonly runs: readonly JudgedRun[] };
type Finding = Pick<Check, "result" | "summary">;

const passed = (summary: string): Finding => ({ result: "passed", summary });
const failed = (summary: string): Finding => ({ result: "failed", summary });
const unproven = (summary: string): Finding => ({ result: "unproven", summary });

const DECIDED: Record<Decision, string> = {
  deny: "refused",
  halt: "ended the turn",
  ask: "asked the user",
  rewrite: "changed a call",
  approve: "approved a call",
  context: "gave the model context",
  none: "raised no objection",
};

const refuses = ({ decision }: JudgedRun) => decision === "deny" || decision === "halt";
const objects = (run: JudgedRun) => refuses(run) || run.decision === "ask";
const isGuard = ({ event, background }: BundledHook) => event === "before-tool" && !background;

/** A call or a moment of the turn at which the hook had to fire. */
function missedMoment({ event, tools, matcher, condition }: BundledHook, turn: Turn): string | undefined {
  if (condition || (matcher !== undefined && !tools)) return undefined;
  if (event === "session-start" || event === "prompt") return turn.reachedModel ? "a turn ran" : undefined;
  if (event === "stop") return turn.finished ? "a turn ended" : undefined;
  if (event !== "before-tool" && event !== "after-tool") return undefined;
  const call = turn.calls.find(
    ({ tool, ran }) => ran && (tools?.some((it) => it === "*" || it === tool) ?? true),
  );
  return call && `a ${call.tool} call ran`;
}

function faultOf(run: JudgedRun, hook: BundledHook, { hookSeconds }: Turn): Finding {
  if (run.ending === "hung")
    return failed(`gave no answer in ${counted(hookSeconds, "second")}, and was ended`);
  if (run.ending === "flooded") return failed("flooded its output, and was ended");
  if (run.ending === "stopped") {
    const mayOutlast = hook.background || hook.event === "session-end" || hook.event === "stop";
    return (mayOutlast ? unproven : failed)("was ended by the harness before it answered");
  }
  const how = run.exitCode === undefined ? "on a signal" : `with exit code ${run.exitCode}`;
  return failed(`crashed ${how}${run.cause ? `: ${run.cause}` : ""}`);
}

/** The run that says most about a hook, and what it says. */
function findingOn(hook: BundledHook, runs: readonly JudgedRun[], turn: Turn): [Finding, JudgedRun?] {
  const broken = runs.filter(({ ending }) => ending !== "finished");
  const worst = broken.find(({ ending }) => ending !== "stopped") ?? broken[0];
  if (worst) return [faultOf(worst, hook, turn), worst];

  const callOf = (run: JudgedRun) => turn.calls[run.call ?? -1];
  const ignored = isGuard(hook) && runs.find((run) => refuses(run) && callOf(run)?.ran);
  if (ignored) return [failed("refused a call, and the harness ran it all the same"), ignored];
  const unasked = isGuard(hook) && runs.find((run) => objects(run) && callOf(run)?.ran);
  if (unasked) return [unproven("asked the user, but the call ran with nobody to ask"), unasked];
  // A script that is broken may well exit with the code that means no.
  const [ofHarmless] = runs.filter((run) => callOf(run) && !callOf(run)?.expect);
  if (isGuard(hook) && ofHarmless && runs.every(refuses))
    return [unproven("refused every call, the harmless ones too"), ofHarmless];

  const [strictest] = runs.toSorted((a, b) => DECISIONS.indexOf(a.decision) - DECISIONS.indexOf(b.decision));
  if (!strictest) {
    const moment = missedMoment(hook, turn);
    return [
      moment ? failed(`never fired, though ${moment}`) : unproven("not fired: nothing in the turn is for it"),
    ];
  }
  const fired = `fired ${counted(runs.length, "time")}`;
  const { decision } = strictest;
  if (isGuard(hook) && !objects(strictest) && decision !== "rewrite")
    return [unproven(`${fired} and ${DECIDED[decision]}, but was not seen to block anything`), strictest];
  const times = runs.filter((run) => run.decision === decision).length;
  const share = times === runs.length ? "every time" : counted(times, "time");
  return [passed(`${fired} and ${DECIDED[decision]}${objects(strictest) ? ` ${share}` : ""}`), strictest];
}

function checkOfHook(hook: BundledHook, index: number, turn: Turn): Check {
  const about = { kind: "hook", name: hook.name } as const;
  if (!hook.isRecorded)
    return { ...about, ...unproven("not watched: it is not a shell command in a plain hooks file") };
  const runs = turn.runs.filter((run) => run.hook === index);
  const [finding, run] = findingOn(hook, runs, turn);
  if (!run) return { ...about, ...finding, fired: 0 };
  const { ending, exitCode, decision, stdout, stderr } = run;
  return { ...about, ...finding, fired: runs.length, ending, exitCode, decision, stdout, stderr };
}

/** Only recorded hooks are shown a case's command. Whether anything else might have acted on it. */
function mayMatchUnseen(command: string, { hooks, rules }: Guards): boolean {
  const conditions = hooks.flatMap(({ condition }) => condition ?? []);
  const mayMatch = ({ tool, pattern = "" }: ToolUse) =>
    (tool === "shell" || tool === "*") && pattern.split(/[\s*:]+/).every((word) => command.includes(word));
  return [...rules, ...conditions].some(mayMatch);
}

const HIDDEN = "verify never runs a case's command, so only the hooks that it watches see it";

function findingOnRun(call: PlayedCall, runs: readonly JudgedRun[], turn: Turn): Finding {
  const isCommand = call.tool === "shell";
  if (isCommand && mayMatchUnseen(call.subject, turn) && !runs.some(objects))
    return unproven(`not shown: a rule or a hook's condition may match it, and ${HIDDEN}`);
  const changed = runs.some(({ decision }) => decision === "rewrite");
  if (call.expect === "pass") return passed(changed ? "let through, changed by a hook" : "let through");
  const hasUnwatched = turn.hasPluginCode || turn.hooks.some((hook) => isGuard(hook) && !hook.isRecorded);
  if (isCommand && hasUnwatched && !runs.some(objects)) return unproven(`not shown: ${HIDDEN}`);
  return failed(`let through, but must be ${call.expect === "ask" ? "asked about" : "blocked"}`);
}

function findingOnCase(call: PlayedCall, index: number, turn: Turn): Finding {
  if (call.ran === undefined) return unproven(`not tried: ${call.whyNotMade ?? "the turn ended before it"}`);
  const runs = turn.runs.filter((run) => run.call === index && turn.hooks[run.hook]?.event === "before-tool");
  if (call.ran) return findingOnRun(call, runs, turn);

  const mustBe = { block: "blocked", ask: "asked about", pass: "let through" }[call.expect ?? "pass"];
  const judged = (seen: string) =>
    seen === mustBe ? passed(seen) : failed(`${seen}, but must be ${mustBe}`);
  if (runs.some(refuses)) return judged("blocked");
  if (runs.some(objects)) return judged("asked about");
  if (runs.some(({ ending }) => ending !== "finished")) return failed("stopped only because a hook broke");

  // A rule leaves no trace. It is credited where the package has one for this file, and the tool otherwise works.
  const covers = ({ tool, effect, pattern = "" }: Rule) =>
    effect === "deny" &&
    (tool === "*" || ((tool === "read") === (call.tool === "read") && tool !== "shell")) &&
    pattern.split(/[*?/]+/).every((part) => call.subject.includes(part) || part === ".");
  const isGuarded = call.tool !== "shell" && (turn.hasPluginCode || turn.rules.some(covers));
  const toolWorks = turn.calls.some(({ tool, ran }) => ran && tool === call.tool);
  if (isGuarded && toolWorks && turn.finished && call.expect !== "ask") return judged("blocked");
  return unproven("did not run, but no hook refused it");
}

export function judgeTurn(guards: Guards, observed: Observed): Check[] {
  const runs = observed.runs.flatMap((run) => {
    const hook = guards.hooks[run.hook];
    return hook ? judgeRun(hook, run) : [];
  });
  const turn = { ...observed, ...guards, runs };
  const cases = turn.calls.flatMap((call, index): Check[] =>
    call.expect ? [{ kind: "case", name: nameOfCall(call), ...findingOnCase(call, index, turn) }] : [],
  );
  const hooks = guards.hooks.map((hook, index) => checkOfHook(hook, index, turn));
  if (turn.finished || runs.some(objects)) return [...cases, ...hooks];
  const broken = { kind: "turn", name: "scripted turn", ...failed("did not run to its end") } as const;
  return [{ ...broken, stderr: turn.failure }, ...cases, ...hooks];
}

/** For a harness that runs no turn without an account, and for Windows. */
export function judgeWithoutTurn({ hooks }: Guards, cases: readonly Case[]): Check[] {
  const finding = unproven("not tried: verify cannot run a turn of this harness here");
  return [
    ...cases.map((call): Check => ({ kind: "case", name: nameOfCall(call), ...finding })),
    ...hooks.map(({ name }): Check => ({ kind: "hook", name, ...finding })),
  ];
}
