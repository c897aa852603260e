import { FolderTree } from "lucide-react";
import { notFound } from "next/navigation";
import { ButtonLink } from "@/app/_components/button";
import { counted } from "@/app/_components/format";
import { Notice } from "@/app/_components/notice";
import { VerdictBadge, WithheldBadge } from "@/app/_components/package/badges";
import { openLosses } from "@/app/_components/package/losses";
import { titleOf } from "@/app/_components/package/targets";
import { EmptyNote, Section } from "@/app/_components/structure";
import { load, type PageProps, queryOf } from "@/app/_http/page";
import { compatibilityPath, filePath, reviewPath } from "@/app/_http/paths";
import { PackageFrame } from "@/app/packages/_parts/frame";
import { readContentView, titleOfPackage } from "@/app/packages/_parts/view";
import { withQuery } from "@/lib/api/url";
import { listEvidence } from "@/lib/services/packages/evidence/list";
import type { VersionRef } from "@/lib/services/packages/find";
import { KnownCompatible } from "./known-compatible";
import { type Entry, FORMS, Matrix } from "./matrix";
import { NoteList } from "./notes";

export const generateMetadata = titleOfPackage;

function InForm({ entry, version }: { entry: Entry; version: VersionRef }) {
  const { title, meaning } = FORMS.find(({ form }) => form === entry.form) ?? {};
  return (
    <div className="space-y-2 pb-4">
      <div className="flex flex-wrap items-center gap-2">
        <h3 className="font-semibold">{title}</h3>
        <VerdictBadge verdict={entry.verdict} />
        {entry.unaccepted.length > 0 && <WithheldBadge />}
        <ButtonLink
          small
          className="ml-auto"
          href={filePath(version, "", { target: entry.target, form: entry.form })}
        >
          <FolderTree /> Files as received
        </ButtonLink>
      </div>
      <p className="text-sm text-muted">{meaning}</p>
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
  const { compatibility, may } = view.version;

  const withheld = openLosses(compatibility).map(({ target }) => target);
  const noted = compatibility.find(({ notes }) => notes.length > 0) ?? compatibility[0];
  const selected = asked ?? withheld[0] ?? noted?.target;
  const entries = compatibility.filter(({ target }) => target === selected);
  if (!selected || entries.length === 0) notFound();

  return (
    <PackageFrame view={view} tab="Compatibility">
      <div className="space-y-8">
        {withheld.length > 0 && (
          <Notice
            tone="warn"
            title={`Withheld from ${counted(withheld.length, "target")} until a reviewer accepts the lost restrictions`}
            action={
              may.review && (
                <ButtonLink small href={`${reviewPath(params)}#losses`}>
                  Review the losses
                </ButtonLink>
              )
            }
          >
            {withheld.map(titleOf).join(", ")}
          </Notice>
        )}
        <div className="grid grid-cols-1 gap-10 lg:grid-cols-[27rem_minmax(0,1fr)]">
          <Section
            title="Verdicts"
            lead="Computed from this version's files. Choose a target to read its notes."
          >
            <Matrix entries={compatibility} path={path} selected={selected} />
          </Section>
          <Section
            id="notes"
            title={titleOf(selected)}
            lead="What changes or is lost when the package is converted for this target."
          >
            {entries.map((entry) => (
              <InForm key={entry.form} entry={entry} version={view.ref} />
            ))}
          </Section>
        </div>
        <KnownCompatible reports={evidence.items} />
      </div>
    </PackageFrame>
  );
}
