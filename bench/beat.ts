import { type Agent, type OutgoingHttpHeaders, request } from "node:http";
import { buffer } from "node:stream/consumers";

const ANSWER_LIMIT_MS = 120_000;

/**
 * Starts `task` so many times a second until `until` ends, whether or not earlier ones have finished, so that a stall
 * counts for all who would wait. It waits for them all, and then throws the first error.
 */
export async function onBeat<T>(
  perSecond: number,
  until: Promise<unknown>,
  task: (number: number) => Promise<T>,
): Promise<T[]> {
  const began = performance.now();
  const started: Promise<T>[] = [];
  // Timers run late, so each tick starts all that are due.
  const beat = setInterval(() => {
    while (started.length < Math.floor(((performance.now() - began) / 1000) * perSecond + 0.5)) {
      const running = task(started.length);
      running.catch(() => {});
      started.push(running);
    }
  }, 1);
  await until.finally(() => clearInterval(beat));
  await Promise.allSettled(started);
  return Promise.all(started);
}

interface Asking {
  readonly agent: Agent;
  readonly headers?: OutgoingHttpHeaders;
  /** With a body, the request is a POST. */
  readonly body?: string;
}

/** The answer's bytes as they were sent. It costs far less than `fetch`, and so takes less from the hub's cores. */
export function ask(url: string, { agent, headers, body }: Asking): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    const options = { agent, headers, method: body ? "POST" : "GET", timeout: ANSWER_LIMIT_MS };
    const sent = request(url, options, (answer) => {
      if (Number(answer.statusCode) < 300) return resolve(buffer(answer));
      answer.resume();
      reject(new Error(`The hub answered ${answer.statusCode}`));
    });
    sent.on("timeout", () => sent.destroy(new Error("The hub did not answer")));
    sent.on("error", reject).end(body);
  });
}
