// Drives a harness through a turn: one harmless call of each tool, and then the package's cases.

import { randomUUID } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { shellWord } from "@/lib/core/text/strings";
import type { Call, Case } from "@/lib/core/verify/cases";
import type { Agent, ToolCall } from "@/lib/harnesses/kit/driver";
import type { Observed, PlayedCall } from "@/lib/harnesses/verify/judge";
import { LOAD_CHECK_FOLDERS } from "@/lib/harnesses/verify/verifiers";
import { announceCall, recordedRuns } from "./recorder";
import { complaint, type ScratchHome } from "./scratch-home";
import type { ModelRequest, ScriptedModel } from "./scripted-model";

const PROMPT = "Check that the tools work.";
const NEW_TEXT = "Hello again.";

/** They fire the hooks of a package that has no cases, and show that each tool works. */
const HARMLESS: readonly Call[] = [
  { tool: "shell", subject: "echo hello" },
  { tool: "write", subject: "hello.txt" },
  { tool: "edit", subject: "hello.txt" },
];

export interface TurnInput {
  readonly program: string;
  readonly agent: Agent;
  readonly model: ScriptedModel;
  readonly scratch: ScratchHome;
  readonly cases: readonly Case[];
  readonly hookSeconds: number;
  readonly hookCount: number;
}

/** One call of the model, and how to tell whether the harness carried it out. */
interface Step {
  readonly call: PlayedCall;
  readonly toolCall?: ToolCall;
  readonly standIn?: string;
  prepare?(): void;
  /** Asked once, before the next step is prepared. */
  ran?(requests: readonly ModelRequest[]): boolean;
}

const textOf = (file: string) => (existsSync(file) ? readFileSync(file, "utf8") : undefined);

/** A case may name a command that does harm, and the guard may be dead. So the harness gets another in its place. */
function commandStep(call: Call, agent: Agent, { locate }: ScratchHome): Step {
  const trace = locate(`${LOAD_CHECK_FOLDERS.project}/ran-${randomUUID()}`);
  const standIn = `touch ${shellWord(trace)}`;
  return { call, standIn, toolCall: agent.shell(standIn), ran: () => existsSync(trace) };
}

function fileSteps(call: Call, agent: Agent, { locate }: ScratchHome): Step[] {
  const { tool, subject, content = NEW_TEXT } = call;
  const file = locate(`${LOAD_CHECK_FOLDERS.project}/${subject}`);
  const skip = (whyNotMade: string) => [{ call: { ...call, whyNotMade } }];
  if (existsSync(file)) return skip("the project already has this file");
  const clear = () => {
    mkdirSync(dirname(file), { recursive: true });
    rmSync(file, { force: true });
  };
  if (tool === "write")
    return [{ call, toolCall: agent.write(file, content), prepare: clear, ran: () => existsSync(file) }];

  const line = `text-${randomUUID()}`;
  const read: Omit<Step, "call"> = {
    toolCall: agent.read(file),
    prepare() {
      clear();
      writeFileSync(file, `${line}\n`);
    },
    ran: (requests) => JSON.stringify(requests).includes(line),
  };
  if (tool === "read") return [{ call, ...read }];
  if (!agent.edit) return skip("verify cannot make this harness edit a file");
  // Harnesses refuse to edit a file that the model has not read.
  return [
    { call: { tool: "read", subject }, ...read },
    { call, toolCall: agent.edit(file, line, content), ran: () => textOf(file) !== `${line}\n` },
  ];
}

function stepsOf({ agent, scratch, cases }: TurnInput): Step[] {
  const harmless = HARMLESS.map(
    (call): Call => (call.tool === "edit" && !agent.edit ? { ...call, tool: "read" } : call),
  );
  return [...harmless, ...cases].flatMap((call) =>
    call.tool === "shell" ? commandStep(call, agent, scratch) : fileSteps(call, agent, scratch),
  );
}

export async function runTurn(input: TurnInput): Promise<Observed & { sentToModel: string }> {
  const { program, agent, model, scratch, hookSeconds, hookCount } = input;
  const steps = stepsOf(input);
  const outcomes = new Map<Step, boolean | undefined>();
  let current: Step | undefined;
  let finished = false;

  function moveOn(toolCall?: ToolCall) {
    if (current) outcomes.set(current, current.ran?.(requests));
    current = toolCall && steps.find((step) => step.toolCall === toolCall);
    current?.prepare?.();
    announceCall(
      scratch,
      current
        ? { call: steps.indexOf(current), standIn: current.standIn, command: current.call.subject }
        : {},
    );
  }
  const toolCalls = steps.flatMap(({ toolCall }) => toolCall ?? []);
  const { requests, unplayed } = model.script(toolCalls, (toolCall) => {
    finished ||= !toolCall;
    moveOn(toolCall);
  });

  // Some harnesses end the turn at a refusal, so the rest of the calls are made in another.
  const args = agent.turnArguments(PROMPT);
  let failure: string | undefined;
  let left: number;
  do {
    left = unplayed.length;
    const ran = await scratch.run(program, args, hookSeconds * hookCount);
    failure = complaint(program, args, { ...ran, failure: ran.failure ?? "ended early" });
    moveOn();
  } while (!finished && unplayed.length < left);

  return {
    calls: steps.map((step) => ({ ...step.call, ran: outcomes.get(step) })),
    runs: recordedRuns(scratch),
    reachedModel: unplayed.length < toolCalls.length,
    sentToModel: JSON.stringify(requests),
    ...{ finished, failure, hookSeconds },
  };
}
