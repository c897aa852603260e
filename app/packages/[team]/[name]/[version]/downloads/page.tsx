import { Download } from "lucide-react";
import { buttonClass } from "@/app/_components/button";
import { byteSize, counted } from "@/app/_components/format";
import { Link } from "@/app/_components/link";
import { outcomesOf, type RouteOutcome } from "@/app/_components/package/targets";
import { OtherHarnesses, RouteVerdict, Waiting } from "@/app/_components/package/verdicts";
import { EmptyNote, Row, Rows, Section } from "@/app/_components/structure";
import { load, type PageProps } from "@/app/_http/page";
import { bundleUrl, compatibilityPath, versionPath } from "@/app/_http/paths";
import { PackageFrame } from "@/app/packages/_parts/frame";
import { Receipt } from "@/app/packages/_parts/receipt";
import { readContentView, titleOfPackage } from "@/app/packages/_parts/view";
import { SOURCE } from "@/lib/api/calls/packages";
import { totalSize } from "@/lib/core/files/tree";
import { isDeliverable } from "@/lib/core/publishing/version-states";
import { downloadableSkills } from "@/lib/services/distribution/download";
import type { VersionRef } from "@/lib/services/packages/find";
import { ForClaudeAi } from "./claude-ai";

export const generateMetadata = titleOfPackage;

function Bundles({ routes, version }: { routes: readonly RouteOutcome[]; version: VersionRef }) {
  return (
    <ul className="grid gap-3 sm:grid-cols-2 lg:grid-cols-3">
      {routes.map((route) => (
        <li key={route.label} className="card flex flex-col items-start gap-2 p-4">
          <p className="text-sm font-medium">{route.label}</p>
          <RouteVerdict outcome={route} />
          <Waiting outcome={route} />
          {route.withheld ? (
            <Link className="link text-sm" href={compatibilityPath(version, route.harness)}>
              See why
            </Link>
          ) : (
            <a
              download
              href={bundleUrl(version, route.target, route.form)}
              aria-label={`Zip for ${route.label}`}
              className={buttonClass({ small: true })}
            >
              <Download /> Zip
            </a>
          )}
        </li>
      ))}
    </ul>
  );
}

export default async function Downloads(props: PageProps<VersionRef>) {
  const params = await props.params;
  const [view, skills] = await load(
    `${versionPath(params)}/downloads`,
    async (ctx) => [await readContentView(ctx, params), await downloadableSkills(ctx, params)] as const,
  );
  const { version, ref } = view;
  const { ours, others } = outcomesOf(version, view.pkg.usedHarnesses);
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
        {version.approvedAt && <Receipt version={ref} recalled={version.state === "revoked"} />}
        <Section
          title="For one harness"
          lead="Each zip holds what that route delivers. The one for the client unpacks into a project. A download gets no updates, and a recall cannot reach it."
        >
          {isDeliverable(version.state) ? (
            <>
              <Bundles routes={ours} version={ref} />
              <OtherHarnesses routes={others}>
                <Bundles routes={others} version={ref} />
              </OtherHarnesses>
            </>
          ) : (
            <EmptyNote>This version is {version.state}, and only approved versions are delivered.</EmptyNote>
          )}
        </Section>
        <ForClaudeAi view={view} skills={skills} />
      </div>
    </PackageFrame>
  );
}
