import { AutoRefresh } from "@/app/_components/auto-refresh";
import { ActionForm, Submit } from "@/app/_components/form";
import { counted } from "@/app/_components/format";
import { Link } from "@/app/_components/link";
import { Notice } from "@/app/_components/notice";
import { PostButton } from "@/app/_components/post-button";
import { RemoveButton } from "@/app/_components/remove-button";
import { SecretForm } from "@/app/_components/secret-form";
import { Snippet } from "@/app/_components/snippet";
import { Columns, Disclosure, EmptyNote, Page, Row, Rows, Section } from "@/app/_components/structure";
import { Time } from "@/app/_components/time";
import { load, type PageProps, queryOf } from "@/app/_http/page";
import type { Skipped } from "@/lib/core/files/tree";
import {
  getSource,
  pathOfSource,
  type SourceRecord,
  type SourceRef,
} from "@/lib/services/intake/sources/find";
import {
  addEntriesAction,
  changeSourceAction,
  pushSecretAction,
  removeSourceAction,
  syncAction,
} from "../actions";
import { fieldsShownOf, refAndFolderOf, SourceFields, SourceState } from "../parts";
import { EntriesForm } from "./entries-form";
import { FoundPackages } from "./found-packages";
import { OfferedPackages } from "./offered-packages";

export const metadata = { title: "Git source" };

function SkippedPaths({ skipped }: { skipped: readonly Skipped[] }) {
  return (
    <Disclosure
      summary={`${counted(skipped.length, "path")} left out`}
      open={skipped.some(({ code }) => code)}
    >
      <Rows>
        {skipped.map(({ path, reason, code }) => (
          <Row key={path + reason}>
            <p className="font-mono text-code">{path}</p>
            <p className={`text-sm ${code ? "text-danger" : "text-muted"}`}>{reason}</p>
          </Row>
        ))}
      </Rows>
    </Disclosure>
  );
}

function Settings({ source }: { source: SourceRecord }) {
  const ref = { team: source.team, id: source.id };
  return (
    <>
      <Section title="Settings" lead="Saving makes you an author of this source's versions.">
        <ActionForm
          action={changeSourceAction.bind(null, ref, fieldsShownOf(source))}
          className="card space-y-4 p-4"
          done="Saved."
        >
          <SourceFields source={source} />
          <Submit variant="secondary">Save and sync</Submit>
        </ActionForm>
      </Section>
      <Section
        title="Sync on push"
        lead="Add this address and a secret as a webhook in GitHub, GitLab, Bitbucket or Gitea."
      >
        <Snippet label="Webhook address" text={source.pushUrl} />
        <SecretForm action={pushSecretAction.bind(null, ref)} label="Push secret">
          <Submit variant="secondary">{source.hasPushSecret ? "Replace the secret" : "Make a secret"}</Submit>
        </SecretForm>
      </Section>
    </>
  );
}

export default async function GitSourcePage(props: PageProps<SourceRef>) {
  const query = await queryOf(props);
  const { team, id } = await props.params;
  const ref = { team, id };
  const source = await load(pathOfSource(ref), (ctx) => getSource(ctx, ref));
  const { state, error, commit, checkedAt, syncedAt, packages, skipped, remoteEntries } = source;
  const actions = (
    <>
      {source.may.manage && (
        <RemoveButton
          action={removeSourceAction.bind(null, ref)}
          verb="Remove"
          what="this source"
          effect="Its packages stay."
        />
      )}
      <PostButton action={syncAction.bind(null, ref)} variant="primary">
        Sync now
      </PostButton>
    </>
  );
  const lead = (
    <p className="text-sm">
      <span role="status">
        <SourceState state={state} />
      </span>{" "}
      {refAndFolderOf(source)}. Syncs as {source.madeBy.name}.{" "}
      {checkedAt && (
        <>
          Checked <Time at={checkedAt} />.
        </>
      )}
    </p>
  );
  const offered = source.offered.length > 0 && state !== "syncing" && <OfferedPackages source={source} />;
  const lastRead = syncedAt && (
    <>
      Commit <code className="text-xs">{commit}</code>, read <Time at={syncedAt} />.
    </>
  );
  return (
    <Page
      eyebrow={<Link href={`/teams/${team}/sources`}>Git sources of {team}</Link>}
      title={<span className="font-mono text-xl sm:text-2xl">{source.url}</span>}
      lead={lead}
      actions={actions}
    >
      {state === "syncing" && <AutoRefresh />}
      {error && (
        <Notice tone="danger" title="The last sync failed">
          {error.message}
        </Notice>
      )}
      <Columns aside={source.may.manage && <Settings source={source} />}>
        {packages.length === 0 && offered}
        <Section title="Packages" count={source.packageCount} lead={lastRead}>
          {packages.length > 0 ? (
            <FoundPackages query={query} source={source} />
          ) : (
            <EmptyNote>The source follows no package yet.</EmptyNote>
          )}
          {skipped.length > 0 && <SkippedPaths skipped={skipped} />}
        </Section>
        {packages.length > 0 && offered}
        {remoteEntries.length > 0 && (
          <Section
            title="Entries in other repositories"
            count={remoteEntries.length}
            lead="This marketplace only points to them. Each one that you add becomes a source of its own."
          >
            <EntriesForm team={team} entries={remoteEntries} action={addEntriesAction.bind(null, ref)} />
          </Section>
        )}
      </Columns>
    </Page>
  );
}
