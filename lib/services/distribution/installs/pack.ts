import { pMapIterable } from "p-map";
import type { z } from "zod";
import { PACK_BUNDLES, type PackInput, REPORT_INSTALL } from "@/lib/api/calls/installs";
import { AppError } from "@/lib/core/errors";
import { groupBy } from "@/lib/core/lists";
import type { Context } from "@/lib/services/platform/context";
import type { Hub } from "@/lib/services/platform/hub";
import { parseInput } from "@/lib/services/platform/input";
import { labelOf } from "@/lib/services/platform/labels";
import { MAX_IN_MEMORY } from "@/lib/services/platform/large-answers";
import { gateExactly } from "../gate";
import { countInstall } from "../pulls/installs";
import { releasesSeen } from "./lookup";
import {
  cachedFile,
  type PackedFile,
  type PackedListing,
  packedListings,
  readSmallFile,
  streamLargeFile,
} from "./pack-parts";

const READ_AHEAD = 16;
/** Small blobs are sent together, since each chunk of a response has a cost of its own. */
const CHUNK_BYTES = 256 * 1024;

/** Refuses unless the caller may see each pinned version, and the gate passes its bundle. */
async function pinnedBundles(ctx: Context, { form, bundles: pins }: z.output<typeof PackInput>) {
  const releaseOf = await releasesSeen(ctx, pins);
  const requests = pins.map((pin) => {
    const version = releaseOf(pin);
    if (version) return { pkg: pin, version, target: pin.target, pinnedBundle: pin.digest };
    const message = `${labelOf(pin, pin)} does not exist, or you do not have access to it.`;
    throw new AppError("not_found", "not_found", message);
  });
  return gateExactly(ctx.hub, requests, form);
}

async function* partsOf(hub: Hub, listings: readonly PackedListing[]): AsyncGenerator<Buffer> {
  const files = new Map(listings.flatMap(({ files }) => files).map((file) => [file.sha256, file]));
  const small: PackedFile[] = [];
  const large: PackedFile[] = [];
  yield* listings.map(({ packed }) => packed);
  for (const file of files.values()) {
    const packed = cachedFile(hub, file);
    if (packed) yield packed;
    else (file.size > MAX_IN_MEMORY ? large : small).push(file);
  }
  yield* pMapIterable(small, (file) => readSmallFile(hub, file), { concurrency: READ_AHEAD });
  for (const file of large) yield* streamLargeFile(hub, file);
}

async function* inChunks(parts: AsyncIterable<Buffer>): AsyncGenerator<Uint8Array> {
  let chunk: Buffer[] = [];
  let size = 0;
  for await (const part of parts) {
    chunk.push(part);
    size += part.length;
    if (size < CHUNK_BYTES) continue;
    yield Buffer.concat(chunk);
    [chunk, size] = [[], 0];
  }
  yield Buffer.concat(chunk);
}

function count(ctx: Context, pinned: Awaited<ReturnType<typeof pinnedBundles>>, isUnfinished = false): void {
  for (const [collectionId, counted] of groupBy(pinned, ({ version }) => version.countedIn)) {
    const bundleIds = [...new Set(counted.map(({ bundle }) => bundle.id))];
    if (collectionId) countInstall(ctx, collectionId, { bundleIds, isUnfinished });
  }
}

export async function reportInstall(ctx: Context, raw: unknown): Promise<void> {
  count(ctx, await pinnedBundles(ctx, parseInput(REPORT_INSTALL.body, raw)));
}

/** The listings and files of pinned bundles as one stream, each blob once. */
export async function packBundles(ctx: Context, raw: unknown): Promise<AsyncGenerator<Uint8Array>> {
  const input = parseInput(PACK_BUNDLES.body, raw);
  const pinned = await pinnedBundles(ctx, input);
  const listings = await packedListings(
    ctx.hub,
    pinned.map(({ bundle }) => bundle),
  );
  count(ctx, pinned, input.reportsInstall);
  return inChunks(partsOf(ctx.hub, listings));
}
