import { Building2, Plug } from "lucide-react";
import { ButtonLink } from "@/app/_components/button";
import { SelectField } from "@/app/_components/fields";
import { counted } from "@/app/_components/format";
import { Link } from "@/app/_components/link";
import { Notice } from "@/app/_components/notice";
import { Columns, EmptyState, Page, Section } from "@/app/_components/structure";
import { load, type PageProps, queryOf } from "@/app/_http/page";
import { withQuery } from "@/lib/api/url";
import { describeDelivered } from "@/lib/services/distribution/collections/describe";
import { listCollections } from "@/lib/services/distribution/collections/list";
import { notFound } from "@/lib/services/platform/authorize";
import type { Context } from "@/lib/services/platform/context";
import { labelOf } from "@/lib/services/platform/labels";
import { CollectionList } from "../_components/collection-list";
import { QueryForm } from "../_components/query-form";
import { collectionPath, collectionRef } from "../_http/paths";
import { AddressNotice } from "./address-notice";
import { Connector } from "./connector";
import { HostedProducts } from "./hosted";
import { readConnecting } from "./read";

const TITLE = "Connect a harness";

export const metadata = { title: TITLE };

async function readPage(ctx: Context, asked?: string) {
  const { items: collections } = await listCollections(ctx);
  const named = collections.find((each) => labelOf(each) === asked);
  if (asked && !named) throw notFound(ctx.actor);
  const chosen = named ?? (collections.length === 1 ? collections[0] : undefined);
  return {
    collections,
    connecting: chosen && (await readConnecting(ctx, await describeDelivered(ctx, chosen))),
  };
}

export default async function Connect(props: PageProps) {
  const query = await queryOf(props);
  const asked = query.collection;
  const here = withQuery("/connect", { collection: asked });
  const { collections, connecting } = await load(here, (ctx) => readPage(ctx, asked));
  if (!connecting) {
    return (
      <Page title={TITLE} lead="First choose the collection that it is to load.">
        {collections.length > 0 ? (
          <CollectionList collections={collections} query={query} />
        ) : (
          <EmptyState
            icon={Plug}
            title="Nothing to connect to yet"
            actions={<ButtonLink href="/teams/new">Create a team</ButtonLink>}
          >
            Every team has a collection. Ask a colleague for an invitation, or start a team of your own.
          </EmptyState>
        )}
      </Page>
    );
  }

  const { collection, harnesses, hubUrl, remembered, shownAt } = connecting;
  const label = labelOf(collection);
  const delivered = collection.entries.filter(({ version }) => version).length;
  const aside = (
    <>
      {collections.length > 1 && (
        <QueryForm path="/connect" verb="Switch">
          <SelectField name="collection" label="Collection" defaultValue={label}>
            {collections.map((each) => (
              <option key={labelOf(each)}>{labelOf(each)}</option>
            ))}
          </SelectField>
        </QueryForm>
      )}
      <Section title="About the key">
        <p className="text-sm text-muted">
          It downloads the approved packages of this one collection, and stops working if you lose access.
          Make one for each machine, so that after a recall you can see which machines have the version.{" "}
          <Link className="link" href="/settings/keys">
            Your keys
          </Link>
        </p>
        {collection.visibility === "public" && (
          <p className="text-sm text-muted">
            This collection is public, so <code className="text-code">{collection.url}</code> works in place
            of an address with a key.
          </p>
        )}
      </Section>
      {collection.may.createServiceKey && (
        <Section
          title="For a whole company"
          lead="Managed settings subscribe every machine, with the team's key."
        >
          <ButtonLink href={`${collectionPath(collection)}/rollout`}>
            <Building2 /> Roll it out
          </ButtonLink>
        </Section>
      )}
    </>
  );
  const lead = (
    <>
      Paste one snippet, and it loads the {counted(delivered, "package")} of{" "}
      <Link className="link" href={collectionPath(collection)}>
        {label}
      </Link>
      .
    </>
  );
  return (
    <Page title={TITLE} lead={lead}>
      <AddressNotice url={hubUrl} />
      {delivered === 0 && (
        <Notice title="This collection delivers nothing yet">
          Some snippets name each package, so it is best to connect once there is one.
        </Notice>
      )}
      <Columns aside={aside}>
        <Section id="connect" title="Choose your harness">
          <Connector
            key={label}
            collection={collectionRef(collection)}
            shownAt={shownAt}
            harnesses={harnesses}
            remembered={remembered}
          />
        </Section>
        <HostedProducts collection={collection} />
      </Columns>
    </Page>
  );
}
