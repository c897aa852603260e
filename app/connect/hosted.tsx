import { Badge } from "@/app/_components/badge";
import { ButtonLink } from "@/app/_components/button";
import { Disclosure, Section } from "@/app/_components/structure";
import { collectionPath } from "@/app/_http/paths";
import { HOSTED_PRODUCTS } from "@/lib/harnesses/serve/hosted";
import type { CollectionSummary } from "@/lib/services/distribution/collections/record";
import { Cautions } from "./steps";

/** For people who have no terminal. */
export function HostedProducts({
  collection,
}: {
  collection: Pick<CollectionSummary, "team" | "name" | "may">;
}) {
  return (
    <Section
      id="hosted"
      title="Without a terminal"
      lead="These products read a git repository, which the hub keeps up to date as a mirror. An owner of the team sets that up once for everyone."
    >
      <div className="card divide-y">
        {HOSTED_PRODUCTS.map(({ target, title, steps, cautions }) => (
          <div key={target} className="px-5 py-3">
            <Disclosure
              summary={
                <>
                  {title} <Badge>Not tried on the vendor's side</Badge>
                </>
              }
            >
              <ol className="list-decimal space-y-1 pl-5 text-sm">
                {steps.map((step) => (
                  <li key={step}>{step}</li>
                ))}
              </ol>
              <Cautions cautions={[...cautions]} />
              {collection.may.createServiceKey && (
                <ButtonLink small href={`${collectionPath(collection)}/mirrors?target=${target}`}>
                  Add a mirror for {title}
                </ButtonLink>
              )}
            </Disclosure>
          </div>
        ))}
      </div>
    </Section>
  );
}
