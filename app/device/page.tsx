import { Button } from "@/app/_components/button";
import { TextField } from "@/app/_components/fields";
import { ActionForm, Submit } from "@/app/_components/form";
import { Link } from "@/app/_components/link";
import { Notice } from "@/app/_components/notice";
import { PageForm } from "@/app/_components/page-form";
import { FormPage } from "@/app/_components/structure";
import { browserContext } from "@/app/_http/context";
import { load, type PageProps, queryOf } from "@/app/_http/page";
import type { Scope } from "@/lib/core/access/permissions";
import { describeLogin, LOGIN_DAYS } from "@/lib/services/identity/logins/device";
import { decideLoginAction } from "./actions";

export const metadata = { title: "Sign in a terminal" };

const SCOPE_DESCRIPTIONS: Readonly<Record<Scope, string>> = {
  read: "Read and install packages",
  publish: "Publish packages",
  review: "Approve, reject and recall versions",
  manage: "Manage teams, tokens and keys",
  admin: "Administer the hub",
};

function Decided({ approved }: { approved: boolean }) {
  return (
    <FormPage title={approved ? "The terminal is signed in" : "The terminal's sign-in was denied"}>
      <p className="text-sm text-muted">
        You can close this tab.{" "}
        <Link className="link" href="/settings/tokens">
          Your tokens
        </Link>{" "}
        lists every terminal that is signed in.
      </p>
    </FormPage>
  );
}

function AskForCode({ wasWrong }: { wasWrong: boolean }) {
  return (
    <FormPage title="Sign in a terminal" lead="Type the code that skillcrib login shows.">
      {wasWrong && (
        <Notice tone="warn" role="alert">
          That code is mistyped, has expired or was already used.
        </Notice>
      )}
      <PageForm className="space-y-4">
        <TextField name="code" label="Code" autoComplete="off" autoCapitalize="characters" required />
        <Button type="submit" variant="primary" className="w-full">
          Continue
        </Button>
      </PageForm>
    </FormPage>
  );
}

export default async function Device(props: PageProps) {
  const { code = "", done } = await queryOf(props);
  const login = await load(`/device?${new URLSearchParams({ code })}`, (ctx) => describeLogin(ctx, code));
  const account = (await browserContext()).actor;
  if (done) return <Decided approved={done === "approved"} />;
  if (!login) return <AskForCode wasWrong={code !== ""} />;
  return (
    <FormPage
      title="Sign in a terminal"
      lead="Approve only if you ran skillcrib login just now, and it shows this code. If someone sent you this link, deny it."
    >
      <p className="rounded-xl border py-4 text-center font-mono text-3xl tracking-widest">{login.code}</p>
      {!login.isFromHere && (
        <Notice tone="warn" title="It is at another network address than this browser">
          The request came from {login.address ?? "an unknown address"}.
        </Notice>
      )}
      <div className="space-y-2 text-sm">
        <p>
          It calls itself <strong className="break-all">{login.name}</strong>. For {LOGIN_DAYS} days it can
          act as{" "}
          <strong className="break-all">
            {account?.name} ({account?.email})
          </strong>
          , as far as your roles allow:
        </p>
        <ul className="list-disc space-y-1 pl-5">
          {login.scopes.map((scope) => (
            <li key={scope}>{SCOPE_DESCRIPTIONS[scope]}</li>
          ))}
        </ul>
      </div>
      <ActionForm action={decideLoginAction.bind(null, login.code)}>
        <div className="grid grid-cols-2 gap-3">
          <Submit name="decision" value="denied" variant="secondary">
            Deny
          </Submit>
          <Submit name="decision" value="approved">
            Approve
          </Submit>
        </div>
      </ActionForm>
    </FormPage>
  );
}
