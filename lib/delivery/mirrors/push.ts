// Brings a mirror's branch to what the collection's own marketplace holds.

import { and, eq, sql } from "drizzle-orm";
import { type MirroredCommit, mirrors } from "@/db/schema/mirrors";
import { AppError, isAppError } from "@/lib/core/errors";
import { LIMITS } from "@/lib/core/limits";
import { own } from "@/lib/core/text/data-formats";
import { commitOf, treeOf } from "@/lib/git/trees";
import { packObjects, packOf, partInMemory } from "@/lib/git/write-pack";
import { marketplaceFor } from "@/lib/harnesses/serve/serving";
import { anyRecalled } from "@/lib/services/distribution/gate/recalled";
import { integrationOfMirror, type Mirror } from "@/lib/services/distribution/mirrors/find";
import { EVERYTHING, readChanges } from "@/lib/services/platform/events/change-log";
import { credentialOf } from "@/lib/services/platform/git/credentials";
import { branchTip, push } from "@/lib/services/platform/git/push";
import { Transport } from "@/lib/services/platform/git/transport";
import { inSeconds } from "@/lib/services/platform/job-queue";
import { causeOf, reportIntegration } from "@/lib/services/platform/outbound/health";
import { outboundOf, withDeadline } from "@/lib/services/platform/outbound/request";
import { type Catalog, catalogWithId, type DeliveryParts } from "../catalog";
import { marketplaceTree } from "../git/repositories";
import { bundleIdsOf, headingOf, pluginsOf } from "../plugins/listing";
import { commitMessage } from "./message";

const [FIRST_RETRY_SECONDS, LONGEST_RETRY_SECONDS] = [5, 300];

async function contentsOf(catalog: Catalog, target: string) {
  const marketplace = marketplaceFor(target);
  if (!marketplace) throw new Error(`${target} has no marketplace.`);
  const served = [...(await pluginsOf(catalog, target)).values()];
  const { root, treeIds } = await marketplaceTree(catalog, marketplace, served);
  const plugins: MirroredCommit["plugins"] = Object.fromEntries(
    served.map(({ name, deliverable }, index) => [
      name,
      {
        treeId: treeIds[index] ?? "",
        versionId: deliverable?.version.id,
        version: deliverable?.version.version,
      },
    ]),
  );
  return { served, root, plugins };
}

/** Gives the commit that the branch stands at afterwards. */
async function pushTo(
  transport: Transport,
  catalog: Catalog,
  mirror: Mirror,
  { served, root, plugins }: Awaited<ReturnType<typeof contentsOf>>,
): Promise<MirroredCommit> {
  const { hub, collection } = catalog;
  const { branch, overwrites, replacesHistory } = mirror;
  const tip = await branchTip(transport, branch);
  const ours = [mirror.sent, mirror.pushed].find((commit) => commit && commit.id === tip);
  if (tip && !ours && !overwrites) {
    const message = `The branch ${branch} has commits that this mirror did not push. Choose an empty branch, or let the hub overwrite its files.`;
    throw new AppError("conflict", "branch_not_ours", message);
  }
  if (ours?.treeId === root.id && !replacesHistory) return { ...ours, plugins };

  const there = (!replacesHistory && ours?.plugins) || {};
  const message = commitMessage(headingOf(catalog).name, there, plugins);
  const commit = commitOf(root.id, { message, parent: replacesHistory ? undefined : tip, at: new Date() });
  const parts = [partInMemory(await packObjects([commit, ...root.objects]))];
  for (const { name, content } of served) {
    if (own(there, name)?.treeId !== plugins[name]?.treeId)
      parts.push(partInMemory(await packObjects(treeOf(await content.files()).objects)));
  }
  if (await anyRecalled(hub.db, collection, bundleIdsOf(served)))
    throw new AppError(
      "unavailable",
      "collection_changed",
      "A version was recalled just before the push, which is made again without it.",
    );
  const sent = { id: commit.id, treeId: root.id, plugins };
  await hub.db
    .update(mirrors)
    .set({ sent, pushed: ours ?? undefined })
    .where(eq(mirrors.id, mirror.id));
  await push(transport, { branch, from: tip, to: commit.id }, packOf(parts));
  return sent;
}

async function attempt(catalog: Catalog, mirror: Mirror, shutdown: AbortSignal): Promise<MirroredCommit> {
  const { hub } = catalog;
  const contents = await contentsOf(catalog, mirror.target);
  // Most changes in the log leave this marketplace as it is.
  if (!mirror.dueAt && mirror.pushed?.treeId === contents.root.id)
    return { ...mirror.pushed, plugins: contents.plugins };
  const { host } = new URL(mirror.url);
  const seconds = hub.config.limits.fetchSeconds;
  const overdue = `Pushing to ${host} took more than ${seconds} seconds (${LIMITS.fetchSeconds.setting}).`;
  const credential = await credentialOf(hub, mirror);
  return withDeadline(shutdown, { seconds, overdue }, (signal) =>
    pushTo(
      new Transport(outboundOf(hub.config, signal), mirror.url, credential, "git-receive-pack"),
      catalog,
      mirror,
      contents,
    ),
  );
}

/** A failure is shown on the mirror and tried again, later each time and without end. */
export async function pushMirror(
  parts: DeliveryParts,
  mirrorId: string,
  shutdown: AbortSignal,
): Promise<void> {
  const { hub, caches } = parts;
  const [mirror] = await hub.db.select().from(mirrors).where(eq(mirrors.id, mirrorId));
  if (!mirror) return;
  const { count: change } = await readChanges(hub);
  caches.freshness.note([EVERYTHING]);
  const catalog = await catalogWithId(parts, mirror.collectionId);
  const unchanged = and(eq(mirrors.id, mirror.id), eq(mirrors.revision, mirror.revision));
  const path = `/collections/${catalog.collection.team}/${catalog.collection.name}/mirrors`;
  try {
    const pushed = await attempt(catalog, mirror, shutdown);
    const pushedAt = pushed.id === mirror.pushed?.id ? undefined : sql`now()`;
    await hub.db
      .update(mirrors)
      .set({ pushed, pushedAt, sent: null, change })
      .where(eq(mirrors.id, mirror.id));
    await hub.db
      .update(mirrors)
      .set({ overwrites: false, replacesHistory: false, dueAt: null, failures: 0, error: null })
      .where(unchanged);
    await reportIntegration(hub, integrationOfMirror(mirror), { ok: true, path });
  } catch (cause) {
    if (shutdown.aborted) throw cause;
    const error = isAppError(cause)
      ? { code: cause.code, message: cause.message }
      : {
          code: "host_unreachable",
          message: `Pushing to ${new URL(mirror.url).host} failed: ${causeOf(cause)}`,
        };
    const dueAt = inSeconds(Math.min(FIRST_RETRY_SECONDS * 2 ** mirror.failures, LONGEST_RETRY_SECONDS));
    const noted = await hub.db
      .update(mirrors)
      .set({ error, dueAt, failures: mirror.failures + 1 })
      .where(unchanged);
    if (noted.count > 0)
      await reportIntegration(hub, integrationOfMirror(mirror), { ok: false, cause: error.message, path });
  }
}
