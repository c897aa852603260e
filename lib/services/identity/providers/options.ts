import { eq } from "drizzle-orm";
import { users } from "@/db/schema/accounts";
import { authorize, authorizedAccount } from "@/lib/services/platform/authorize";
import type { Context } from "@/lib/services/platform/context";
import { mailIsSetUp } from "@/lib/services/platform/mail/queue";
import { passwordsAreOn, providersUsedBy } from "./passwords-switch";
import { callbackUrlOf, providersOf } from "./providers";

/** What the sign-in page offers. Anyone may know it, and no provider is contacted for it. */
export async function getSignInOptions({ hub, url }: Context) {
  return {
    passwords: await passwordsAreOn(hub),
    resetByMail: mailIsSetUp(hub),
    providers: providersOf(hub).map(({ id, name }) => ({ id, name, startUrl: `${url}/sign-in/${id}` })),
  };
}

export async function getOwnSignInMethods(ctx: Context) {
  const { id } = authorizedAccount(ctx.actor, "account.read");
  const { passwords, providers } = await getSignInOptions(ctx);
  const [user] = await ctx.hub.db.select().from(users).where(eq(users.id, id));
  const used = (await providersUsedBy(ctx.hub, id)).map((provider) => provider.id);
  return {
    password: passwords && Boolean(user?.passwordHash),
    providers: providers.map((provider) => ({ ...provider, connected: used.includes(provider.id) })),
  };
}

/** For admins: how the providers are set up, without their secrets. */
export async function getSignInSettings({ hub, actor, url }: Context) {
  authorize(actor, "hub.manage");
  const providers = providersOf(hub).map((provider) => {
    const { id, name, issuer, clientId, allowedDomains } = provider;
    return { id, name, issuer, clientId, allowedDomains, callbackUrl: callbackUrlOf(url, provider) };
  });
  return { allowPasswords: await passwordsAreOn(hub), providers, scimUrl: `${url}/scim/v2` };
}
