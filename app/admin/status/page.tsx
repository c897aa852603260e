import { CircleAlert, CircleCheck } from "lucide-react";
import type { ReactNode } from "react";
import { Badge } from "@/app/_components/badge";
import { byteSize, counted, figure } from "@/app/_components/format";
import { PostButton } from "@/app/_components/post-button";
import { Row, Rows, Section } from "@/app/_components/structure";
import { Time } from "@/app/_components/time";
import { load } from "@/app/_http/page";
import { getStatus } from "@/lib/services/operations/status";
import { AdminPage } from "../admin-page";
import { retryJobsAction } from "./actions";

export const metadata = { title: "Hub status" };

interface PartProps {
  readonly title: string;
  readonly health?: { ok: boolean; cause: string | null; ms: number };
  readonly facts: Readonly<Record<string, ReactNode>>;
}

function Part({ title, health, facts }: PartProps) {
  return (
    <section className="card space-y-3 p-5">
      <div className="flex items-center justify-between gap-2">
        <h2 className="font-semibold">{title}</h2>
        {health && (
          <Badge tone={health.ok ? "good" : "danger"} icon={health.ok ? CircleCheck : CircleAlert}>
            {health.ok ? `Answers in ${health.ms} ms` : "Down"}
          </Badge>
        )}
      </div>
      {health?.cause && <p className="text-sm text-danger">{health.cause}</p>}
      <dl className="space-y-1.5 text-sm">
        {Object.entries(facts).map(([name, value]) => (
          <div key={name} className="flex justify-between gap-4">
            <dt className="shrink-0 text-muted">{name}</dt>
            <dd className="text-right tabular-nums">{typeof value === "number" ? figure(value) : value}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

export default async function Status() {
  const { process, database, storage, content, backlog, failingJobs } = await load(
    "/admin/status",
    getStatus,
  );
  const retry = backlog.jobsFailed > 0 && (
    <PostButton action={retryJobsAction}>Retry {counted(backlog.jobsFailed, "job")}</PostButton>
  );
  return (
    <AdminPage tab="Status">
      <div className="grid gap-4 sm:grid-cols-2 lg:grid-cols-3">
        <Part
          title="Database"
          health={database}
          facts={{ Postgres: database.version, Size: byteSize(database.bytes) }}
        />
        <Part
          title="File store"
          health={storage}
          facts={{ Files: storage.files, Size: byteSize(storage.bytes) }}
        />
        <Part
          title="This replica"
          facts={{
            Release: process.release,
            Node: process.node,
            Started: <Time at={process.startedAt} />,
            Memory: byteSize(process.memoryBytes),
          }}
        />
        <Part
          title="Content"
          facts={{ People: content.people, Packages: content.packages, Versions: content.versions }}
        />
        <Part
          title="Backlog"
          facts={{
            "Versions waiting for review": backlog.versionsPending,
            "Versions to analyse again": backlog.versionsOutdated,
            "Jobs due": backlog.jobsDue,
            "Longest wait": `${Math.round(backlog.oldestDueSeconds)} s`,
          }}
        />
      </div>
      <Section title="Failing jobs" actions={retry}>
        <Rows empty="No job is failing.">
          {failingJobs.map(({ id, kind, attempts, lastError, failedAt }) => (
            <Row
              key={id}
              end={
                <Badge tone={failedAt ? "danger" : "warn"}>{failedAt ? "Gave up" : "Will try again"}</Badge>
              }
            >
              <p className="text-sm">
                <code className="font-semibold">{kind}</code> after {counted(attempts, "attempt")}
              </p>
              <p className="text-sm text-muted">{lastError}</p>
            </Row>
          ))}
        </Rows>
      </Section>
    </AdminPage>
  );
}
