import { AsyncLocalStorage } from "node:async_hooks";
import { format, stripVTControlCharacters } from "node:util";
import pino, { type DestinationStream, type Logger } from "pino";
import { redact } from "./redact";

/**
 * The id of the request that the app is serving. Whatever is logged meanwhile carries it. Delivery must not set it:
 * the first use in a thread slows down every promise there.
 */
export const currentRequestId = new AsyncLocalStorage<string>();

const MAX_BUFFERED_BYTES = 16 * 1024 * 1024;

/** JSON lines on stderr. A person at a terminal gets only warnings and errors unless they ask for more. */
export function createLog(level: string | undefined, destination: DestinationStream = stderr()): Logger {
  return pino(
    {
      level: level ?? (process.stderr.isTTY ? "warn" : "info"),
      base: undefined,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      serializers: { err: (described: unknown) => described },
      mixin: () => ({ requestId: currentRequestId.getStore() }),
      hooks: {
        logMethod([first, ...rest], write) {
          const fields = first instanceof Error ? { err: first } : first;
          const redacted = [fields, ...rest].map((argument) => redact(argument));
          write.apply(this, redacted as Parameters<typeof write>);
        },
      },
    },
    destination,
  );
}

let toStderr: DestinationStream | undefined;

/** Buffered, so that a slow reader of the log never stalls a request. */
export function stderr(): DestinationStream {
  toStderr ??= pino.destination({ fd: 2, sync: false, maxLength: MAX_BUFFERED_BYTES });
  return toStderr;
}

/** Next and next-auth print to the console, errors with their query values included. */
export function sendConsoleTo(log: Logger): void {
  const levels = { debug: "debug", log: "info", info: "info", warn: "warn", error: "error" } as const;
  for (const method of Object.keys(levels) as (keyof typeof levels)[]) {
    console[method] = (...args: unknown[]) => {
      const err = args.find((argument) => argument instanceof Error);
      const words = args.map((argument) => (argument instanceof Error ? argument.name : redact(argument)));
      log[levels[method]]({ err }, stripVTControlCharacters(format(...words)).trim());
    };
  }
}
