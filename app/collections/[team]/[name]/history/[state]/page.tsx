import { ButtonLink } from "@/app/_components/button";
import { EffectSubmit } from "@/app/_components/effect/submit";
import { ActionForm } from "@/app/_components/form";
import { Notice } from "@/app/_components/notice";
import { EmptyNote, Section } from "@/app/_components/structure";
import { Time } from "@/app/_components/time";
import { load, type PageProps, queryOf } from "@/app/_http/page";
import { collectionPath, collectionRef } from "@/app/_http/paths";
import { Differences, notable } from "@/app/collections/_parts/differences";
import { CollectionFrame, titleOfCollection } from "@/app/collections/_parts/frame";
import { restoreAction } from "@/app/collections/actions";
import { compareWithState } from "@/lib/services/distribution/collections/history";
import { openCollection } from "@/lib/services/distribution/collections/read";
import type { CollectionRef } from "@/lib/services/identity/teams/collection-names";
import { labelOf } from "@/lib/services/platform/labels";

export const generateMetadata = titleOfCollection;

export default async function GoBack(props: PageProps<CollectionRef & { readonly state: string }>) {
  const query = await queryOf(props);
  const params = await props.params;
  const [ref, state] = [collectionRef(params), Number(params.state)];
  const history = `${collectionPath(ref)}/history`;
  const { collection, at, items } = await load(`${history}/${state}`, async (ctx) => ({
    collection: await openCollection(ctx, ref),
    ...(await compareWithState(ctx, ref, state)),
  }));
  const shown = notable(items);
  const refused = items.filter(({ change }) => change === "refused").map((item) => labelOf(item));
  const lead = (
    <>
      The collection gets the entries that it had <Time at={at} />. A range or a tag stands for today's
      version.
    </>
  );
  return (
    <CollectionFrame collection={collection} tab="History">
      <Section id="differences" title={`Go back to state ${state}`} lead={lead}>
        {shown.length > 0 ? (
          <Differences query={query} items={shown} />
        ) : (
          <EmptyNote>It has the same entries now.</EmptyNote>
        )}
      </Section>
      <ActionForm action={restoreAction.bind(null, ref, state)} className="card space-y-4 p-5">
        {refused.length > 0 && (
          <Notice tone="warn" title={`It goes back without ${refused.join(", ")}.`}>
            The collection can hold only packages that all of its readers may see.
          </Notice>
        )}
        {refused.map((label) => (
          <input key={label} type="hidden" name="without" value={label} />
        ))}
        <EffectSubmit
          beside={
            <ButtonLink variant="quiet" href={history}>
              Cancel
            </ButtonLink>
          }
        >
          Go back
        </EffectSubmit>
      </ActionForm>
    </CollectionFrame>
  );
}
