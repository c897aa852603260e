import { redirect } from "next/navigation";
import { Badge } from "@/app/_components/badge";
import { ButtonLink } from "@/app/_components/button";
import { EffectDialog } from "@/app/_components/effect/dialog";
import { TextField } from "@/app/_components/fields";
import { Link } from "@/app/_components/link";
import { RunsBadge, VisibilityBadge } from "@/app/_components/package/badges";
import { PackageName } from "@/app/_components/package/package-list";
import { Pager } from "@/app/_components/pager";
import { QueryForm } from "@/app/_components/query-form";
import { EmptyNote, Row, Rows, Section } from "@/app/_components/structure";
import { load, type PageProps, queryOf } from "@/app/_http/page";
import { collectionPath, collectionRef, packagePath } from "@/app/_http/paths";
import { CollectionFrame, titleOfCollection } from "@/app/collections/_parts/frame";
import { SelectorBadge } from "@/app/collections/_parts/selector";
import { addEntryAction } from "@/app/collections/actions";
import { withQuery } from "@/lib/api/url";
import { openCollection } from "@/lib/services/distribution/collections/read";
import type { CollectionRef } from "@/lib/services/identity/teams/collection-names";
import { searchForCollection } from "@/lib/services/operations/search/for-collection";
import { labelOf } from "@/lib/services/platform/labels";

export const generateMetadata = titleOfCollection;

type Found = Awaited<ReturnType<typeof searchForCollection>>["items"][number];

function Controls({ pkg, collection }: { pkg: Found; collection: CollectionRef }) {
  const label = labelOf(pkg);
  if (!pkg.fits)
    return <span className="text-muted">Some readers of this collection may not see this package</span>;
  return (
    <>
      <span role="status" className="flex gap-2">
        {pkg.selector && <Badge tone="good">In the collection</Badge>}
        {pkg.selector && <SelectorBadge selector={pkg.selector} />}
      </span>
      <ButtonLink
        small
        href={`${collectionPath(collection)}/entries/${label}`}
        aria-label={`Choose a version or components of ${label}`}
      >
        Choose a version or components
      </ButtonLink>
      {!pkg.selector && (
        <EffectDialog
          action={addEntryAction.bind(null, collection, collectionRef(pkg))}
          verb="Add"
          what={label}
          variant="primary"
        />
      )}
    </>
  );
}

export default async function AddPackages(props: PageProps<CollectionRef>) {
  const ref = await props.params;
  const { q, cursor } = await queryOf(props);
  const path = `${collectionPath(ref)}/add`;
  const { collection, found } = await load(withQuery(path, { q }), async (ctx) => {
    const collection = await openCollection(ctx, ref);
    if (collection.automatic) redirect(collectionPath(ref));
    return { collection, found: await searchForCollection(ctx, ref, { q, cursor }) };
  });
  return (
    <CollectionFrame collection={collection} tab="Packages">
      <Section
        title="Add packages"
        lead="From any team. A package follows its newest approved version, unless you choose another."
        actions={<ButtonLink href={collectionPath(ref)}>Done</ButtonLink>}
      >
        <QueryForm path={path} verb="Find">
          <TextField key={q} type="search" name="q" label="Find a package" defaultValue={q} maxLength={100} />
        </QueryForm>
        {found.items.length > 0 ? (
          <Rows>
            {found.items.map((pkg) => (
              <Row key={labelOf(pkg)} end={<Controls pkg={pkg} collection={ref} />}>
                <p className="flex flex-wrap items-center gap-x-2.5 gap-y-1">
                  <Link href={packagePath(pkg)} className="hover:text-accent">
                    <PackageName team={pkg.team} name={pkg.name} />
                  </Link>
                  <code className="text-xs text-muted">{pkg.version}</code>
                  <VisibilityBadge visibility={pkg.visibility} />
                  {pkg.deprecation && <Badge tone="warn">Deprecated</Badge>}
                  <RunsBadge count={pkg.runCount} />
                </p>
                <p className="line-clamp-2 text-sm text-muted">{pkg.description}</p>
              </Row>
            ))}
          </Rows>
        ) : (
          <EmptyNote>
            {q ? "No approved package matches." : "No package has an approved version yet."}
          </EmptyNote>
        )}
        <Pager path={path} query={{ q, cursor }} nextCursor={found.nextCursor} />
      </Section>
    </CollectionFrame>
  );
}
