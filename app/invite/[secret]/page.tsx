import { ActionForm, Submit } from "@/app/_components/form";
import { Link } from "@/app/_components/link";
import { NewAccountFields } from "@/app/_components/new-account-fields";
import { ProviderLinks } from "@/app/_components/provider-links";
import { ROLE_DUTIES } from "@/app/_components/roles";
import { FormPage } from "@/app/_components/structure";
import { browserContext } from "@/app/_http/context";
import { load, type PageProps } from "@/app/_http/page";
import { signInPath } from "@/app/_http/paths";
import { getSignInOptions } from "@/lib/services/identity/providers/options";
import { describeInvitation } from "@/lib/services/identity/teams/invitations";
import { acceptInvitationAction } from "./actions";

export const metadata = { title: "Invitation" };

export default async function Invitation({ params }: PageProps<{ secret: string }>) {
  const { secret } = await params;
  const here = `/invite/${secret}`;
  const { team, role, email, invitedBy } = await load(here, (ctx) => describeInvitation(ctx, secret));
  const ctx = await browserContext();
  const { actor } = ctx;
  const { passwords, providers } = await getSignInOptions(ctx);
  return (
    <FormPage
      eyebrow="Invitation"
      title={`Join ${team}`}
      lead={`${invitedBy} invited you. Your role will be ${role}, who ${ROLE_DUTIES[role]}.`}
    >
      {!actor && <ProviderLinks providers={providers} next={here} orPassword={passwords} />}
      {(actor || passwords) && (
        <ActionForm action={acceptInvitationAction.bind(null, secret)}>
          {actor ? (
            <p className="text-sm">You are signed in as {actor.email}.</p>
          ) : (
            <NewAccountFields email={email} />
          )}
          <Submit className="w-full">{actor ? "Join the team" : "Create account and join"}</Submit>
        </ActionForm>
      )}
      {!actor && passwords && (
        <p className="text-sm text-muted">
          Have an account on this hub?{" "}
          <Link className="link" href={signInPath(here)}>
            Sign in to join
          </Link>
        </p>
      )}
    </FormPage>
  );
}
