import { pMapIterable } from "p-map";
import { z } from "zod";
import { AppError } from "@/lib/core/errors";
import { inWords, isDeliverable } from "@/lib/core/publishing/version-states";
import { loadAcceptances } from "@/lib/services/packages/bundles/losses";
import type { Context } from "@/lib/services/platform/context";
import type { Hub } from "@/lib/services/platform/hub";
import { parseInput } from "@/lib/services/platform/input";
import { labelOf } from "@/lib/services/platform/labels";
import { countInstall } from "../pulls/installs";
import { batchOf, FormInput, VersionInput } from "./input";
import { storedBundles } from "./lookup";
import type { PackedListing } from "./recent";
import { recentParts } from "./recent";

const READ_AHEAD = 16;
/** Small blobs are sent together, since each chunk of a response has a cost of its own. */
const CHUNK_BYTES = 256 * 1024;

export const PackInput = z.object({
  form: FormInput,
  bundles: batchOf(
    VersionInput.extend({ target: z.string().max(64), digest: z.string().regex(/^sha256:[0-9a-f]{64}$/) }),
  ),
});

/**
 * Refuses unless each digest is, or once was, the stored rendering of a version that the caller may be given.
 * Gives the bundles' ids, by the collection that counts them.
 */
async function authorizePins(
  ctx: Context,
  { form, bundles: pins }: z.output<typeof PackInput>,
): Promise<Map<string, Set<string>>> {
  const { releaseOf, bundleOf } = await storedBundles(ctx, form, pins);
  const lossy = pins.flatMap((pin) => bundleOf(pin) ?? []).filter(({ losses }) => losses.length > 0);
  const unaccepted = await loadAcceptances(ctx.hub.db, [...new Set(lossy.map(({ versionId }) => versionId))]);

  const counted = new Map<string, Set<string>>();
  for (const pin of pins) {
    const [label, release] = [labelOf(pin, pin), releaseOf(pin)];
    if (!release)
      throw new AppError(
        "not_found",
        "not_found",
        `${label} does not exist, or you do not have access to it.`,
      );
    if (!isDeliverable(release.state)) {
      throw new AppError(
        "conflict",
        "not_approved",
        `${label} is ${inWords(release.state)}, so it is not delivered.`,
      );
    }
    const bundle = bundleOf(pin);
    if (!bundle) {
      const message = `This hub has no bundle of ${label} with the pinned digest. "skillcrib update" pins its own.`;
      throw new AppError("not_found", "unknown_bundle", message);
    }
    if (unaccepted(release.id, pin.target, bundle.losses).length > 0) {
      const message = `${label} loses a restriction in ${pin.target}, and no approver has accepted that.`;
      throw new AppError("conflict", "losses_not_accepted", message);
    }
    const { countedIn } = release;
    if (countedIn) counted.set(countedIn, (counted.get(countedIn) ?? new Set<string>()).add(bundle.id));
  }
  return counted;
}

async function* partsOf(hub: Hub, listings: readonly PackedListing[]): AsyncGenerator<Buffer> {
  const recent = recentParts(hub);
  const held = listings.map(({ packed }) => packed);
  const unread: string[] = [];
  for (const sha256 of new Set(listings.flatMap(({ hashes }) => hashes))) {
    const packed = recent.heldFile(sha256);
    if (packed) held.push(packed);
    else unread.push(sha256);
  }
  yield* held;
  yield* pMapIterable(unread, (sha256) => recent.readFile(sha256), { concurrency: READ_AHEAD });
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

/** The listings and files of pinned bundles as one stream, each blob once. */
export async function packBundles(ctx: Context, raw: unknown): Promise<AsyncGenerator<Uint8Array>> {
  const input = parseInput(PackInput, raw);
  const counted = await authorizePins(ctx, input);
  const listings = await recentParts(ctx.hub).listingsOf(new Set(input.bundles.map((pin) => pin.digest)));
  for (const [collectionId, ids] of counted) countInstall(ctx, collectionId, { bundleIds: [...ids] });
  return inChunks(partsOf(ctx.hub, listings));
}
