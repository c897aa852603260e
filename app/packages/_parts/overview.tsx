import { redirect } from "next/navigation";
import { ButtonLink } from "@/app/_components/button";
import { ComponentList } from "@/app/_components/package/components";
import { Evaluations } from "@/app/_components/package/evaluations";
import { HarnessReports } from "@/app/_components/package/evidence";
import { FindingList } from "@/app/_components/package/findings";
import { NeedsSections } from "@/app/_components/package/needs";
import { RunList } from "@/app/_components/package/runs";
import { ColumnsWithCard, Section } from "@/app/_components/structure";
import { isMarkdown } from "@/app/_components/text/file-kinds";
import { FileView } from "@/app/_components/text/file-view";
import { readShownFile } from "@/app/_components/text/shown-file";
import { load, type PageProps } from "@/app/_http/page";
import { filePath, packagePath, versionPath } from "@/app/_http/paths";
import { describeNeeds } from "@/lib/services/distribution/needs";
import { usesOfPackage } from "@/lib/services/operations/usage/uses";
import { listEvaluations } from "@/lib/services/packages/evidence/evaluations";
import { listEvidence } from "@/lib/services/packages/evidence/list";
import type { Context } from "@/lib/services/platform/context";
import { labelOf } from "@/lib/services/platform/labels";
import { About } from "./about";
import { PackageFrame } from "./frame";
import { InstallCard, readInstalling } from "./install-card";
import { NoContent } from "./no-content";
import { type PackageParams, type ReadableVersion, readView } from "./view";

/** The README, or else the first skill, or else the first component that is written in Markdown. */
function frontPageOf({ files, components }: ReadableVersion) {
  const written = components.filter(({ path }) => isMarkdown(path));
  const component = written.find(({ kind }) => kind === "skill") ?? written[0];
  return (
    files.find(({ path }) => /^readme\.(md|markdown)$/i.test(path)) ??
    files.find(({ path }) => path === component?.path)
  );
}

async function readOverview(ctx: Context, params: PackageParams) {
  const view = await readView(ctx, params);
  if (labelOf(view.pkg) !== labelOf(params))
    redirect(params.version ? versionPath(view.ref) : packagePath(view.ref));
  const entry = view.version.readable ? frontPageOf(view.version) : undefined;
  return {
    view,
    reports: view.version.readable ? (await listEvidence(ctx, view.ref)).items : [],
    evaluations: view.version.readable ? (await listEvaluations(ctx, view.ref)).items : [],
    needs: await describeNeeds(ctx, view.ref),
    frontPage: entry && (await readShownFile(ctx, view.ref, entry)),
    uses: await usesOfPackage(ctx, view.ref),
    installing: await readInstalling(ctx, view),
  };
}

export async function Overview(props: PageProps<PackageParams>) {
  const params = await props.params;
  const here = params.version ? versionPath({ ...params, version: params.version }) : packagePath(params);
  const { view, reports, needs, frontPage, installing, uses, evaluations } = await load(here, (ctx) =>
    readOverview(ctx, params),
  );
  const { version, ref } = view;

  if (!version.readable) {
    return (
      <PackageFrame view={view} tab="Overview">
        <NoContent state={version.state} />
      </PackageFrame>
    );
  }
  const { components, inventory, findings } = version;
  return (
    <PackageFrame view={view} tab="Overview">
      <ColumnsWithCard
        card={<InstallCard view={{ ...view, version }} {...installing} />}
        aside={<About view={{ ...view, version }} uses={uses} />}
      >
        {frontPage && (
          <FileView
            rendered
            version={ref}
            file={frontPage}
            actions={
              <ButtonLink small variant="quiet" href={filePath(ref, frontPage.path)}>
                Source
              </ButtonLink>
            }
          />
        )}
        {components.length > 0 && (
          <Section title="Components" count={components.length}>
            <ComponentList components={components} version={ref} />
          </Section>
        )}
        <NeedsSections {...needs} />
        <Section title="What it runs and grants">
          <RunList runs={inventory} version={ref} />
        </Section>
        {reports.length > 0 && <HarnessReports reports={reports} version={ref} />}
        <Evaluations items={evaluations} />
        {findings.length > 0 && (
          <Section title="Findings" count={findings.length}>
            <FindingList findings={findings} version={ref} />
          </Section>
        )}
      </ColumnsWithCard>
    </PackageFrame>
  );
}
