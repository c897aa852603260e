import { redirect } from "next/navigation";
import { TextField } from "@/app/_components/fields";
import { ActionForm, Submit } from "@/app/_components/form";
import { Link } from "@/app/_components/link";
import { Notice } from "@/app/_components/notice";
import { ProviderLinks } from "@/app/_components/provider-links";
import { FormPage } from "@/app/_components/structure";
import { browserContext } from "@/app/_http/context";
import { type PageProps, queryOf } from "@/app/_http/page";
import { needsSetup } from "@/lib/services/identity/accounts/first-admin";
import { getSignInOptions } from "@/lib/services/identity/providers/options";
import { explainRefusal } from "@/lib/services/identity/sso/refusals";
import { sameSitePath } from "../_http/paths";
import { signInAction } from "./actions";

export const metadata = { title: "Sign in" };

export default async function SignIn(props: PageProps) {
  const ctx = await browserContext();
  const query = await queryOf(props);
  const next = sameSitePath(query.next);
  if (ctx.actor && !query.error) redirect(next);

  if (await needsSetup(ctx)) {
    return (
      <FormPage title="This hub has no admin yet">
        <Notice>
          Open the one-time link that the hub printed when it started. It prints the link again at each start
          until someone uses it.
        </Notice>
      </FormPage>
    );
  }
  const { passwords, providers } = await getSignInOptions(ctx);
  return (
    <FormPage
      title="Sign in"
      lead="Your team's skills and plugins, reviewed once and loaded in every harness."
    >
      {query.error && (
        <Notice tone="danger" role="alert">
          {explainRefusal(query.error)}
        </Notice>
      )}
      <ProviderLinks providers={providers} next={next} orPassword={passwords} />
      {passwords && providers.length > 0 && (
        <p className="text-sm text-muted">
          If you have used only a password so far, sign in with it and choose Connect under Account. Going
          straight to single sign-on can end your password, tokens and pull keys.
        </p>
      )}
      {passwords && (
        <ActionForm action={signInAction}>
          <input type="hidden" name="next" value={next} />
          <TextField name="email" label="Email" type="email" autoComplete="username" required />
          <TextField
            name="password"
            label="Password"
            type="password"
            autoComplete="current-password"
            required
          />
          <Submit className="w-full" variant={providers.length > 0 ? "secondary" : "primary"}>
            Sign in
          </Submit>
          <p className="text-sm">
            <Link className="link" href="/forgot-password">
              Forgot your password?
            </Link>
          </p>
        </ActionForm>
      )}
      <p className="text-sm text-muted">No account? Ask a team's owner for an invitation link.</p>
    </FormPage>
  );
}
