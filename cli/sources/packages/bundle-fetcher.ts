import { BlobCache, blobsIn } from "@/cli/cache/blob-cache";
import { openBundle } from "@/cli/cache/bundles";
import type { Hub } from "@/cli/hub/hub";
import { batches, withRef } from "@/cli/manifest/names";
import { labelOf, type Pin } from "@/cli/manifest/pins";
import { sha256 } from "@/cli/writes/disk";
import { formOf } from "@/cli/writes/install-root";
import { PACK_BUNDLES, REPORT_INSTALL } from "@/lib/api/calls/installs";
import { AppError } from "@/lib/core/errors";
import type { SyncRun } from "../source";

const PER_REQUEST = 400;

function notCached(pin: Pin): AppError {
  const message = `${labelOf(pin)} is not in the cache, and the hub is needed to get it. Nothing was written.`;
  return new AppError("unavailable", "not_cached", message);
}

function mismatch(what: string): AppError {
  const message = `What the hub sent for ${what} does not match its digest. Nothing was written.`;
  return new AppError("invalid", "digest_mismatch", `${message} If it happens again, tell the hub's admin.`);
}

/** Fills the cache with bundles from the hub. */
export class BundleFetcher {
  readonly cache: BlobCache;
  hasDownloaded = false;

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

  /** Only for the hub's counts, so a failure is no concern of the user's. */
  async reportInstalled(pins: readonly Pin[]): Promise<void> {
    for (const batch of batches(pins, PER_REQUEST)) {
      const body = { form: formOf(this.run.root), bundles: batch.map(withRef) };
      await this.hub?.()
        .download(REPORT_INSTALL, { body })
        .catch(() => {});
    }
  }

  /** Afterwards the cache holds the bundle of every pin. */
  async fetch(pins: readonly Pin[]): Promise<void> {
    const { err } = this.run.context;
    const needed = this.uncached(pins);
    if (!needed[0]) return;
    if (!this.hub) throw notCached(needed[0]);
    const hub = this.hub();
    for (const [index, batch] of batches(needed, PER_REQUEST).entries()) {
      err.progress("Downloading", index * PER_REQUEST, needed.length);
      const body = { form: formOf(this.run.root), bundles: batch.map(withRef), reportsInstall: true };
      const pack = await hub.download(PACK_BUNDLES, { body }).finally(() => err.progress("", 1, 1));
      const blobs = blobsIn(pack);
      for (const [hash, bytes] of blobs) if (sha256(bytes) !== hash) throw mismatch("a file");
      this.cache.putAll(blobs);
      this.hasDownloaded = true;
      const [missing] = this.uncached(batch);
      if (missing) throw mismatch(labelOf(missing));
    }
  }
}
