import { and, eq, inArray, ne } from "drizzle-orm";
import type { Transaction } from "@/db/client";
import { teams } from "@/db/schema/accounts";
import { sources } from "@/db/schema/sources";
import { ADD_SOURCE, CHANGE_SOURCE } from "@/lib/api/calls/sources";
import type { Account } from "@/lib/core/access/permissions";
import { AppError } from "@/lib/core/errors";
import { findTeam } from "@/lib/services/identity/find-team";
import { authorizedAccount } from "@/lib/services/platform/authorize";
import { makersOf } from "@/lib/services/platform/authorship";
import type { Context } from "@/lib/services/platform/context";
import { inTransaction } from "@/lib/services/platform/events/transaction";
import { credentialIn, sealCredential } from "@/lib/services/platform/git/credentials";
import { parseInput } from "@/lib/services/platform/input";
import { checkHost } from "@/lib/services/platform/outbound/allowed-hosts";
import { forgetIntegration } from "@/lib/services/platform/outbound/health";
import { labelOfSource, type SourceLocation } from "./address";
import { getSource, integrationOfSource, lockOwnSource, type SourceRef } from "./find";
import { choicesAfter } from "./following";
import { makeDue } from "./schedule";
import { checkedKeys, forgetUpstreamApprovals } from "./upstream";

const DEFAULT_POLL_SECONDS = 300;

/** Holds the team's row, so that two requests cannot both find the place free. */
async function checkFree(
  tx: Transaction,
  teamId: string,
  { url, ref, path }: SourceLocation,
  except?: string,
) {
  await tx.select().from(teams).where(eq(teams.id, teamId)).for("no key update");
  const bare = url.replace(/\.git$/, "");
  const sameLocation = and(
    inArray(sources.url, [bare, `${bare}.git`]),
    eq(sources.ref, ref),
    eq(sources.path, path),
  );
  const [other] = await tx
    .select({ id: sources.id })
    .from(sources)
    .where(and(eq(sources.teamId, teamId), sameLocation, except ? ne(sources.id, except) : undefined));
  if (!other) return;
  const message = "The team already has a source with this address, branch and folder.";
  throw new AppError("conflict", "source_exists", message, { field: "url", id: other.id });
}

/** Everyone who has had a say in what the source fetches stays an author of its versions. */
function authorship(maker: Account, earlier: readonly string[] = []) {
  const others = new Set([...earlier, ...makersOf(maker)]);
  others.delete(maker.id);
  return { madeBy: maker.id, otherAuthors: [...others] };
}

export async function addSource(ctx: Context, teamSlug: string, raw: unknown) {
  const { hub } = ctx;
  const { id: teamId } = await findTeam(hub.db, ctx.actor, teamSlug, "package.publish");
  const maker = authorizedAccount(ctx.actor, "package.publish", { teamId });
  const input = parseInput(ADD_SOURCE.body, raw);
  const location = { url: input.url.address, ref: input.ref ?? "", path: input.path ?? "" };
  checkHost(hub.config.allowedHosts, new URL(location.url));
  const trustedKeys = checkedKeys(location.url, input.trustedKeys);

  const id = await inTransaction(ctx, async (tx) => {
    await checkFree(tx, teamId, location);
    const { pollSeconds = DEFAULT_POLL_SECONDS, exampleSecrets, newPackages = "submit" } = input;
    const sealedCredential = await sealCredential(tx, hub, credentialIn(input));
    const [source] = await tx
      .insert(sources)
      .values({
        teamId,
        ...location,
        ...authorship(maker),
        trustedKeys,
        sealedCredential,
        newPackages,
        tidies: newPackages !== "submit",
        pollSeconds,
        exampleSecrets,
      })
      .returning();
    if (!source) throw new Error("Postgres returned no row for a new source.");
    await makeDue(tx, source, { inFull: true });
    const details = {
      id: source.id,
      hasCredential: Boolean(sealedCredential),
      trustedKeys,
      pollSeconds,
      exampleSecrets,
    };
    await tx.record("source.created", { id: source.id, label: labelOfSource(location), teamId }, details);
    return source.id;
  });
  return getSource(ctx, { team: teamSlug, id });
}

/** Whoever changes a source becomes its maker. A new address drops the credential and the trusted keys, unless it brings its own. */
export async function changeSource(ctx: Context, ref: SourceRef, raw: unknown) {
  const { hub } = ctx;
  await inTransaction(ctx, async (tx) => {
    const source = await lockOwnSource(tx, ctx.actor, ref);
    const { id, teamId } = source;
    const maker = authorizedAccount(ctx.actor, "package.publish", { teamId });
    const { pollSeconds, exampleSecrets, confirmOrigin, newPackages, follow, unfollow, ...input } =
      parseInput(CHANGE_SOURCE.body, raw);
    const location = {
      url: input.url?.address ?? source.url,
      ref: input.ref === undefined ? source.ref : (input.ref ?? ""),
      path: input.path === undefined ? source.path : (input.path ?? ""),
    };
    const moved = location.url !== source.url;
    if (moved) checkHost(hub.config.allowedHosts, new URL(location.url));
    // The first release let two sources differ only by ".git", and each must still be saved.
    if (moved || location.ref !== source.ref || location.path !== source.path)
      await checkFree(tx, teamId, location, id);
    const trustedKeys = checkedKeys(location.url, input.trustedKeys ?? (moved ? null : input.trustedKeys));
    if (trustedKeys !== undefined && trustedKeys !== source.trustedKeys)
      await forgetUpstreamApprovals(tx, id);
    const dropsCredential = moved || input.credential === null;
    const credential = credentialIn(input) ?? (dropsCredential ? null : undefined);

    await tx
      .update(sources)
      .set({
        ...location,
        ...authorship(maker, [source.madeBy, ...source.otherAuthors]),
        sealedCredential: await sealCredential(tx, hub, credential),
        trustedKeys,
        pollSeconds,
        exampleSecrets,
        newPackages,
        choices: choicesAfter(source, { follow, unfollow, newPackages }),
        confirmedNames: [...new Set([...source.confirmedNames, ...(confirmOrigin ?? [])])],
        revision: source.revision + 1,
      })
      .where(eq(sources.id, id));
    await makeDue(tx, { id, ...location }, { inFull: true });
    await forgetIntegration(tx, integrationOfSource(source));
    const credentialChange = credential === undefined ? undefined : credential ? "replaced" : "removed";
    const details = {
      id,
      from: labelOfSource(source),
      credential: credentialChange,
      trustedKeys,
      pollSeconds,
      exampleSecrets,
      confirmOrigin,
      newPackages,
      follow,
      unfollow,
    };
    await tx.record("source.changed", { id, label: labelOfSource(location), teamId }, details);
  });
  return getSource(ctx, ref);
}

/** Its packages, and the record of where each version came from, stay. */
export function removeSource(ctx: Context, ref: SourceRef): Promise<void> {
  return inTransaction(ctx, async (tx) => {
    const source = await lockOwnSource(tx, ctx.actor, ref);
    const { id, teamId } = source;
    await tx.delete(sources).where(eq(sources.id, id));
    await forgetIntegration(tx, integrationOfSource(source));
    await tx.record("source.removed", { id, label: labelOfSource(source), teamId }, { id });
  });
}
