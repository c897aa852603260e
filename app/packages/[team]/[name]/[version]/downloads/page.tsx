import { Download } from "lucide-react";
import { buttonClass } from "@/app/_components/button";
import { byteSize, capitalised, counted } from "@/app/_components/format";
import { Link } from "@/app/_components/link";
import { byTarget } from "@/app/_components/package/targets";
import { EmptyNote, Row, Rows, Section } from "@/app/_components/structure";
import { load, type PageProps } from "@/app/_http/page";
import { bundleUrl, compatibilityPath, versionPath } from "@/app/_http/paths";
import { PackageFrame } from "@/app/packages/_parts/frame";
import { readContentView, titleOfPackage } from "@/app/packages/_parts/view";
import { SOURCE } from "@/lib/api/calls/packages";
import { totalSize } from "@/lib/core/files/tree";
import { isDeliverable } from "@/lib/core/publishing/version-states";
import type { VersionRef } from "@/lib/services/packages/find";
import type { Entry } from "../compatibility/matrix";

export const generateMetadata = titleOfPackage;

function Bundle({ entry, title, version }: { entry: Entry; title: string; version: VersionRef }) {
  const { target, form, verdict, unaccepted } = entry;
  if (verdict === "unsupported" || unaccepted.length > 0) {
    return (
      <Link className="link text-code" href={compatibilityPath(version, target)}>
        {capitalised(form)} {verdict === "unsupported" ? verdict : "withheld"}
      </Link>
    );
  }
  return (
    <a
      download
      href={bundleUrl(version, target, form)}
      aria-label={`${capitalised(form)} zip for ${title}`}
      className={buttonClass({ small: true })}
    >
      <Download /> {capitalised(form)}
    </a>
  );
}

export default async function Downloads(props: PageProps<VersionRef>) {
  const params = await props.params;
  const view = await load(`${versionPath(params)}/downloads`, (ctx) => readContentView(ctx, params));
  const { version, ref } = view;
  return (
    <PackageFrame view={view} tab="Downloads">
      <div className="space-y-10">
        <Section title="Source" lead="The files exactly as they were published.">
          <Rows>
            <Row
              end={
                <a download href={bundleUrl(ref, SOURCE)} className={buttonClass({ variant: "primary" })}>
                  <Download /> Source zip
                </a>
              }
            >
              <p className="text-sm font-medium">
                {counted(version.files.length, "file")}, {byteSize(totalSize(version.files))}
              </p>
              <code className="text-xs break-all text-muted">{version.digest}</code>
            </Row>
          </Rows>
        </Section>
        <Section
          title="For one harness"
          lead="A plugin zip is for the harness to install; a project zip unpacks into a project. A download gets no updates, and a recall cannot reach it."
        >
          {isDeliverable(version.state) ? (
            <ul className="grid gap-3 sm:grid-cols-2 lg:grid-cols-3">
              {byTarget(version.compatibility).map(({ target, title, forms }) => (
                <li key={target} className="card space-y-2 p-4">
                  <p className="text-sm font-medium">{title}</p>
                  <p className="flex min-h-8 flex-wrap items-center gap-x-3 gap-y-2">
                    {forms.map((entry) => (
                      <Bundle key={entry.form} entry={entry} title={title} version={ref} />
                    ))}
                  </p>
                </li>
              ))}
            </ul>
          ) : (
            <EmptyNote>This version is {version.state}, and only approved versions are delivered.</EmptyNote>
          )}
        </Section>
      </div>
    </PackageFrame>
  );
}
