import { Choice } from "@/app/_components/fields";
import { ActionForm, Submit } from "@/app/_components/form";
import { Notice } from "@/app/_components/notice";
import { Section } from "@/app/_components/structure";
import { load } from "@/app/_http/page";
import { MAIL_TOPICS, type MailTopic } from "@/lib/core/publishing/notifications";
import { getMailPreferences } from "@/lib/services/notifications/mail-preferences";
import { SettingsPage } from "../settings-page";
import { chooseMailAction } from "./actions";

export const metadata = { title: "Notifications" };

const TOPICS: Record<MailTopic, { label: string; hint: string }> = {
  reviewRequests: { label: "Review requests", hint: "A version waits in a team where you review." },
  decisions: { label: "Decisions", hint: "Your version was approved, sent back, rejected or yanked." },
  newVersions: { label: "New versions", hint: "A version was approved in one of your teams." },
  recalls: { label: "Recalls", hint: "A version of your team, or one that you pulled, was recalled." },
};

export default async function Notifications() {
  const preferences = await load("/settings/notifications", getMailPreferences);
  return (
    <SettingsPage tab="Notifications">
      {!preferences.mailIsSetUp && (
        <Notice title="This hub sends no mail">
          Your choices apply once an admin sets up a mail server.
        </Notice>
      )}
      <Section title="Mail me about" lead="An upload of many packages makes one message.">
        <ActionForm action={chooseMailAction} className="card max-w-xl space-y-4 p-4" done="Saved.">
          {MAIL_TOPICS.map((topic) => (
            <Choice key={topic} name={topic} {...TOPICS[topic]} defaultChecked={preferences[topic]} />
          ))}
          <Submit>Save</Submit>
        </ActionForm>
      </Section>
    </SettingsPage>
  );
}
