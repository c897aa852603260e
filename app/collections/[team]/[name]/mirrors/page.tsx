import { AutoRefresh } from "@/app/_components/auto-refresh";
import { Badge } from "@/app/_components/badge";
import { SelectField, TextField } from "@/app/_components/fields";
import { ActionForm, Submit } from "@/app/_components/form";
import { Notice } from "@/app/_components/notice";
import { RemoveButton } from "@/app/_components/remove-button";
import { Columns, Disclosure, EmptyNote, Section } from "@/app/_components/structure";
import { Time } from "@/app/_components/time";
import { load, type PageProps, queryOf } from "@/app/_http/page";
import { collectionPath, collectionRef } from "@/app/_http/paths";
import { CollectionFrame, titleOfCollection } from "@/app/collections/_parts/frame";
import { counted } from "@/lib/core/text/counted";
import { HOSTED_PRODUCTS } from "@/lib/harnesses/serve/hosted";
import { describeDelivered } from "@/lib/services/distribution/collections/describe";
import { listMirrors } from "@/lib/services/distribution/mirrors/find";
import type { CollectionRef } from "@/lib/services/identity/teams/collection-names";
import { addMirrorAction, pushMirrorAction, removeMirrorAction } from "./actions";

export const generateMetadata = titleOfCollection;

type Mirror = Awaited<ReturnType<typeof listMirrors>>["items"][number];

const STATES = {
  pushing: <Badge tone="info">Pushing</Badge>,
  pushed: <Badge tone="good">Pushed</Badge>,
  failed: <Badge tone="danger">Failed</Badge>,
};

function MirrorCard({ mirror, collection }: { mirror: Mirror; collection: CollectionRef }) {
  const { id, url, branch, target, state, commit, pushedAt, pluginCount, error } = mirror;
  const ref = { ...collection, id };
  const product = HOSTED_PRODUCTS.find((each) => each.target === target);
  return (
    <li className="card space-y-3 p-4 text-sm">
      <p className="flex flex-wrap items-center gap-2">
        <code className="min-w-0 font-medium wrap-anywhere">{url}</code> {STATES[state]}
      </p>
      <p className="text-muted">
        Branch {branch}, for {product?.title}.{" "}
        {pushedAt && (
          <>
            Last pushed <Time at={pushedAt} />: {counted(pluginCount, "plugin")} in{" "}
            <code>{commit?.slice(0, 8)}</code>.
          </>
        )}
      </p>
      {product?.maxPlugins && pluginCount > product.maxPlugins && (
        <Notice tone="warn">
          {product.title} takes at most {product.maxPlugins} plugins.
        </Notice>
      )}
      {error && (
        <Notice tone="danger" role="alert" title={error.message}>
          The hub keeps trying.
        </Notice>
      )}
      <div className="flex flex-wrap items-start gap-2">
        <ActionForm action={pushMirrorAction.bind(null, ref, {})}>
          <Submit small variant="secondary">
            Push now
          </Submit>
        </ActionForm>
        {error?.code === "branch_not_ours" && (
          <ActionForm
            action={pushMirrorAction.bind(null, ref, { overwrite: true })}
            confirm={`Replace all files on ${branch}? They stay in its history.`}
          >
            <Submit small variant="danger">
              Overwrite its files
            </Submit>
          </ActionForm>
        )}
        {commit && (
          <ActionForm
            action={pushMirrorAction.bind(null, ref, { replaceHistory: true })}
            confirm={`Force-push one commit in place of all of ${branch}'s history? Clones keep what they have, and the git host may keep old commits until it cleans up.`}
          >
            <Submit small variant="danger">
              Replace the history
            </Submit>
          </ActionForm>
        )}
        <RemoveButton
          action={removeMirrorAction.bind(null, ref)}
          verb="Remove"
          what={`the mirror ${url}`}
          effect="The repository stays as it is, and no recall reaches it any more."
        />
      </div>
      <Disclosure summary="Change the token">
        <ActionForm action={pushMirrorAction.bind(null, ref, {})} done="Token saved.">
          <TextField name="password" label="New token" type="password" autoComplete="off" required />
          <Submit small variant="secondary">
            Save and push
          </Submit>
        </ActionForm>
      </Disclosure>
    </li>
  );
}

export default async function Mirrors(props: PageProps<CollectionRef>) {
  const ref = await props.params;
  const { target } = await queryOf(props);
  const [{ items }, collection] = await load(
    `${collectionPath(ref)}/mirrors`,
    async (ctx) => [await listMirrors(ctx, ref), await describeDelivered(ctx, ref)] as const,
  );
  const aside = (
    <Section title="Add a mirror">
      <ActionForm
        action={addMirrorAction.bind(null, collectionRef(collection))}
        className="card space-y-4 p-5"
      >
        <SelectField name="target" label="For" defaultValue={target}>
          {HOSTED_PRODUCTS.map((each) => (
            <option key={each.target} value={each.target}>
              {each.title}
            </option>
          ))}
        </SelectField>
        <TextField
          name="url"
          label="Repository address"
          hint="Its HTTPS address, on a host that an admin allows. Use an empty one."
          autoComplete="off"
          required
        />
        <TextField name="branch" label="Branch" defaultValue="main" required />
        <TextField
          name="password"
          label="Token"
          type="password"
          hint="It must be allowed to push. It is stored encrypted."
          autoComplete="off"
        />
        <Notice tone="warn" title="Whoever can read the repository can read this collection">
          That includes other teams' packages in it. Git's history also keeps what is later recalled or
          purged, until you replace the history here.
        </Notice>
        <Submit>Add the mirror</Submit>
      </ActionForm>
    </Section>
  );
  return (
    <CollectionFrame collection={collection} tab="Mirrors">
      {items.some(({ state }) => state === "pushing") && <AutoRefresh />}
      <Columns aside={aside}>
        <Section
          title="Mirrors"
          count={items.length}
          lead="Products such as claude.ai and ChatGPT read plugins from a repository on GitHub or GitLab. The hub pushes each change there as one commit."
        >
          {items.length === 0 && <EmptyNote>This collection has no mirror.</EmptyNote>}
          <ul className="space-y-3 empty:hidden">
            {items.map((mirror) => (
              <MirrorCard key={mirror.id} mirror={mirror} collection={collectionRef(collection)} />
            ))}
          </ul>
        </Section>
      </Columns>
    </CollectionFrame>
  );
}
