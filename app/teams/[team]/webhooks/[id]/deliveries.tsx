import { Badge } from "@/app/_components/badge";
import { PostButton } from "@/app/_components/post-button";
import { Snippet } from "@/app/_components/snippet";
import { Disclosure, Row, Rows } from "@/app/_components/structure";
import { Time } from "@/app/_components/time";
import type { WebhookRef } from "@/lib/services/notifications/webhooks/find";
import type { Delivery } from "@/lib/services/notifications/webhooks/log";
import { redeliverAction } from "../actions";

function DeliveryState({ state, attempts }: Pick<Delivery, "state" | "attempts">) {
  if (state === "delivered") return <Badge tone="good">Delivered</Badge>;
  if (state === "failed") return <Badge tone="danger">Failed</Badge>;
  return attempts.length > 0 ? <Badge tone="warn">Will retry</Badge> : <Badge tone="info">Sending</Badge>;
}

export function Deliveries({
  webhook,
  deliveries,
}: {
  webhook: WebhookRef;
  deliveries: readonly Delivery[];
}) {
  return (
    <Rows>
      {deliveries.map(({ id, type, subject, state, attempts, body, messageId, createdAt }) => (
        <Row key={id}>
          <Disclosure
            summary={
              <>
                <DeliveryState state={state} attempts={attempts} />
                {subject}
                <code className="text-xs font-normal text-muted">{type}</code>
                <span className="ml-auto font-normal text-muted">
                  <Time at={createdAt} />
                </span>
              </>
            }
          >
            <ol className="space-y-1 text-sm">
              {attempts.map(({ at, status, error, milliseconds }) => (
                <li key={at}>
                  <span className="text-muted">
                    <Time at={new Date(at)} exact />, {milliseconds} ms:
                  </span>{" "}
                  {error ?? `The receiver answered ${status}.`}
                </li>
              ))}
            </ol>
            <Snippet label="Body" caption={messageId} text={body} />
            <PostButton action={redeliverAction.bind(null, webhook, id)}>Send again</PostButton>
          </Disclosure>
          {state !== "delivered" && <p className="pl-5.5 text-sm text-danger">{attempts.at(-1)?.error}</p>}
        </Row>
      ))}
    </Rows>
  );
}
