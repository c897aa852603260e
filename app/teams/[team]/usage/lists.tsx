import { Badge } from "@/app/_components/badge";
import { Link } from "@/app/_components/link";
import { titleOf } from "@/app/_components/package/targets";
import { Row, Rows } from "@/app/_components/structure";
import { Time } from "@/app/_components/time";
import { packagePath } from "@/app/_http/paths";
import type { IdlePackages } from "@/lib/services/operations/usage/idle";
import type { Outdated } from "@/lib/services/operations/usage/outdated";

export function OutdatedList({ items }: Pick<Outdated, "items">) {
  return (
    <Rows empty="Nobody's last pull was of an old version.">
      {items.map(
        ({
          name,
          version,
          state,
          latest,
          owner,
          credential,
          credentialName,
          collection,
          byClient,
          target,
          lastPulledAt,
        }) => (
          <Row
            key={[name, credential, collection, byClient, target].join(" ")}
            end={
              <>
                <code className="text-code">
                  {name}@{version}
                </code>
                {state !== "approved" && <Badge tone={state === "yanked" ? "warn" : "danger"}>{state}</Badge>}
                {latest && <span className="text-muted">newest is {latest}</span>}
              </>
            }
          >
            <p className="text-sm font-medium">
              {owner?.name ?? "Anonymous callers"}{" "}
              {credentialName && <span className="font-normal text-muted">with {credentialName}</span>}
            </p>
            <p className="text-sm text-muted">
              {titleOf(target)}, through {byClient ? "the skillcrib client" : collection},{" "}
              <Time at={lastPulledAt} />
            </p>
          </Row>
        ),
      )}
    </Rows>
  );
}

export function IdleList({ team, items }: Pick<IdlePackages, "items"> & { team: string }) {
  return (
    <Rows empty="Every package is newer than that, or was pulled.">
      {items.map(({ name, lastPulledAt }) => (
        <Row
          key={name}
          end={
            <span className="text-muted">
              {lastPulledAt ? (
                <>
                  Last pulled <Time at={lastPulledAt} />
                </>
              ) : (
                "Never pulled"
              )}
            </span>
          }
        >
          <Link className="link font-mono text-sm" href={packagePath({ team, name })}>
            {name}
          </Link>
        </Row>
      ))}
    </Rows>
  );
}
