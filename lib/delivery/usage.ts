import { tallyInstalls } from "@/lib/services/distribution/pulls/installs";
import { saveUsage } from "@/lib/services/distribution/pulls/save";
import { Tally, type Usage } from "@/lib/services/distribution/pulls/tally";
import type { Hub } from "@/lib/services/platform/hub";

const SAVE_EVERY_MS = 2000;
/** While the database refuses them, this many records wait. The oldest go first. */
const MAX_UNSAVED = 50_000;

/** Writes the tally to the database in batches. */
export class UsageLog {
  readonly tally = new Tally();
  #unsaved: Usage[] = [];
  #saving?: Promise<void>;
  readonly #timer = setInterval(() => this.#save(), SAVE_EVERY_MS).unref();
  readonly #closing = new AbortController();

  constructor(private readonly hub: Hub) {
    tallyInstalls(hub, this.tally, this.#closing.signal);
  }

  async close(): Promise<void> {
    clearInterval(this.#timer);
    this.#closing.abort();
    await this.#saving;
    await this.#save();
  }

  #save(): Promise<void> {
    this.#saving ??= this.#saveBatch().finally(() => {
      this.#saving = undefined;
    });
    return this.#saving;
  }

  async #saveBatch(): Promise<void> {
    const batch = [...this.#unsaved, ...this.tally.take()];
    this.#unsaved = [];
    if (batch.length === 0) return;
    try {
      await saveUsage(this.hub, batch);
    } catch (err) {
      this.#unsaved = batch.slice(-MAX_UNSAVED);
      this.hub.log.warn({ err, dropped: batch.length - this.#unsaved.length }, "pulls could not be saved");
    }
  }
}
