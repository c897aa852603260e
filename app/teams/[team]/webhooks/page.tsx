import { Webhook } from "lucide-react";
import { Submit } from "@/app/_components/form";
import { counted } from "@/app/_components/format";
import { Link } from "@/app/_components/link";
import { SecretForm } from "@/app/_components/secret-form";
import { Columns, EmptyState, Row, Rows, Section } from "@/app/_components/structure";
import { load, type PageProps } from "@/app/_http/page";
import { listWebhooks, pathOfWebhook } from "@/lib/services/notifications/webhooks/find";
import { TeamPage } from "../team-tabs";
import { createWebhookAction } from "./actions";
import { FORMAT_LABELS, WebhookFields, WebhookState } from "./parts";

export const metadata = { title: "Webhooks" };

export default async function Webhooks({ params }: PageProps<{ team: string }>) {
  const { team } = await params;
  const { items } = await load(`/teams/${team}/webhooks`, (ctx) => listWebhooks(ctx, team));
  const aside = (
    <Section title="Add a webhook">
      <SecretForm
        action={createWebhookAction.bind(null, team)}
        className="card space-y-4 p-4"
        label="Signing secret"
        done="Added. A program checks signatures with this secret, which is not shown again."
      >
        <WebhookFields />
        <Submit>Add webhook</Submit>
      </SecretForm>
    </Section>
  );
  return (
    <TeamPage team={team} viewerRole="owner" tab="Webhooks">
      <Columns aside={aside}>
        <Section title="Webhooks" lead="Each is told of this team's review requests, decisions and recalls.">
          {items.length === 0 ? (
            <EmptyState icon={Webhook} title="No webhooks yet">
              Paste a chat channel's incoming webhook, and get a message when a review waits.
            </EmptyState>
          ) : (
            <Rows>
              {items.map((webhook) => (
                <Row key={webhook.id} end={<WebhookState {...webhook} />}>
                  <Link className="link font-mono text-sm" href={pathOfWebhook(webhook)}>
                    {webhook.address}
                  </Link>
                  <p className="text-sm text-muted">
                    {FORMAT_LABELS[webhook.format]} · {counted(webhook.events.length, "event")}
                  </p>
                </Row>
              ))}
            </Rows>
          )}
        </Section>
      </Columns>
    </TeamPage>
  );
}
