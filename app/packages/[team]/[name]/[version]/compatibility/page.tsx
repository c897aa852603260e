import { FolderTree } from "lucide-react";
import { notFound } from "next/navigation";
import { ButtonLink } from "@/app/_components/button";
import { Notice } from "@/app/_components/notice";
import { HarnessReports } from "@/app/_components/package/evidence";
import { outcomesOf, type RouteOutcome } from "@/app/_components/package/targets";
import { RouteVerdict, Waiting } from "@/app/_components/package/verdicts";
import { EmptyNote, Section } from "@/app/_components/structure";
import { load, type PageProps, queryOf } from "@/app/_http/page";
import { compatibilityPath, filePath, reviewPath } from "@/app/_http/paths";
import { PackageFrame } from "@/app/packages/_parts/frame";
import { readContentView, titleOfPackage } from "@/app/packages/_parts/view";
import { withQuery } from "@/lib/api/url";
import { awaitsAcceptance, nameRoutes } from "@/lib/core/delivery/verdicts";
import { listEvidence } from "@/lib/services/packages/evidence/list";
import type { VersionRef } from "@/lib/services/packages/find";
import { Matrix } from "./matrix";
import { NoteList } from "./notes";

export const generateMetadata = titleOfPackage;

function ByRoute({ entry, version }: { entry: RouteOutcome; version: VersionRef }) {
  return (
    <div className="space-y-2 pb-4">
      <div className="flex flex-wrap items-center gap-2">
        <h3 className="font-semibold">{entry.label}</h3>
        <RouteVerdict outcome={entry} />
        <ButtonLink
          small
          className="ml-auto"
          href={filePath(version, "", { target: entry.target, form: entry.form, harness: entry.harness })}
        >
          <FolderTree /> Files as received
        </ButtonLink>
      </div>
      <Waiting outcome={entry} />
      {entry.notes.length > 0 ? (
        <NoteList entry={entry} version={version} />
      ) : (
        <EmptyNote>No notes: nothing is changed in meaning or lost.</EmptyNote>
      )}
    </div>
  );
}

export default async function Compatibility(props: PageProps<VersionRef>) {
  const params = await props.params;
  const { target: asked } = await queryOf(props);
  const path = compatibilityPath(params);
  const { view, evidence } = await load(withQuery(path, { target: asked }), async (ctx) => ({
    view: await readContentView(ctx, params),
    evidence: await listEvidence(ctx, params),
  }));
  const { ours, others } = outcomesOf(view.version, view.pkg.usedHarnesses);
  const routes = [...ours, ...others];
  const held = routes.filter(awaitsAcceptance);
  const heldOfOurs = ours.filter(awaitsAcceptance);
  const selected = asked
    ? routes.find(({ harness }) => harness === asked)
    : (heldOfOurs[0] ?? ours.find(({ notes }) => notes.length > 0) ?? routes[0]);
  if (!selected) notFound();

  return (
    <PackageFrame view={view} tab="Compatibility">
      <div className="space-y-8">
        {held.length > 0 && (
          <Notice
            tone={heldOfOurs.length > 0 ? "warn" : "info"}
            title="Some or all of it is held back until a reviewer accepts the lost restrictions"
            action={
              view.version.may.review && (
                <ButtonLink small href={`${reviewPath(params)}#losses`}>
                  Review the losses
                </ButtonLink>
              )
            }
          >
            {heldOfOurs.length > 0
              ? `From ${nameRoutes(heldOfOurs, ours).join("; ")}.`
              : "Only from harnesses that are not in use here."}
          </Notice>
        )}
        <div className="grid grid-cols-1 gap-10 lg:grid-cols-[32rem_minmax(0,1fr)]">
          <Section
            title="Verdicts"
            lead="Computed from this version's files. Choose a harness to read its notes."
          >
            <Matrix ours={ours} others={others} path={path} selected={selected.harness} />
          </Section>
          <Section
            id="notes"
            title={selected.title}
            lead="What changes or is lost when the package is converted for this harness."
          >
            {routes
              .filter(({ harness }) => harness === selected.harness)
              .map((entry) => (
                <ByRoute key={entry.label} entry={entry} version={view.ref} />
              ))}
          </Section>
        </div>
        <HarnessReports reports={evidence.items} version={view.ref} />
      </div>
    </PackageFrame>
  );
}
