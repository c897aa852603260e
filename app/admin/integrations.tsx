import { CircleAlert, CircleCheck } from "lucide-react";
import { Badge } from "@/app/_components/badge";
import { Link } from "@/app/_components/link";
import { Row, Rows, Section } from "@/app/_components/structure";
import { Time } from "@/app/_components/time";
import type { listIntegrations } from "@/lib/services/platform/outbound/health";

type Integration = Awaited<ReturnType<typeof listIntegrations>>["items"][number];

function IntegrationRow({ name, path, ok, cause, failuresInARow, lastWorkedAt, lastFailedAt }: Integration) {
  const state = (
    <Badge tone={ok ? "good" : "danger"} icon={ok ? CircleCheck : CircleAlert}>
      {ok ? "Working" : "Failing"}
    </Badge>
  );
  return (
    <Row end={state}>
      <p className="font-medium">
        {path ? (
          <Link className="link" href={path}>
            {name}
          </Link>
        ) : (
          name
        )}
      </p>
      <p className="text-sm text-muted">
        {lastWorkedAt ? (
          <>
            Last worked <Time at={lastWorkedAt} />
          </>
        ) : (
          "Has never worked"
        )}
        {lastFailedAt && (
          <>
            {" "}
            · last failed <Time at={lastFailedAt} />
          </>
        )}
        {failuresInARow > 1 && `, ${failuresInARow} times in a row`}
      </p>
      {cause && <p className={`font-mono text-code ${ok ? "text-muted" : ""}`}>{cause}</p>}
    </Row>
  );
}

export function Integrations({ items }: { items: readonly Integration[] }) {
  return (
    <Section
      title="Integrations"
      lead="How the last contact with each outside system went. Publishing and pulling go on while one fails."
    >
      <Rows empty="None has been used yet. Sign-in providers, git hosts, webhooks and mail appear here.">
        {items.map((integration) => (
          <IntegrationRow key={integration.name} {...integration} />
        ))}
      </Rows>
    </Section>
  );
}
