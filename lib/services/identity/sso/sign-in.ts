import { and, eq, inArray } from "drizzle-orm";
import type { Transaction } from "@/db/client";
import { users } from "@/db/schema/accounts";
import { groupMappings, identities } from "@/db/schema/identity";
import { GroupName } from "@/lib/api/calls/sign-in";
import { Email, Label } from "@/lib/api/inputs";
import { authorize } from "@/lib/services/platform/authorize";
import type { Provider } from "@/lib/services/platform/config";
import type { Context } from "@/lib/services/platform/context";
import { type EventTransaction, inTransaction } from "@/lib/services/platform/events/transaction";
import { readHubSettings } from "@/lib/services/platform/settings";
import { startSession } from "../accounts/sessions";
import { endCredentials } from "../credentials/end-all";
import { applyGroups } from "../people/apply-groups";
import { addPerson } from "../people/create";
import { findPerson, ownsAddress, type Person, personWithEmail } from "../people/find";
import { keepingAdminAndOwners, lockPeople } from "../people/last-owner";
import { tellByMail } from "../people/tell";
import { type Profile, reportProvider } from "../providers/providers";
import { redeemInvitation } from "../teams/invitations";
import { CLAIMED, refusal } from "./refusals";
import { reportGroupsLeftOut, reportRefusal } from "./report";

interface ProviderSignIn {
  readonly provider: Provider;
  readonly profile: Profile;
  /** The secret of the invitation from whose page the person set out. */
  readonly invitation?: string;
  /** The account that the browser was already signed in to. */
  readonly signedInAs?: string;
  /** The person set out to connect that account, so no other will do. */
  readonly isConnecting?: boolean;
}

/** Leaves out what cannot be stored, rather than refusing a person over one odd group. */
function storableProfile({ name, emails, groups, ...rest }: Profile): Profile {
  return {
    ...rest,
    name: Label.safeParse(name).data,
    emails: emails.flatMap((email) => Email.safeParse(email).data ?? []),
    groups: [...new Set(groups.flatMap((group) => GroupName.safeParse(group).data?.toLowerCase() ?? []))],
  };
}

const withoutEmail = ({ unusableEmail }: Profile) => refusal(unusableEmail?.code ?? "email_unverified");

function allowedEmails({ provider: { allowedDomains }, profile }: ProviderSignIn): readonly string[] {
  const { emails } = profile;
  if (allowedDomains.length === 0 || allowedDomains.includes("*")) return emails;
  if (emails.length === 0) throw withoutEmail(profile);
  const allowed = emails.filter((email) => allowedDomains.some((domain) => email.endsWith(`@${domain}`)));
  if (allowed.length === 0) throw refusal("domain_not_allowed");
  return allowed;
}

async function knownPerson(
  tx: Transaction,
  { provider, profile }: ProviderSignIn,
): Promise<Person | undefined> {
  const [known] = await tx
    .select()
    .from(identities)
    .innerJoin(users, eq(users.id, identities.userId))
    .where(and(eq(identities.issuer, provider.issuer), eq(identities.subject, profile.subject)));
  return known?.users;
}

/**
 * Joins a first sign-in to the account with its address. Whoever made that account may only have typed the
 * address, so unless it is known to be theirs, its password and credentials end. Says whether they did.
 */
async function joinAccount(tx: EventTransaction, person: Person, signIn: ProviderSignIn): Promise<boolean> {
  if (person.disabledAt) throw refusal("account_disabled");
  // Providers give a leaver's address to a newcomer, who must not inherit the account.
  const sameIssuer = and(eq(identities.userId, person.id), eq(identities.issuer, signIn.provider.issuer));
  if ((await tx.$count(identities, sameIssuer)) > 0) throw refusal("identity_conflict");

  const proven = ownsAddress(person) || signIn.signedInAs === person.id;
  await tx
    .update(users)
    .set({ emailVerified: true, ...(!proven && { passwordHash: null }) })
    .where(eq(users.id, person.id));
  const ended = proven ? undefined : await endCredentials(tx, person.id);
  const details = { provider: signIn.provider.id, ended };
  await tx.record(proven ? "person.connected" : "person.claimed", person, details, { actorId: person.id });
  return !proven && (person.passwordHash !== null || Boolean(ended?.tokens) || Boolean(ended?.keys));
}

/** Being known to a provider is not enough: the whole world is known to GitHub or Google. */
async function isExpected(
  tx: Transaction,
  { provider, profile, invitation }: ProviderSignIn,
): Promise<boolean> {
  if (invitation || provider.allowedDomains.length > 0) return true;
  const mapped = and(
    eq(groupMappings.source, provider.id),
    inArray(groupMappings.group, [...profile.groups]),
  );
  return (await tx.$count(groupMappings, mapped)) > 0;
}

async function findOrCreatePerson(
  tx: EventTransaction,
  signIn: ProviderSignIn,
): Promise<{ person: Person; joined?: string; claimed?: boolean }> {
  const emails = allowedEmails(signIn);
  const known = await knownPerson(tx, signIn);
  if (known?.disabledAt) throw refusal("account_disabled");
  if (known) return { person: known };

  for (const email of emails) {
    const person = await personWithEmail(tx, email);
    if (!person) continue;
    return { person, claimed: await joinAccount(tx, person, signIn) };
  }

  if (signIn.isConnecting) throw refusal("other_address");
  const [preferred] = emails;
  if (!preferred) throw withoutEmail(signIn.profile);
  if (!(await isExpected(tx, signIn))) throw refusal("not_invited");
  const { name } = signIn.profile;
  if (!signIn.invitation) return { person: await addPerson(tx, { email: preferred, name }) };
  const { team, personId } = await redeemInvitation(tx, signIn.invitation, (invited) =>
    addPerson(tx, { email: emails.find((email) => email === invited.email) ?? preferred, name }),
  );
  return { person: await findPerson(tx, null, personId), joined: team };
}

function admit(ctx: Context, signIn: ProviderSignIn) {
  const { provider, profile } = signIn;
  return inTransaction(ctx, async (tx) => {
    if ((await readHubSettings(tx)).setupSecret) throw refusal("not_set_up");
    await lockPeople(tx);
    const { person, joined, claimed } = await findOrCreatePerson(tx, signIn);
    if (signIn.isConnecting && person.id !== signIn.signedInAs) throw refusal("other_address");
    if (claimed)
      await tellByMail(tx, ctx.hub, person, "Your Skillcrib password, tokens and keys have ended", CLAIMED);
    const { groupsLeftOut = false } = profile;
    // Groups that were left out are unknown. Taken as none, they would cost the person their roles.
    const seen = {
      groupsLeftOut,
      lastUsedAt: new Date(),
      ...(!groupsLeftOut && { groups: [...profile.groups] }),
    };
    await tx
      .insert(identities)
      .values({
        issuer: provider.issuer,
        subject: profile.subject,
        provider: provider.id,
        userId: person.id,
        groups: [],
        ...seen,
      })
      .onConflictDoUpdate({ target: [identities.issuer, identities.subject], set: seen });
    const sessionId = await startSession(tx, person, provider.id);
    await applyGroups(tx, [person.id]);
    return { sessionId, joined, claimed };
  });
}

/** Signs in the person whom a provider vouches for. `joined` is the team whose invitation made their account. */
export async function signInWithProvider(ctx: Context, given: ProviderSignIn) {
  const { provider } = given;
  const profile = storableProfile(given.profile);
  const admitted = await admit(ctx, { ...given, profile }).catch(async (error) => {
    await reportRefusal(ctx.hub, provider, profile, error);
    throw error;
  });
  await reportProvider(ctx.hub, provider, { ok: true });
  if (provider.id === "oidc") await reportGroupsLeftOut(ctx.hub);
  return admitted;
}

/** For a person whose account at the provider was made anew: their next sign-in joins by address again. */
export async function disconnectProviders(ctx: Context, id: string): Promise<void> {
  authorize(ctx.actor, "hub.manage");
  await inTransaction(ctx, (tx) =>
    keepingAdminAndOwners(tx, async () => {
      const person = await findPerson(tx, ctx.actor, id);
      const gone = await tx.delete(identities).where(eq(identities.userId, id)).returning();
      const details = { providers: gone.map(({ provider }) => provider) };
      await tx.record("person.disconnected", person, details);
      await applyGroups(tx, [id]);
    }),
  );
}
