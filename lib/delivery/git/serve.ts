import { AppError, isAppError } from "@/lib/core/errors";
import { FLUSH, onBand, RESULT_TYPE } from "@/lib/git/packets";
import { packOf } from "@/lib/git/write-pack";
import { anyRecalled } from "@/lib/services/distribution/gate/recalled";
import { bodyOf } from "../body";
import { dropIfBehind } from "../catalog";
import type { DeliveryRequest, Reply } from "../request";
import { negotiationFor, parseUploadRequest, refusalOf, type UploadRequest } from "./protocol";
import { partsOf, type Repository, recentRepository, refsAt, repositoryAt } from "./repositories";

const CHANGED = "The collection has changed, and only its current commit is served. Fetch again.";

export async function advertise({ catalog, params, query }: DeliveryRequest): Promise<Reply> {
  const { head, advertisement } = await refsAt(catalog, ...params);
  // An earlier commit cannot be built again, so it is named only while it can be fetched.
  if (!recentRepository(catalog, params, head)) dropIfBehind(catalog);
  if (new URLSearchParams(query).get("service") === "git-upload-pack") return { body: advertisement };
  const message = "This repository is read-only, and is served over git's smart HTTP protocol alone.";
  throw new AppError("forbidden", "git_fetch_only", message);
}

/** Gives a check that nothing in the repository is recalled. It asks the database only after a change. */
function recallCheck(request: DeliveryRequest, { bundleIds }: Repository, checkedAt?: number) {
  return async (): Promise<boolean> => {
    const { hub, caches, collection } = await request.recheck();
    const { clock } = caches.freshness;
    if (clock === checkedAt) return true;
    if (await anyRecalled(hub.db, collection, bundleIds)) return false;
    checkedAt = clock;
    return true;
  };
}

/** A clone can be slow, so it is checked before each piece. */
async function* packFor(
  { catalog }: DeliveryRequest,
  repository: Repository,
  mayGoOn: () => Promise<boolean>,
) {
  for await (const bytes of packOf(await partsOf(catalog, repository))) {
    if (!(await mayGoOn())) throw new AppError("conflict", "collection_changed", CHANGED);
    yield bytes;
  }
}

export async function* transfer(
  request: DeliveryRequest,
  pack: AsyncIterable<Buffer>,
  upload: UploadRequest,
  onFailure?: () => void,
): AsyncGenerator<Buffer> {
  yield negotiationFor(upload);
  try {
    for await (const bytes of pack) {
      yield* upload.sideBand ? onBand("data", bytes) : [bytes];
    }
    if (upload.sideBand) yield Buffer.from(FLUSH);
  } catch (err) {
    onFailure?.();
    if (!isAppError(err) || err.kind === "unavailable")
      request.catalog.hub.log.error({ err }, "a clone failed");
    // Without a band for errors, a broken connection is the only way to say that the pack is not whole.
    if (!upload.sideBand || !isAppError(err)) throw err;
    yield* onBand("error", Buffer.from(`${err.message}\n`));
  }
}

/** A commit that this replica does not know may come from one that has heard of a change first. */
async function findCommit(request: DeliveryRequest, head: string) {
  const known = recentRepository(request.catalog, request.params, head);
  if (known) return known;
  await request.catchUp();
  const latest = await repositoryAt(await request.recheck(), request.params);
  return latest.head === head ? latest : undefined;
}

export async function uploadPack(request: DeliveryRequest): Promise<Reply> {
  const { catalog, params } = request;
  const current = await repositoryAt(catalog, params);
  const upload = parseUploadRequest(request.payload);
  const [head = current.head] = upload.wants;
  const refusal = { body: bodyOf(refusalOf(CHANGED), RESULT_TYPE) };
  if (upload.wants.some((id) => id !== head)) return refusal;
  const repository = head === current.head ? current : await findCommit(request, head);
  if (!repository) return refusal;
  const mayGoOn = recallCheck(
    request,
    repository,
    head === current.head ? catalog.reading.heldAt : undefined,
  );
  if (!(await mayGoOn())) return refusal;
  if (!upload.done) return { body: bodyOf(negotiationFor(upload), RESULT_TYPE) };
  const { bundleIds, scope } = repository;
  let failed = false;
  const stream = transfer(request, packFor(request, repository, mayGoOn), upload, () => {
    failed = true;
  });
  return { type: RESULT_TYPE, stream, bundleIds, scope, hasFailed: () => failed };
}
