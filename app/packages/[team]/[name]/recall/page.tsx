import { ButtonLink } from "@/app/_components/button";
import { TextField } from "@/app/_components/fields";
import { Notice } from "@/app/_components/notice";
import { QueryForm } from "@/app/_components/query-form";
import { Columns, EmptyNote, Section } from "@/app/_components/structure";
import { load, type PageProps, queryOf } from "@/app/_http/page";
import { collectionPath, packagePath } from "@/app/_http/paths";
import { PackageFrame } from "@/app/packages/_parts/frame";
import { readView, titleOfPackage } from "@/app/packages/_parts/view";
import { Range } from "@/lib/api/selectors";
import { withQuery } from "@/lib/api/url";
import { previewRecallEffect } from "@/lib/services/distribution/effects/recall-preview";
import { laggingMirrors } from "@/lib/services/distribution/mirrors/find";
import { recallReach } from "@/lib/services/distribution/recall/reach";
import type { PackageRef } from "@/lib/services/packages/find";
import type { Context } from "@/lib/services/platform/context";
import { labelOf } from "@/lib/services/platform/labels";
import { Preview } from "./preview";
import { Reach } from "./reach";

export const generateMetadata = titleOfPackage;

async function readRecall(ctx: Context, ref: PackageRef, range?: string, cursor?: string) {
  const reach = await recallReach(ctx, ref, { range, cursor });
  const preview = range ? await previewRecallEffect(ctx, ref, { range }) : undefined;
  return { reach, preview, lagging: await laggingMirrors(ctx, ref), view: await readView(ctx, ref) };
}

export default async function Recall(props: PageProps<PackageRef>) {
  const ref = await props.params;
  const { range: typed, cursor } = await queryOf(props);
  // A typing mistake belongs beside its field, not on the page for wrong addresses.
  const parsed = Range.optional().safeParse(typed);
  const range = parsed.data;
  const path = `${packagePath(ref)}/recall`;
  const { view, preview, reach, lagging } = await load(withQuery(path, { range }), (ctx) =>
    readRecall(ctx, ref, range, cursor),
  );
  const aside = (
    <Section title="What a recall cannot reach">
      <ul className="list-disc space-y-2 pl-5 text-sm text-muted">
        {reach.beyondReach.map((limit) => (
          <li key={limit}>{limit}</li>
        ))}
      </ul>
    </Section>
  );
  return (
    <PackageFrame view={view} tab="Recall">
      <Columns aside={aside}>
        <Section
          title="Recall versions"
          lead="The hub stops delivering them at once and for good. You see what would happen first."
        >
          <QueryForm path={path} verb="Preview">
            <TextField
              key={typed}
              name="range"
              label="Version or range"
              defaultValue={typed}
              hint={`Such as ${view.ref.version}, or >=1.2.0 <1.4.0. Use * for all.`}
              error={parsed.error && `This ${parsed.error.issues[0]?.message}.`}
              autoComplete="off"
              required
            />
          </QueryForm>
          {preview?.effect === null && reach.versions.length === 0 && (
            <EmptyNote>No version in {range} can be recalled.</EmptyNote>
          )}
        </Section>
        {range && preview?.effect && <Preview pkg={ref} range={range} effect={preview.effect} />}
        {lagging.map(({ id, collection, address, hasFailed }) => (
          <Notice
            key={id}
            tone="warn"
            title={`A mirror of ${collection ? labelOf(collection) : "another team's collection"} still holds a recalled version`}
            action={
              collection &&
              address && (
                <ButtonLink small href={`${collectionPath(collection)}/mirrors`}>
                  See the mirror
                </ButtonLink>
              )
            }
          >
            {address}{" "}
            {hasFailed
              ? "The last push failed, and the hub keeps trying."
              : "The hub is about to push to it."}
          </Notice>
        ))}
        {reach.versions.length > 0 && <Reach reach={reach} path={path} query={{ range, cursor }} />}
      </Columns>
    </PackageFrame>
  );
}
