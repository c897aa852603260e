import { cookies } from "next/headers";
import { HARNESS_COOKIE } from "@/app/_components/remember";
import { leadingHarnesses } from "@/lib/harnesses/serve/routes";
import type { DeliveredCollection } from "@/lib/services/distribution/collections/describe";
import type { CollectionSummary } from "@/lib/services/distribution/collections/record";
import { findCollection } from "@/lib/services/distribution/find-collection";
import { clientPackageUrl } from "@/lib/services/distribution/installs/client-package";
import { teamAt } from "@/lib/services/identity/find-team";
import type { Context } from "@/lib/services/platform/context";
import { harnessesUsedBy } from "@/lib/services/platform/used-harnesses";
import { setupOptionsBeforeKey, setupOptionsOf } from "./setup-options";

export async function rememberedHarness(): Promise<string | undefined> {
  return (await cookies()).get(HARNESS_COOKIE)?.value;
}

const countsUses = async ({ hub }: Context, { team }: { team: string }) =>
  (await teamAt(hub.db, team))?.countUses;

/** Gives a function that puts a key into each harness's ways to connect. */
export async function readSetups(ctx: Context, collection: DeliveredCollection) {
  const clientUrl = await clientPackageUrl(ctx);
  const countUses = await countsUses(ctx, collection);
  return (key: string) => setupOptionsOf(collection, { hubUrl: ctx.url, clientUrl, key, countUses });
}

/** What can be said about connecting before there is a key. A description also tells what is withheld. */
export async function readConnecting(ctx: Context, known: CollectionSummary | DeliveredCollection) {
  const { teamId } = await findCollection(ctx.hub.db, ctx.actor, known, "collection.read");
  const leading = leadingHarnesses(await harnessesUsedBy(ctx.hub.db, teamId));
  const collection = { entries: [], targets: [], harnesses: leading, ...known };
  const harnesses = setupOptionsBeforeKey(collection, {
    hubUrl: ctx.url,
    clientUrl: await clientPackageUrl(ctx),
    countUses: await countsUses(ctx, known),
  });
  return {
    collection,
    harnesses,
    hubUrl: ctx.url,
    remembered: await rememberedHarness(),
    shownAt: new Date().toISOString(),
  };
}
