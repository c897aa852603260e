import { and, eq, isNull, type SQL } from "drizzle-orm";
import { alias } from "drizzle-orm/pg-core";
import type { Queryable } from "@/db/client";
import { users } from "@/db/schema/accounts";
import { trustedPublishers } from "@/db/schema/trusted-publishers";
import { ADD_TRUSTED_PUBLISHER } from "@/lib/api/calls/trusted-publishers";
import { AppError, isAppError } from "@/lib/core/errors";
import { baseName } from "@/lib/core/files/file-set";
import { authorizedAccount, notFound } from "@/lib/services/platform/authorize";
import type { Context } from "@/lib/services/platform/context";
import { inTransaction } from "@/lib/services/platform/events/transaction";
import type { Hub } from "@/lib/services/platform/hub";
import { parseInput } from "@/lib/services/platform/input";
import { checkHost } from "@/lib/services/platform/outbound/allowed-hosts";
import { lockCallersToken } from "../credentials/made-with";
import { findTeam } from "../find-team";
import { lockPeople } from "../people/last-owner";
import { addServiceAccount, freeAccountName, retireServiceAccount } from "../teams/service-accounts";
import { DEFAULT_ISSUERS } from "./claims";

const GITHUB_WORKFLOWS = ".github/workflows/";

export function labelOfPublisher({ repository, workflow }: { repository: string; workflow: string }): string {
  return `${workflow} in ${repository}`;
}

/** Removing its service account ends a trusted publisher too. */
async function selectPublishers(db: Queryable, where: SQL | undefined) {
  const accounts = alias(users, "accounts");
  const rows = await db
    .select({ row: trustedPublishers, account: accounts.name, madeBy: { id: users.id, name: users.name } })
    .from(trustedPublishers)
    .innerJoin(accounts, and(eq(accounts.id, trustedPublishers.accountId), isNull(accounts.disabledAt)))
    .innerJoin(users, eq(users.id, trustedPublishers.madeBy))
    .where(where)
    .orderBy(trustedPublishers.repository, trustedPublishers.createdAt);
  return rows.map(({ row: { teamId: _team, madeWith: _token, hubUrl: _url, ...row }, ...names }) => ({
    ...row,
    ...names,
  }));
}

export async function listTrustedPublishers({ hub, actor }: Context, slug: string) {
  const team = await findTeam(hub.db, actor, slug, "source.read");
  return { items: await selectPublishers(hub.db, eq(trustedPublishers.teamId, team.id)) };
}

export type TrustedPublisher = Awaited<ReturnType<typeof selectPublishers>>[number];

function bindingOf(hub: Hub, raw: unknown) {
  const { provider, repository, ...input } = parseInput(ADD_TRUSTED_PUBLISHER.body, raw);
  const issuer = input.issuer ?? DEFAULT_ISSUERS[provider];
  try {
    checkHost(hub.config.allowedHosts, new URL(issuer));
  } catch (error) {
    if (!isAppError(error)) throw error;
    throw new AppError(error.kind, error.code, error.message, { ...error.details, field: "issuer" });
  }
  const workflow = provider === "github" ? GITHUB_WORKFLOWS + baseName(input.workflow) : input.workflow;
  const optional = { environment: input.environment || null, branch: input.branch || null };
  return { binding: { provider, issuer, repository, workflow, ...optional }, ownerId: input.ownerId };
}

/** Whoever adds it is an author of what it submits, like the maker of a service account's token. */
export function addTrustedPublisher(ctx: Context, slug: string, raw: unknown) {
  return inTransaction(ctx, async (tx) => {
    const team = await findTeam(tx, ctx.actor, slug, "team.manage");
    const teamId = team.id;
    const maker = authorizedAccount(ctx.actor, "package.publish", { teamId });
    const { binding, ownerId } = bindingOf(ctx.hub, raw);
    await lockPeople(tx);
    const isSame = (other: TrustedPublisher) =>
      Object.entries(binding).every(([key, value]) => other[key as keyof typeof binding] === value);
    if ((await selectPublishers(tx, eq(trustedPublishers.teamId, teamId))).some(isSame)) {
      throw new AppError("conflict", "publisher_exists", "The team already trusts this workflow.", {
        field: "workflow",
      });
    }
    const name = await freeAccountName(tx, team, `${binding.provider}-${baseName(binding.repository)}`);
    const account = await addServiceAccount(tx, team, name, "publisher");
    const made = { madeBy: maker.id, madeWith: await lockCallersToken(tx, maker), hubUrl: ctx.url };
    await tx
      .insert(trustedPublishers)
      .values({ ...binding, ...made, ownerId, teamId, accountId: account.id });
    const [added] = await selectPublishers(tx, eq(trustedPublishers.accountId, account.id));
    if (!added) throw new Error("Postgres returned no row for a new trusted publisher.");
    const subject = { id: added.id, label: labelOfPublisher(binding), teamId };
    await tx.record("trusted_publisher.added", subject, { ...binding, ownerId });
    return added;
  });
}

/** The tokens that its jobs hold end at once. What it published stays. */
export function removeTrustedPublisher(ctx: Context, ref: { team: string; id: string }): Promise<void> {
  return inTransaction(ctx, async (tx) => {
    const team = await findTeam(tx, ctx.actor, ref.team, "team.manage");
    await lockPeople(tx);
    const all = await selectPublishers(tx, eq(trustedPublishers.teamId, team.id));
    const publisher = all.find(({ id }) => id === ref.id);
    if (!publisher) throw notFound(ctx.actor);
    const { id, accountId, account } = publisher;
    await tx.delete(trustedPublishers).where(eq(trustedPublishers.id, id));
    await retireServiceAccount(tx, team, { id: accountId, name: account });
    await tx.record("trusted_publisher.removed", { id, label: labelOfPublisher(publisher), teamId: team.id });
  });
}
