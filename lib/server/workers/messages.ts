import { parentPort } from "node:worker_threads";
import { AppError, isAppError } from "@/lib/core/errors";

export interface TaskRequest {
  readonly name: string;
  readonly input: unknown;
}

/** Cloning keeps only an error's message and stack, so an AppError travels as its fields. */
export type TaskReply =
  | { readonly result: unknown }
  | { readonly refusal: Pick<AppError, "kind" | "code" | "message" | "details"> }
  | { readonly fault: unknown };

type TaskTable = Readonly<Record<string, (input: never) => Promise<unknown>>>;

/** Smaller buffers may be shared, as Node's own pool is. */
const LARGE_BYTES = 64 * 1024;

/** These are handed over, not copied: copying an upload would stall the serving loop, and double its memory. */
function largeBuffersIn(value: unknown, found = new Set<ArrayBuffer>()): Set<ArrayBuffer> {
  if (ArrayBuffer.isView(value)) {
    if (value.byteLength >= LARGE_BYTES && value.buffer instanceof ArrayBuffer) found.add(value.buffer);
  } else if (typeof value === "object" && value !== null) {
    for (const part of Object.values(value)) largeBuffersIn(part, found);
  }
  return found;
}

/** Runs in a worker thread, and answers each request of the pool. A task must not keep the bytes that it returns. */
export function answerTasks(tasks: TaskTable): void {
  const port = parentPort;
  if (!port) throw new Error("Tasks run in a worker thread.");
  port.on("message", async ({ name, input }: TaskRequest) => {
    try {
      const task = tasks[name];
      if (!task) throw new Error(`There is no task named ${name}.`);
      const result = await task(input as never);
      port.postMessage({ result } satisfies TaskReply, [...largeBuffersIn(result)]);
    } catch (error) {
      port.postMessage(replyToError(error));
    }
  });
}

function replyToError(error: unknown): TaskReply {
  if (!isAppError(error)) return { fault: error };
  const { kind, code, message, details } = error;
  return { refusal: { kind, code, message, details } };
}

export function resultOf(reply: TaskReply): unknown {
  if ("result" in reply) return reply.result;
  if ("fault" in reply) throw reply.fault;
  const { kind, code, message, details } = reply.refusal;
  throw new AppError(kind, code, message, details);
}
