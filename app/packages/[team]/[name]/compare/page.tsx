import { Button } from "@/app/_components/button";
import { BehaviourChanges, FileChanges } from "@/app/_components/diff/changes";
import { readComparison } from "@/app/_components/diff/read-comparison";
import { SelectField } from "@/app/_components/fields";
import { PageForm } from "@/app/_components/page-form";
import { EmptyNote, Section } from "@/app/_components/structure";
import { load, type PageProps, queryOf } from "@/app/_http/page";
import { comparePath } from "@/app/_http/paths";
import { PackageFrame } from "@/app/packages/_parts/frame";
import { readView, titleOfPackage } from "@/app/packages/_parts/view";
import type { Query } from "@/lib/api/url";
import { diffVersions } from "@/lib/services/packages/diff";
import type { PackageRef } from "@/lib/services/packages/find";
import { listVersionNumbers } from "@/lib/services/packages/version-lists";
import type { Context } from "@/lib/services/platform/context";

export const generateMetadata = titleOfPackage;

/** Without `to`, the current version. Without `from`, the one below it. */
async function readComparedVersions(ctx: Context, { team, name }: PackageRef, query: Query) {
  const view = await readView(ctx, { team, name, version: query.to ?? undefined });
  const readable = (await listVersionNumbers(ctx, view.ref)).flatMap((each) =>
    each.readable ? each.version : [],
  );
  const from = query.from ?? readable[readable.indexOf(view.ref.version) + 1];
  const comparison = await readComparison(ctx, view.ref, await diffVersions(ctx, view.ref, { from }));
  return { view, readable, comparison };
}

export default async function Compare(props: PageProps<PackageRef>) {
  const params = await props.params;
  const query = await queryOf(props);
  const { view, readable, comparison } = await load(comparePath(params, query), (ctx) =>
    readComparedVersions(ctx, params, query),
  );
  const { from, version } = comparison;
  const options = readable.map((number) => <option key={number}>{number}</option>);
  return (
    <PackageFrame view={view} tab="Versions">
      <div key={`${from} ${version.version}`} className="space-y-10">
        {readable.length > 1 ? (
          <PageForm
            aria-label="Versions to compare"
            className="grid max-w-md grid-cols-[1fr_1fr_auto] items-end gap-3"
          >
            <SelectField name="from" label="From" defaultValue={from ?? version.version}>
              {options}
            </SelectField>
            <SelectField name="to" label="To" defaultValue={version.version}>
              {options}
            </SelectField>
            <Button type="submit">Compare</Button>
          </PageForm>
        ) : (
          <EmptyNote>There is no other version to compare with, so everything is shown as new.</EmptyNote>
        )}
        <Section
          id="runs"
          title={
            from
              ? `What changed in what it runs, from ${from} to ${version.version}`
              : "What it runs and grants"
          }
        >
          <BehaviourChanges comparison={comparison} />
        </Section>
        <Section
          id="files"
          title="Other files"
          count={comparison.files.length + comparison.unusedFiles.length}
        >
          <FileChanges comparison={comparison} />
        </Section>
      </div>
    </PackageFrame>
  );
}
