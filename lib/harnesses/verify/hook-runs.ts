// How one run of a hook ended, and what the hook decided.

import { type DataRecord, isRecord, own, stringsIn } from "@/lib/core/text/data-formats";
import { jsonIn } from "@/lib/core/text/json";
import { DECISIONS, type Decision, type Ending } from "@/lib/core/verify/checks";
import type { AnswerShape, DialectEvent } from "../kit/hook-dialect";
import type { BundledHook } from "./recording";

/** What the recorder saw. */
export interface HookRun {
  /** The hook's place in the bundle's list. */
  readonly hook: number;
  /** The place of the call that the model had last made, if any. */
  readonly call?: number;
  readonly cutShort?: "hung" | "flooded" | "stopped";
  /** Absent if a signal ended it. */
  readonly exitCode?: number;
  readonly stdout: string;
  readonly stderr: string;
}

export interface JudgedRun extends HookRun {
  readonly ending: Ending;
  readonly decision: Decision;
  /** The line of its output that says why it crashed. */
  readonly cause?: string;
}

/** What interpreters and shells say when a script cannot start. A script may catch that, and still exit with 0. */
const CRASH = new RegExp(
  [
    String.raw`\b(ModuleNotFound|Import|Syntax|Indentation|Reference|Load)Error\b`,
    String.raw`\bimport (error|failed)|(failed to|could not|cannot|unable to) import\b`,
    "No module named|Cannot find (module|package)|ERR_REQUIRE_ESM|Can't locate .* in @INC",
    "can't open file|: cannot open |bad interpreter|syntax error|unbound variable",
    String.raw`command not found|: not found$|^\S*(sh|env): .*No such file or directory`,
  ].join("|"),
  "i",
);

const TRACE = /^Traceback \(most recent call last\)|^\s+at .*:\d+:\d+\)?$/m;

const valueAt = (output: unknown, place: string) =>
  place.split(".").reduce((inner, key) => (isRecord(inner) ? own(inner, key) : undefined), output);

function objectIn(stdout: string): DataRecord | undefined {
  const value = jsonIn(stdout);
  return isRecord(value) ? value : undefined;
}

function isSaid(output: DataRecord, { when, carries }: AnswerShape): boolean {
  if (when) return Object.entries(when).every(([place, value]) => valueAt(output, place) === value);
  return carries !== undefined && Boolean(valueAt(output, carries));
}

function decisionIn(stdout: string, event: DialectEvent | undefined): Decision {
  const output = objectIn(stdout);
  if (!output) return event?.plainTextIsContext && stdout.trim() ? "context" : "none";
  const says = (word: Decision) =>
    word !== "none" && event?.answers?.[word]?.some((it) => isSaid(output, it));
  return DECISIONS.find(says) ?? "none";
}

/** The line that shows a crash. Text for the model may well speak of errors, so only its start is searched. */
function causeIn({ stdout, stderr }: HookRun, decision: Decision): string | undefined {
  const printed = stringsIn(objectIn(stdout) ?? stdout).map((text) => text.trim());
  const searched = decision === "context" ? printed.map((text) => text.split("\n", 1).join()) : printed;
  const text = [stderr, ...searched].join("\n");
  const lines = text.split("\n").map((line) => line.trim());
  const named = lines.find((line) => /^[\w.]*(Error|Exception)\b/.test(line));
  return (TRACE.test(text) && (named ?? lines.findLast(Boolean))) || lines.find((line) => CRASH.test(line));
}

function exitDenies({ event, dialect }: BundledHook, exitCode: number): boolean {
  if (exitCode === 2) return true;
  // The shell's own codes for a program that it cannot start, or that a signal ended.
  if (exitCode >= 126 || (event !== "before-tool" && event !== "permission")) return false;
  return dialect?.denyingExits === "all" || (dialect?.denyingExits === "above-1" && exitCode > 1);
}

export function judgeRun(hook: BundledHook, run: HookRun): JudgedRun {
  const { cutShort, exitCode, stdout, stderr } = run;
  if (cutShort) return { ...run, ending: cutShort, decision: "none" };
  const said = decisionIn(stdout, own<DialectEvent>(hook.dialect?.events ?? {}, hook.event));
  const cause = causeIn(run, said);
  if (!cause && exitCode === 0) return { ...run, ending: "finished", decision: said };
  if (!cause && exitCode !== undefined && exitDenies(hook, exitCode))
    return { ...run, ending: "finished", decision: "deny" };
  const lastWords = stderr.trim().split("\n").at(-1);
  return { ...run, ending: "crashed", decision: "none", cause: cause ?? (lastWords || undefined) };
}
