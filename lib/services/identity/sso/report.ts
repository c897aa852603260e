// What admins are told about sign-ins that went wrong, with what to do about each.
import { and, eq, isNull } from "drizzle-orm";
import { users } from "@/db/schema/accounts";
import { groupMappings, identities } from "@/db/schema/identity";
import { isAppError } from "@/lib/core/errors";
import type { Provider } from "@/lib/services/platform/config";
import type { Hub } from "@/lib/services/platform/hub";
import { forgetIntegration, reportIntegration } from "@/lib/services/platform/outbound/health";
import { type Profile, reportProvider, SIGN_IN_PAGE } from "../providers/providers";
import type { RefusalCode } from "./refusals";

const GROUPS = "Groups from OpenID Connect";
const NAMES_SHOWN = 3;

function causesFor({ id }: Provider): Partial<Record<RefusalCode, string>> {
  const domains = `SKILLCRIB_${id.toUpperCase()}_ALLOWED_DOMAINS`;
  const trust =
    " If people cannot choose their own address there, set SKILLCRIB_OIDC_TRUST_EMAIL to 1, or to always if the provider sends email_verified: false, as authentik does.";
  return {
    email_missing:
      "The provider sent no email address. Have it send the email claim, or name another in SKILLCRIB_OIDC_EMAIL_CLAIMS.",
    email_unverified: `The provider does not say that the address is verified.${id === "oidc" ? trust : ""}`,
    account_not_managed: `This Google account is a personal one, or its Workspace (the hd claim) is not in ${domains}.`,
    domain_not_allowed: `The address is not in ${domains}.`,
    not_invited: `They have no account, invitation or mapped group. To admit a whole domain, set ${domains}.`,
    account_disabled: "Their account is suspended.",
    identity_conflict:
      "Their account is connected to another identity at the provider. If it is theirs, choose Disconnect single sign-on on its page.",
    wrong_email: "Their invitation is for another address.",
    link_invalid: "Their invitation has expired, was withdrawn or was already used.",
  };
}

export function reportRefusal(hub: Hub, provider: Provider, profile: Profile, error: unknown): Promise<void> {
  const who = profile.emails[0] ?? profile.unusableEmail?.address ?? profile.name ?? profile.subject;
  const why = isAppError(error)
    ? (causesFor(provider)[error.code as RefusalCode] ?? error.message)
    : "The hub failed. Its log has the error.";
  return reportProvider(hub, provider, { ok: false, cause: `${who} could not sign in. ${why}` });
}

/** A row of its own, because other people's sign-ins go well meanwhile. It stays until every list has arrived. */
export async function reportGroupsLeftOut(hub: Hub): Promise<void> {
  const people = await hub.db
    .select({ email: users.email })
    .from(identities)
    .innerJoin(users, eq(users.id, identities.userId))
    .where(and(eq(identities.groupsLeftOut, true), isNull(users.disabledAt)))
    .orderBy(users.email);
  if (people.length === 0 || (await hub.db.$count(groupMappings, eq(groupMappings.source, "oidc"))) === 0) {
    return forgetIntegration(hub.db, GROUPS);
  }
  const named = people.slice(0, NAMES_SHOWN).map(({ email }) => email);
  const others = people.length > NAMES_SHOWN ? ` and ${people.length - NAMES_SHOWN} more` : "";
  const cause = `The provider left out the groups of ${named.join(", ")}${others}, as Entra does above 200 groups. Their roles stay as they were, even if they leave a group. Have it send only the groups that are assigned to the application, or use SCIM.`;
  await reportIntegration(hub, GROUPS, { ok: false, cause, path: SIGN_IN_PAGE });
}
