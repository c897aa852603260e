// What pages show of a package's text. A worker thread works it out, once for each text.

import { createHash } from "node:crypto";
import type { Hub } from "../platform/hub";
import type { Tasks } from "../platform/tasks";
import type { CodePiece, Token } from "../platform/tasks/highlight";

/** How long a thread may work on one text. */
const WORK_MS = 3000;
/** How long a page waits, which includes the wait for a thread. The work goes on, for the next view. */
const DEADLINE_MS = 4000;
/** The machine may only have been busy. */
const RETRY_SECONDS = 300;

type TextTask = "parseMarkdown" | "highlight" | "diffLines";

async function runOnce<Name extends TextTask>(
  hub: Hub,
  name: Name,
  input: Parameters<Tasks[Name]>[0],
): Promise<Awaited<ReturnType<Tasks[Name]>>> {
  const hash = createHash("sha256").update(JSON.stringify(input)).digest("hex");
  // As JSON it takes a fraction of the memory, and its size is known.
  const json = await hub.cache.get(`${name} ${hash}`, async () => {
    const result = await hub.runTask(name, input);
    const value = JSON.stringify(result);
    return { value, bytes: 2 * value.length, keptSeconds: result === null ? RETRY_SECONDS : undefined };
  });
  return JSON.parse(json);
}

/** Null if the work is late or fails, so that the page can show the text plainly. */
export function byDeadline<T>(hub: Hub, work: Promise<T>): Promise<T | null> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, DEADLINE_MS, null);
    work
      .then(resolve, (error) => {
        hub.log.warn({ err: error }, "A text could not be prepared for a page");
        resolve(null);
      })
      .finally(() => clearTimeout(timer));
  });
}

/** The sanitised tree, or null for text that takes too long or is nested too deeply. */
export function parsedMarkdown(hub: Hub, text: string) {
  return byDeadline(hub, runOnce(hub, "parseMarkdown", { text, limitMs: WORK_MS }));
}

/** Each piece's lines as tokens. When `late`, they have no colours. */
export async function highlighted(hub: Hub, pieces: readonly CodePiece[]) {
  const coloured =
    pieces.length > 0 ? await byDeadline(hub, runOnce(hub, "highlight", { pieces, limitMs: WORK_MS })) : [];
  const lines = pieces.map(
    ({ text }, index): Token[][] => coloured?.[index] ?? text.split("\n").map((content) => [{ content }]),
  );
  return { lines, late: coloured === null };
}

export function diffOf(hub: Hub, before: string, after: string, context: number) {
  return runOnce(hub, "diffLines", { before, after, context });
}
