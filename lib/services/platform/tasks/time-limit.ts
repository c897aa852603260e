import { Script } from "node:vm";

const CALL = new Script("work()");

/** Interrupts work that takes too long, and then gives null. Unlike ending the thread, it keeps what is loaded. */
export function withinTime<T>(milliseconds: number, work: () => T): T | null {
  try {
    return CALL.runInNewContext({ work }, { timeout: milliseconds });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ERR_SCRIPT_EXECUTION_TIMEOUT") return null;
    throw error;
  }
}
