import { redirect } from "next/navigation";
import { TextField } from "@/app/_components/fields";
import { ActionForm, Submit } from "@/app/_components/form";
import { Link } from "@/app/_components/link";
import { Notice } from "@/app/_components/notice";
import { FormPage } from "@/app/_components/structure";
import { load } from "@/app/_http/page";
import { getSignInOptions } from "@/lib/services/identity/providers/options";
import { requestResetAction } from "./actions";

export const metadata = { title: "Forgotten password" };

export default async function ForgotPassword() {
  const { passwords, resetByMail } = await load("/forgot-password", getSignInOptions);
  if (!passwords) redirect("/sign-in");
  return (
    <FormPage title="Forgotten password">
      {resetByMail ? (
        <ActionForm
          action={requestResetAction}
          done="If that address has a password here, a link is on its way. It works for an hour."
        >
          <TextField name="email" label="Email" type="email" autoComplete="username" required />
          <Submit className="w-full">Mail me a link</Submit>
        </ActionForm>
      ) : (
        <Notice>
          This hub sends no mail, so ask an admin for a reset link. If you run the hub yourself, go to the
          folder where you ran <code>npm start</code>, and run <code>npm run hub -- admin EMAIL</code> to get
          one. On an installed hub, the command is <code>skillcrib-hub admin EMAIL</code>.
        </Notice>
      )}
      <p className="text-sm">
        <Link className="link" href="/sign-in">
          Back to signing in
        </Link>
      </p>
    </FormPage>
  );
}
