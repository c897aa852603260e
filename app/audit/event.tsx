import { Badge } from "@/app/_components/badge";
import { Link } from "@/app/_components/link";
import { Disclosure } from "@/app/_components/structure";
import { Time } from "@/app/_components/time";
import { withQuery } from "@/lib/api/url";
import type { AuditEvent } from "@/lib/services/operations/audit/list";
import { EVENTS, type EventType } from "@/lib/services/platform/events/types";

/** A newer release may have recorded an action that this one does not know. */
function phraseOf({ action, details }: AuditEvent): string {
  // Its actor is the submitter. Nobody approved it.
  if (details.fastLane === true && action === "version.approved") return "released, with no review,";
  return EVENTS[action as EventType]?.phrase ?? action;
}

function whoIn({ actor, credential }: AuditEvent): string {
  if (actor) return actor.name;
  if (credential?.startsWith("scim:")) return "The identity provider";
  return credential === "operator" ? "The hub's operator" : "The hub";
}

function Facts(event: AuditEvent) {
  const { actor, action, subject, team, credential, address, digest, details, id } = event;
  const facts = [
    ...Object.entries({ event: id, action, "acted as": event.actorLabel, credential, address, team }),
    ...(event.entityId ? [[`${event.entityType} id`, event.entityId]] : []),
    ...Object.entries(details),
  ];
  const related = [
    { label: "Same subject", filter: { subject } },
    { label: "Same kind", filter: { action } },
    ...(actor ? [{ label: "Same actor", filter: { actor: actor.id } }] : []),
    ...(digest ? [{ label: "Same bytes", filter: { digest } }] : []),
  ];
  return (
    <>
      <dl className="ml-5.5 grid grid-cols-[auto_minmax(0,1fr)] gap-x-4 text-code">
        {facts
          .filter(([, value]) => value !== null && value !== undefined)
          .map(([name, value]) => (
            <div key={`${name} ${value}`} className="contents">
              <dt className="whitespace-nowrap text-muted">{name}</dt>
              <dd className="font-mono">{typeof value === "string" ? value : JSON.stringify(value)}</dd>
            </div>
          ))}
      </dl>
      <p className="mb-2 ml-5.5 flex flex-wrap gap-x-4 text-sm">
        {related.map(({ label, filter }) => (
          <Link key={label} className="link" href={withQuery("/audit", filter)}>
            {label}
          </Link>
        ))}
      </p>
    </>
  );
}

/** Who, what, which bytes and when are all shown before the row is opened. */
export function EventRow({ event }: { event: AuditEvent }) {
  const { actor, action, subject, digest, details } = event;
  const summary = (
    <>
      <span className="min-w-0 flex-1 basis-64 font-normal">
        <span className="font-medium">{whoIn(event)}</span>{" "}
        {actor?.email && actor.email !== subject && <span className="text-muted">({actor.email}) </span>}
        {phraseOf(event)}{" "}
        {event.entityType === "hub" ? subject : <code className="text-code">{subject}</code>}
        {digest && <code className="block text-xs break-all text-muted">{digest}</code>}
      </span>
      {action === "version.approved" && details.fastLane === true && <Badge>Fast lane</Badge>}
      {Boolean(details.overObjectionsOf) && <Badge tone="warn">Despite an objection</Badge>}
      {Boolean(details.override) && <Badge tone="warn">Override</Badge>}
      <span className="text-xs font-normal text-muted tabular-nums">
        <Time exact at={event.at} />
      </span>
    </>
  );
  return (
    <li className="px-3 py-1.5">
      <Disclosure summary={summary}>
        <Facts {...event} />
      </Disclosure>
    </li>
  );
}
