import { AutoRefresh } from "@/app/_components/auto-refresh";
import { Choice } from "@/app/_components/fields";
import { ActionForm, Submit } from "@/app/_components/form";
import { Link } from "@/app/_components/link";
import { Pager } from "@/app/_components/pager";
import { PostButton } from "@/app/_components/post-button";
import { RemoveButton } from "@/app/_components/remove-button";
import { SecretForm } from "@/app/_components/secret-form";
import { Columns, EmptyNote, Page, Section } from "@/app/_components/structure";
import { load, type PageProps, queryOf } from "@/app/_http/page";
import { WEBHOOK_EVENTS } from "@/lib/core/publishing/notifications";
import { getWebhook, pathOfWebhook, type WebhookRef } from "@/lib/services/notifications/webhooks/find";
import { listDeliveries } from "@/lib/services/notifications/webhooks/log";
import { LOG_DAYS } from "@/lib/services/notifications/webhooks/queue";
import { changeWebhookAction, pingAction, removeWebhookAction, rotateSecretAction } from "../actions";
import { WebhookFields, WebhookState } from "../parts";
import { Deliveries } from "./deliveries";

export const metadata = { title: "Webhook" };

export default async function Webhook(props: PageProps<WebhookRef>) {
  const { team, id } = await props.params;
  const ref = { team, id };
  const query = await queryOf(props);
  // The log decides whether the page keeps refreshing, so the webhook's state must be no older than it.
  const { log, webhook } = await load(pathOfWebhook(ref), async (ctx) => ({
    log: await listDeliveries(ctx, ref, query),
    webhook: await getWebhook(ctx, ref),
  }));
  const actions = (
    <>
      <RemoveButton
        action={removeWebhookAction.bind(null, ref)}
        verb="Remove"
        what="this webhook"
        effect="Its log goes with it."
      />
      {webhook.active && (
        <PostButton action={pingAction.bind(null, ref)} variant="primary">
          Send a test
        </PostButton>
      )}
    </>
  );
  const events = WEBHOOK_EVENTS.filter((type) => webhook.events.includes(type));
  const shown = { format: webhook.format, events, active: webhook.active };
  const aside = (
    <>
      <Section title="Settings">
        <ActionForm
          action={changeWebhookAction.bind(null, ref, shown)}
          className="card space-y-4 p-4"
          done="Saved."
        >
          <Choice name="active" label="On" defaultChecked={webhook.active} />
          <WebhookFields webhook={webhook} />
          <Submit variant="secondary">Save</Submit>
        </ActionForm>
      </Section>
      <Section title="Signing secret" lead="A new one takes effect at once.">
        <SecretForm action={rotateSecretAction.bind(null, ref)} label="New secret">
          <Submit variant="secondary">Replace the secret</Submit>
        </SecretForm>
      </Section>
    </>
  );
  return (
    <Page
      eyebrow={<Link href={`/teams/${team}/webhooks`}>Webhooks of {team}</Link>}
      title={<span className="font-mono text-xl sm:text-2xl">{webhook.address}</span>}
      lead={<WebhookState {...webhook} />}
      actions={actions}
    >
      {log.items.some(({ attempts }) => attempts.length === 0) && <AutoRefresh />}
      <Columns aside={aside}>
        <Section title="Deliveries" lead={`Those of the last ${LOG_DAYS} days, newest first.`}>
          {log.items.length > 0 ? (
            <Deliveries webhook={ref} deliveries={log.items} />
          ) : (
            <EmptyNote>Nothing has been sent.</EmptyNote>
          )}
          <Pager path={pathOfWebhook(ref)} query={query} nextCursor={log.nextCursor} />
        </Section>
      </Columns>
    </Page>
  );
}
