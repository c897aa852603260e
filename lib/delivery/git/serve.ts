import { AppError, isAppError } from "@/lib/core/errors";
import { FLUSH, onBand, RESULT_TYPE } from "@/lib/git/packets";
import { type PackPart, packOf } from "@/lib/git/write-pack";
import { bodyOf } from "../body";
import type { Reply, Visit } from "../request";
import { negotiationFor, parseUploadRequest, refusalOf, type UploadRequest } from "./protocol";
import { type Repository, repositoryAt } from "./repositories";
import { packedOf } from "./trees";

const CHANGED = "The collection has changed, and only its current commit is served. Fetch again.";

export async function advertise({ catalog, params, query }: Visit): Promise<Reply> {
  const { advertisement } = await repositoryAt(catalog, params);
  if (new URLSearchParams(query).get("service") === "git-upload-pack") return { body: advertisement };
  const message = "This repository is read-only, and is served over git's smart HTTP protocol alone.";
  throw new AppError("forbidden", "git_fetch_only", message);
}

/** A clone can be slow, so before each part it checks that a recall has not overtaken it. */
async function* partsOf(visit: Visit, repository: Repository): AsyncGenerator<PackPart> {
  yield repository.top;
  for (const piece of repository.pieces) {
    const part = await packedOf(visit.catalog, piece);
    const { head } = await repositoryAt(await visit.recheck(), visit.params);
    if (head !== repository.head) throw new AppError("conflict", "collection_changed", CHANGED);
    yield part;
  }
}

async function* transfer(
  visit: Visit,
  repository: Repository,
  upload: UploadRequest,
): AsyncGenerator<Buffer> {
  yield negotiationFor(upload);
  try {
    for await (const bytes of packOf(repository.objectCount, partsOf(visit, repository))) {
      yield* upload.sideBand ? onBand("data", bytes) : [bytes];
    }
    if (upload.sideBand) yield Buffer.from(FLUSH);
  } catch (err) {
    if (!isAppError(err) || err.kind === "unavailable")
      visit.catalog.hub.log.error({ err }, "a clone failed");
    // Without a band for errors, a broken connection is the only way to say that the pack is not whole.
    if (!upload.sideBand || !isAppError(err)) throw err;
    yield* onBand("error", Buffer.from(`${err.message}\n`));
  }
}

export async function uploadPack(visit: Visit): Promise<Reply> {
  const repository = await repositoryAt(visit.catalog, visit.params);
  const upload = parseUploadRequest(visit.payload);
  if (upload.wants.some((id) => id !== repository.head))
    return { body: bodyOf(refusalOf(CHANGED), RESULT_TYPE) };
  if (!upload.done) return { body: bodyOf(negotiationFor(upload), RESULT_TYPE) };
  const { bundleIds, scope } = repository;
  return { type: RESULT_TYPE, stream: transfer(visit, repository, upload), bundleIds, scope };
}
