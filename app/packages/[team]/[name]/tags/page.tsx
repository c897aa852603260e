import { EffectDialog } from "@/app/_components/effect/dialog";
import { EffectSubmit } from "@/app/_components/effect/submit";
import { SelectField, TextField } from "@/app/_components/fields";
import { ActionForm } from "@/app/_components/form";
import { Link } from "@/app/_components/link";
import { ApprovalMarks, StateBadge } from "@/app/_components/package/badges";
import { Pager } from "@/app/_components/pager";
import { Columns, EmptyNote, Row, Rows, Section } from "@/app/_components/structure";
import { Time } from "@/app/_components/time";
import { load, type PageProps, queryOf } from "@/app/_http/page";
import { packagePath, versionPath } from "@/app/_http/paths";
import { PackageFrame } from "@/app/packages/_parts/frame";
import { readView, titleOfPackage } from "@/app/packages/_parts/view";
import type { PackageRef } from "@/lib/services/packages/find";
import { listTagMoves, listTags, type Tag } from "@/lib/services/packages/tags/list";
import { listVersionNumbers } from "@/lib/services/packages/version-lists";
import { moveTagAction, removeTagAction } from "./actions";

export const generateMetadata = titleOfPackage;

function TagRow({ tag, pkg, curates }: { tag: Tag; pkg: PackageRef; curates: boolean }) {
  const remove = curates && (
    <EffectDialog
      action={removeTagAction.bind(null, { ...pkg, tag: tag.name })}
      verb="Remove"
      what={`the tag ${tag.name}`}
    />
  );
  return (
    <Row end={remove}>
      <p className="flex flex-wrap items-center gap-x-2.5 gap-y-1 text-sm">
        <code className="font-semibold">{tag.name}</code>
        <Link className="link font-mono" href={versionPath({ ...pkg, version: tag.version })}>
          {tag.version}
        </Link>
        {tag.state !== "approved" && <StateBadge state={tag.state} />}
        <ApprovalMarks version={tag} />
        <span className="text-muted">
          moved <Time at={tag.movedAt} />
        </span>
      </p>
    </Row>
  );
}

function MoveForm({ pkg, tags, versions }: { pkg: PackageRef; tags: readonly Tag[]; versions: string[] }) {
  if (versions.length === 0)
    return <EmptyNote>A tag names an approved version, and there is none.</EmptyNote>;
  return (
    <ActionForm action={moveTagAction.bind(null, pkg)} done="Tag saved." className="card space-y-4 p-5">
      <TextField
        name="tag"
        label="Tag name"
        placeholder="stable"
        list="tag-names"
        autoComplete="off"
        required
      />
      <datalist id="tag-names">
        {tags.map(({ name }) => (
          <option key={name} value={name} />
        ))}
      </datalist>
      <SelectField name="version" label="Version">
        {versions.map((version) => (
          <option key={version}>{version}</option>
        ))}
      </SelectField>
      <EffectSubmit>Set the tag</EffectSubmit>
    </ActionForm>
  );
}

export default async function Tags(props: PageProps<PackageRef>) {
  const ref = await props.params;
  const { cursor } = await queryOf(props);
  const path = `${packagePath(ref)}/tags`;
  const [view, versions, tags, moves] = await load(path, (ctx) =>
    Promise.all([
      readView(ctx, ref),
      listVersionNumbers(ctx, ref),
      listTags(ctx, ref),
      listTagMoves(ctx, ref, { cursor }),
    ]),
  );
  const { may } = view.pkg;
  const approved = versions.filter(({ state }) => state === "approved").map(({ version }) => version);
  const aside = may.curate && (
    <Section title="Make or move a tag" lead="Every collection that follows it changes at once.">
      <MoveForm pkg={ref} tags={tags.items} versions={approved} />
    </Section>
  );
  return (
    <PackageFrame view={view} tab="Tags">
      <Columns aside={aside}>
        <Section
          id="tags"
          title="Tags"
          lead="A tag names one version. To roll back, move it to an earlier one."
        >
          {tags.items.length > 0 ? (
            <Rows>
              {tags.items.map((tag) => (
                <TagRow key={tag.name} tag={tag} pkg={ref} curates={may.curate} />
              ))}
            </Rows>
          ) : (
            <EmptyNote>This package has no tags.</EmptyNote>
          )}
        </Section>
        {moves.items.length > 0 && (
          <Section id="history" title="History">
            <Rows>
              {moves.items.map(({ id, tag, version, movedBy, movedAt }) => (
                <Row key={id} end={<Time at={movedAt} />}>
                  <p className="text-sm">
                    {movedBy.name} {version ? "set" : "removed"} <code className="font-semibold">{tag}</code>
                    {version && ` to ${version}`}
                  </p>
                </Row>
              ))}
            </Rows>
            <Pager path={path} query={{ cursor }} nextCursor={moves.nextCursor} />
          </Section>
        )}
      </Columns>
    </PackageFrame>
  );
}
