import { NewPasswordField } from "@/app/_components/fields";
import { ActionForm, Submit } from "@/app/_components/form";
import { FormPage } from "@/app/_components/structure";
import { load, type PageProps } from "@/app/_http/page";
import { describeResetLink } from "@/lib/services/identity/accounts/password-reset";
import { resetPasswordAction } from "./actions";

export const metadata = { title: "New password" };

export default async function ResetPassword({ params }: PageProps<{ secret: string }>) {
  const { secret } = await params;
  const { email } = await load(`/reset/${secret}`, (ctx) => describeResetLink(ctx, secret));
  return (
    <FormPage title="Choose a new password" lead={`For ${email}. Every other browser is signed out.`}>
      <ActionForm action={resetPasswordAction.bind(null, secret)}>
        <input hidden readOnly autoComplete="username" value={email} />
        <NewPasswordField name="password" label="New password" />
        <Submit className="w-full">Set password and sign in</Submit>
      </ActionForm>
    </FormPage>
  );
}
