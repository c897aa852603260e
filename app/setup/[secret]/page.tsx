import { ActionForm, Submit } from "@/app/_components/form";
import { HARNESSES_LEAD, HarnessChoices } from "@/app/_components/harness-choices";
import { NewAccountFields } from "@/app/_components/new-account-fields";
import { FormPage } from "@/app/_components/structure";
import { load, type PageProps } from "@/app/_http/page";
import { checkSetupLink } from "@/lib/services/identity/accounts/first-admin";
import { completeSetupAction } from "./actions";

export const metadata = { title: "Set up the hub" };

export default async function Setup({ params }: PageProps<{ secret: string }>) {
  const { secret } = await params;
  await load("/", (ctx) => checkSetupLink(ctx, secret));
  return (
    <FormPage
      eyebrow="Welcome"
      title="Set up your hub"
      lead="This account will be the hub's first admin. Next you will make a team and invite a colleague."
    >
      <ActionForm action={completeSetupAction.bind(null, secret)}>
        <NewAccountFields />
        <div className="space-y-1.5">
          <h2 className="text-sm font-medium">Harnesses we use (optional)</h2>
          <p className="text-xs text-muted">{HARNESSES_LEAD} You can change this later.</p>
        </div>
        <HarnessChoices chosen={[]} />
        <Submit className="w-full">Create admin account</Submit>
      </ActionForm>
    </FormPage>
  );
}
