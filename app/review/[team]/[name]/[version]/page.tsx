import { ButtonLink } from "@/app/_components/button";
import { counted } from "@/app/_components/format";
import { ApprovalMarks, StateBadge } from "@/app/_components/package/badges";
import { Evaluations } from "@/app/_components/package/evaluations";
import { FailureNotice, HarnessReports } from "@/app/_components/package/evidence";
import { PackageName } from "@/app/_components/package/package-list";
import { FromCommit, UpstreamNotice } from "@/app/_components/package/provenance";
import { RunList } from "@/app/_components/package/runs";
import { StateNotice } from "@/app/_components/package/state-notice";
import { TARGET_TITLES, titleOf } from "@/app/_components/package/targets";
import { Disclosure, Page, Section } from "@/app/_components/structure";
import { VisibleText } from "@/app/_components/text/visible-text";
import { Time } from "@/app/_components/time";
import { load, type PageProps, queryOf } from "@/app/_http/page";
import { reviewPath, versionPath } from "@/app/_http/paths";
import { SubmissionButtons } from "@/app/packages/_parts/submission";
import { licensesInWords } from "@/lib/api/review-words";
import { withQuery } from "@/lib/api/url";
import { summarise } from "@/lib/inspection/summary";
import { listEvaluations } from "@/lib/services/packages/evidence/evaluations";
import type { VersionRef } from "@/lib/services/packages/find";
import { labelOf } from "@/lib/services/platform/labels";
import { Adapters } from "./adapters";
import { Baseline } from "./baseline";
import { Decision, Endorsement } from "./decision";
import { Findings } from "./findings";
import { Outline } from "./outline";
import { type ReviewPage, readReview } from "./read-review";
import { Recalls } from "./recalls";
import { ReviewedBehaviour, ReviewedFiles, ReviewState } from "./review-state";
import { ReviewSummary } from "./summary";
import { Conversation, Objections, threadNotes } from "./threads";

export async function generateMetadata({ params }: PageProps<VersionRef>) {
  const ref = await params;
  return { title: `Review ${labelOf(ref, ref)}` };
}

function WhatRuns({ page: { review, unchanged, sinceLook, ref } }: { page: ReviewPage }) {
  return (
    <Section
      id="runs"
      title={review.from ? "What changed in what it runs" : "What it runs and grants"}
      lead="This applies on the machine of everyone who loads the package. The hub lists what it finds, and does not judge whether that is safe."
    >
      <ReviewedBehaviour />
      {unchanged.length > 0 && (
        <Disclosure
          open={sinceLook}
          summary={`${counted(unchanged.length, "item")} unchanged since ${review.from}`}
        >
          <RunList runs={unchanged} version={ref} />
        </Disclosure>
      )}
    </Section>
  );
}

const waitsForReader = ({ may, supersededBy }: ReviewPage["version"]) => may.askAgain && !supersededBy;

/** Stands by the decision, where the reviewer is. An author reads at the top what waits for them instead. */
function Outcome({ page: { version, review } }: { page: ReviewPage }) {
  if (version.state === "pending" || review.supersededBy || waitsForReader(version)) return null;
  const back = version.may.review && (
    <ButtonLink small href="/review">
      Back to the queue
    </ButtonLink>
  );
  return (
    <div role="status">
      <StateNotice version={version} action={back} />
    </div>
  );
}

export default async function ReviewVersion(props: PageProps<VersionRef>) {
  const params = await props.params;
  const query = await queryOf(props);
  const [page, evaluations] = await load(
    withQuery(reviewPath(params), query),
    async (ctx) => [await readReview(ctx, params, query.since), await listEvaluations(ctx, params)] as const,
  );
  const { version, ref, review, comparison, adaptedFor } = page;
  const notes = threadNotes(page);
  const viewed = review.files.filter((file) => file.viewed).map(({ path }) => path);

  return (
    <Page
      eyebrow="Review"
      title={
        <>
          <PackageName {...ref} /> <code className="text-lg font-normal text-muted">{ref.version}</code>
        </>
      }
      lead={
        <>
          <StateBadge state={version.state} supersededBy={version.supersededBy} />{" "}
          <ApprovalMarks version={version} /> Submitted by {version.submittedBy?.name}{" "}
          <Time at={version.submittedAt} />, written for {titleOf(version.sourceHarness)}. Licence:{" "}
          <VisibleText text={licensesInWords(review.licenses)} />.
          {version.provenance && (
            <p className="mt-2 text-sm">
              From commit <FromCommit provenance={version.provenance} />
            </p>
          )}
          {version.releaseNotes && (
            <p className="mt-2 text-sm whitespace-pre-wrap text-ink">{version.releaseNotes}</p>
          )}
        </>
      }
      actions={
        <>
          <SubmissionButtons version={version} />
          <ButtonLink small href={versionPath(ref)}>
            Package page
          </ButtonLink>
        </>
      }
    >
      <ReviewState
        key={ref.version}
        comparison={comparison}
        notes={notes}
        mayComment={review.may.comment}
        viewed={viewed}
      >
        <div className="grid grid-cols-1 items-start gap-8 lg:grid-cols-[11rem_minmax(0,1fr)]">
          <Outline page={page} />
          <div className="space-y-10">
            <div className="space-y-3 empty:hidden">
              {waitsForReader(version) && <StateNotice version={{ ...version, stateReason: null }} />}
              <Objections page={page} />
              <Recalls recalls={review.recalls} />
              <FailureNotice reports={page.reports} />
              {review.upstream && <UpstreamNotice upstream={review.upstream} />}
              <ReviewSummary summary={summarise(review)} version={ref} />
              <Baseline page={page} query={query} />
            </div>
            <WhatRuns page={page} />
            {(page.reports.length > 0 || version.inventory.length > 0) && (
              <HarnessReports reports={page.reports} version={ref} />
            )}
            <Evaluations {...evaluations} />
            <Findings page={page} />
            <Section
              id="files"
              title="Other files"
              lead="Shown as source, with hidden characters made visible. Scripts are in the section above, each under what calls it."
            >
              <ReviewedFiles />
            </Section>
            {adaptedFor.length > 0 && (
              <Section
                id="adapters"
                title="Generated adapters"
                lead={`For ${adaptedFor.map(titleOf).join(", ")}, the hub adds a script that translates the harness's input and answers, and starts the hooks' own commands.`}
              >
                <Adapters version={ref} titles={TARGET_TITLES} />
              </Section>
            )}
            <Conversation page={page} inFiles={notes} />
            <div className="space-y-3">
              <FailureNotice reports={page.reports} />
              <Decision page={page} />
              <Outcome page={page} />
            </div>
            <Endorsement page={page} forTeam={query.for} />
          </div>
        </div>
      </ReviewState>
    </Page>
  );
}
