import { BlobCache, blobsIn } from "@/cli/cache/blob-cache";
import { openBundle } from "@/cli/cache/bundles";
import { requestsSent } from "@/cli/hub/http";
import type { Hub } from "@/cli/hub/hub";
import { batches, withRef } from "@/cli/manifest/names";
import { labelOf, type Pin } from "@/cli/manifest/pins";
import { sha256Once } from "@/cli/writes/disk";
import { AppError } from "@/lib/core/errors";
import { groupBy } from "@/lib/core/lists";
import { formOf } from "../placement";
import type { SyncRun } from "../source";

/** The first request is the smaller, since nothing can be written until it has been answered. */
const IN_FIRST_REQUEST = 400;
const PER_REQUEST = 1000;

function notCached(pin: Pin): AppError {
  const message = `${labelOf(pin)} is not in the cache, and the hub is needed to get it. Nothing was written.`;
  return new AppError("unavailable", "not_cached", message);
}

function mismatch(what: string): AppError {
  const message = `What the hub sent for ${what} does not match its digest. Nothing was written.`;
  return new AppError("invalid", "digest_mismatch", `${message} If it happens again, tell the hub's admin.`);
}

/** Where a run's bundles come from: the cache, which the hub fills. */
export class Supply {
  readonly cache: BlobCache;

  /** Without `hub`, only the cache is used. */
  constructor(
    private readonly run: SyncRun,
    readonly hub: (() => Hub) | undefined,
  ) {
    this.cache = new BlobCache(run.context);
  }

  uncached(pins: readonly Pin[]): Pin[] {
    return pins.filter((pin) => !openBundle(this.cache, pin));
  }

  /** Hands over each package's pins in turn, as soon as the cache holds their bundles. */
  async fetch(pins: readonly Pin[], take?: (ofOne: readonly Pin[]) => void): Promise<void> {
    let arrivals: AsyncGenerator<void> | undefined;
    for (const ofOne of groupBy(pins, ({ id }) => id).values()) {
      for (let missing = this.uncached(ofOne)[0]; missing; missing = this.uncached(ofOne)[0]) {
        if (!this.hub) throw notCached(missing);
        arrivals ??= this.download(this.hub(), this.uncached(pins));
        await arrivals.next();
      }
      take?.(ofOne);
    }
    // Finishes any request that is left, since the hub must still allow and count its pins.
    for await (const _ of arrivals ?? []);
  }

  /** Pauses after each request's bundles are in the cache, with the next request under way. */
  private async *download(hub: Hub, pins: readonly Pin[]): AsyncGenerator<void> {
    const { err } = this.run.context;
    const form = formOf(this.run.place);
    const ask = (batch: readonly Pin[]) =>
      hub.download("installs/bundles", { json: { form, bundles: batch.map(withRef) } });
    const all = [pins.slice(0, IN_FIRST_REQUEST), ...batches(pins.slice(IN_FIRST_REQUEST), PER_REQUEST)];
    let next: Promise<Buffer> | undefined;
    let done = 0;
    for (const [index, batch] of all.entries()) {
      err.progress("Downloading", done, pins.length);
      const pack = await (next ?? ask(batch)).finally(() => err.progress("", 1, 1));
      const following = all[index + 1];
      next = following && ask(following);
      next?.catch(() => {});
      await requestsSent();
      this.unpack(pack);
      const [missing] = this.uncached(batch);
      if (missing) throw mismatch(labelOf(missing));
      done += batch.length;
      yield;
    }
  }

  private unpack(pack: Buffer): void {
    const blobs = blobsIn(pack);
    blobs.forEach((bytes, hash) => {
      if (sha256Once(bytes) !== hash) throw mismatch("a file");
    });
    this.cache.putPack(pack, blobs);
  }
}
