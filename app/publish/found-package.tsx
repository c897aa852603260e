import { type ReactNode, useState } from "react";
import { Badge } from "@/app/_components/badge";
import { Button } from "@/app/_components/button";
import { counted } from "@/app/_components/format";
import { RunsBadge, StateBadge } from "@/app/_components/package/badges";
import { ComponentCounts, ComponentList, countComponents } from "@/app/_components/package/components";
import { FindingList } from "@/app/_components/package/findings";
import { OfferBadge } from "@/app/_components/package/offer-badge";
import { PackageName } from "@/app/_components/package/package-list";
import { RunList } from "@/app/_components/package/runs";
import type { Harnesses, RouteOutcome } from "@/app/_components/package/targets";
import { VerdictSummary } from "@/app/_components/package/verdicts";
import { Disclosure } from "@/app/_components/structure";
import type { Finding } from "@/lib/core/analysis/report";
import { awaitsAcceptance, nameRoutes, routeVerdicts, splitByUse } from "@/lib/core/delivery/verdicts";
import { groupBy } from "@/lib/core/lists";
import { Changes } from "./changes";
import type { UploadReport } from "./send";

export type Found = UploadReport["packages"][number];

function Losses({ routes }: { routes: readonly RouteOutcome[] }) {
  const losses = routes
    .filter(awaitsAcceptance)
    .flatMap((route) =>
      route.notes
        .filter(({ id }) => route.unaccepted.includes(id))
        .map(({ at, why }) => ({ route, said: `${at}: ${why}` })),
    );
  if (losses.length === 0) return null;
  return (
    <Disclosure summary="Lost restrictions, which an approver must accept">
      <dl className="space-y-2 pl-5.5 text-sm">
        {[...groupBy(losses, ({ said }) => said)].map(([said, group]) => (
          <div key={said}>
            <dt className="font-medium">
              {nameRoutes(
                group.map(({ route }) => route),
                routes,
              ).join("; ")}
            </dt>
            <dd className="text-muted">{said}</dd>
          </div>
        ))}
      </dl>
    </Disclosure>
  );
}

function Details({ found, harnesses, fix }: Props) {
  const { ours, others } = splitByUse(
    routeVerdicts(found, harnesses.routes),
    harnesses.usedBy[found.team] ?? [],
  );
  return (
    <>
      {found.current && <Changes {...found.current} />}
      <h3 className="eyebrow pt-2">Components</h3>
      <ComponentList components={found.components} />
      <h3 className="eyebrow pt-2">What it runs and grants</h3>
      <RunList runs={found.runs} />
      {found.findings.length > 0 && (
        <>
          <h3 className="eyebrow pt-2">Findings</h3>
          <FindingList findings={found.findings} beneath={fix} />
        </>
      )}
      {!found.findings.some(({ code }) => code === "no_components") && (
        <>
          <h3 className="eyebrow pt-2">Works in</h3>
          <VerdictSummary ours={ours} others={others} />
        </>
      )}
      <Losses routes={ours} />
    </>
  );
}

interface Props {
  readonly found: Found;
  readonly harnesses: Harnesses;
  /** Absent for an upload's only package, which is shown in full and needs no choosing. */
  readonly choice?: { readonly chosen: boolean; toggle(): void };
  /** The control that leads to mending a finding. */
  readonly fix: (finding: Finding) => ReactNode;
}

export function FoundPackage({ found, harnesses, choice, fix }: Props) {
  // Rendered only when asked for: a marketplace has a hundred of them.
  const [open, setOpen] = useState(false);
  const { team, name, version, findings } = found;
  const errors = findings.filter(({ severity }) => severity === "error").length;
  return (
    <li className="flex gap-3 p-4 sm:p-5">
      {choice && (
        <input
          type="checkbox"
          aria-label={`Submit ${name}`}
          className="mt-1 size-4 shrink-0"
          checked={choice.chosen}
          onChange={choice.toggle}
        />
      )}
      <div className="min-w-0 flex-1 space-y-2">
        <p className="flex flex-wrap items-center gap-x-2.5 gap-y-1">
          <PackageName team={team} name={name} />
          <code className="text-sm">{version}</code>
          {found.created && found.current && (
            <Badge tone="info">
              {counted(found.current.changes.length, "file")} changed since {found.current.version}
            </Badge>
          )}
          {!found.created && <Badge>Already on the hub</Badge>}
          {!found.created && <StateBadge state={found.state} />}
        </p>
        {found.offer && (
          <p className="text-sm text-muted">
            <OfferBadge offer={found.offer} /> {found.offer.why}
          </p>
        )}
        {found.description && <p className="line-clamp-2 text-sm">{found.description}</p>}
        <p className="text-sm text-muted">
          {counted(found.fileCount, "file")}
          {found.root !== "." && ` in ${found.root}`}, written for{" "}
          {harnesses.titles[found.sourceHarness] ?? found.sourceHarness}. {found.versionNote}
        </p>
        <p className="flex flex-wrap items-center gap-x-3 gap-y-1">
          <ComponentCounts counts={countComponents(found.components)} />
          <RunsBadge count={found.runs.length} />
          {findings.length > 0 && (
            <Badge tone={errors > 0 ? "danger" : "neutral"}>
              {counted(findings.length, "finding")}
              {errors > 0 && `, ${counted(errors, "error")}`}
            </Badge>
          )}
          {choice && (
            <Button small className="ml-auto" aria-expanded={open} onClick={() => setOpen(!open)}>
              Details
            </Button>
          )}
        </p>
        {(open || !choice) && <Details found={found} harnesses={harnesses} fix={fix} />}
      </div>
    </li>
  );
}
