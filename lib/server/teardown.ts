import type { Logger } from "pino";

/** The steps that undo a start, run in the reverse of the order in which they were added. */
export class Teardown {
  private readonly steps: (() => unknown)[] = [];

  constructor(private readonly log: Logger) {}

  add(step: () => unknown): void {
    this.steps.push(step);
  }

  /** A step that fails does not keep the others from running. */
  async run(): Promise<void> {
    for (const step of this.steps.splice(0).reverse()) {
      try {
        await step();
      } catch (err) {
        this.log.error({ err }, "a part of the hub did not stop cleanly");
      }
    }
  }
}

/** Runs `work`, and then the steps that it added, however it ended. */
export async function withTeardown<T>(log: Logger, work: (teardown: Teardown) => Promise<T>): Promise<T> {
  const teardown = new Teardown(log);
  try {
    return await work(teardown);
  } finally {
    await teardown.run();
  }
}
