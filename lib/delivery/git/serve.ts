import { AppError, isAppError } from "@/lib/core/errors";
import { FLUSH, onBand, RESULT_TYPE } from "@/lib/git/packets";
import { type PackPart, packOf } from "@/lib/git/write-pack";
import { bodyOf } from "../body";
import type { DeliveryRequest, Reply } from "../request";
import { negotiationFor, parseUploadRequest, refusalOf, type UploadRequest } from "./protocol";
import { type Repository, repositoryAt } from "./repositories";
import { packedOf } from "./trees";

const CHANGED = "The collection has changed, and only its current commit is served. Fetch again.";

export async function advertise({ catalog, params, query }: DeliveryRequest): Promise<Reply> {
  const { advertisement } = await repositoryAt(catalog, params);
  if (new URLSearchParams(query).get("service") === "git-upload-pack") return { body: advertisement };
  const message = "This repository is read-only, and is served over git's smart HTTP protocol alone.";
  throw new AppError("forbidden", "git_fetch_only", message);
}

/** A clone can be slow, so before each part it checks that nothing was recalled meanwhile. */
async function* partsOf(request: DeliveryRequest, repository: Repository): AsyncGenerator<PackPart> {
  yield repository.top;
  for (const content of repository.contents) {
    const part = await packedOf(request.catalog, content);
    const { head } = await repositoryAt(await request.recheck(), request.params);
    if (head !== repository.head) throw new AppError("conflict", "collection_changed", CHANGED);
    yield part;
  }
}

async function* transfer(
  request: DeliveryRequest,
  repository: Repository,
  upload: UploadRequest,
): AsyncGenerator<Buffer> {
  yield negotiationFor(upload);
  try {
    for await (const bytes of packOf(repository.objectCount, partsOf(request, repository))) {
      yield* upload.sideBand ? onBand("data", bytes) : [bytes];
    }
    if (upload.sideBand) yield Buffer.from(FLUSH);
  } catch (err) {
    if (!isAppError(err) || err.kind === "unavailable")
      request.catalog.hub.log.error({ err }, "a clone failed");
    // Without a band for errors, a broken connection is the only way to say that the pack is not whole.
    if (!upload.sideBand || !isAppError(err)) throw err;
    yield* onBand("error", Buffer.from(`${err.message}\n`));
  }
}

export async function uploadPack(request: DeliveryRequest): Promise<Reply> {
  const repository = await repositoryAt(request.catalog, request.params);
  const upload = parseUploadRequest(request.payload);
  if (upload.wants.some((id) => id !== repository.head))
    return { body: bodyOf(refusalOf(CHANGED), RESULT_TYPE) };
  if (!upload.done) return { body: bodyOf(negotiationFor(upload), RESULT_TYPE) };
  const { bundleIds, scope } = repository;
  return { type: RESULT_TYPE, stream: transfer(request, repository, upload), bundleIds, scope };
}
