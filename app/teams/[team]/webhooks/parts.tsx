import { Badge } from "@/app/_components/badge";
import { Choice, SelectField, TextField } from "@/app/_components/fields";
import { Options } from "@/app/_components/options";
import { WEBHOOK_EVENT_LABELS, WEBHOOK_EVENTS, WEBHOOK_FORMATS } from "@/lib/core/publishing/notifications";
import type { WebhookRecord } from "@/lib/services/notifications/webhooks/find";

export const FORMAT_LABELS = { json: "JSON, for a program", slack: "Slack-compatible, for a chat" };

export function WebhookState({ active, lastState }: Pick<WebhookRecord, "active" | "lastState">) {
  if (!active) return <Badge>Off</Badge>;
  if (lastState === null) return <Badge>Not tried yet</Badge>;
  return lastState === "delivered" ? (
    <Badge tone="good">Working</Badge>
  ) : (
    <Badge tone="danger">Failing</Badge>
  );
}

export function WebhookFields({ webhook }: { webhook?: WebhookRecord }) {
  return (
    <>
      <TextField
        name="url"
        label={webhook ? "New address (optional)" : "Address"}
        required={!webhook}
        hint="On a host that an admin allows. It is stored encrypted."
        autoComplete="off"
      />
      <SelectField name="format" label="Format" defaultValue={webhook?.format}>
        <Options values={WEBHOOK_FORMATS} label={(format) => FORMAT_LABELS[format]} />
      </SelectField>
      <fieldset className="space-y-2">
        <legend className="text-sm font-medium">Events</legend>
        {WEBHOOK_EVENTS.map((type) => (
          <Choice
            key={type}
            name="events"
            value={type}
            label={<span className="font-normal">{WEBHOOK_EVENT_LABELS[type]}</span>}
            defaultChecked={webhook?.events.includes(type) ?? true}
          />
        ))}
      </fieldset>
    </>
  );
}
