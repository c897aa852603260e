import { Check } from "lucide-react";
import { EffectSubmit } from "@/app/_components/effect/submit";
import { Choice, SelectField, TextArea } from "@/app/_components/fields";
import { ActionForm, Submit } from "@/app/_components/form";
import { NoEnterSubmit } from "@/app/_components/no-enter-submit";
import { Notice } from "@/app/_components/notice";
import { Options } from "@/app/_components/options";
import { Section } from "@/app/_components/structure";
import { VisibleText } from "@/app/_components/text/visible-text";
import { OverrideField } from "@/app/review/override-field";
import { allows, isDeliverable } from "@/lib/core/publishing/version-states";
import { decideAction } from "./actions";
import { ApprovalStatus } from "./approval-status";
import { EndorsementForm } from "./endorsement";
import { Questions } from "./questions";
import type { ReviewPage } from "./read-review";
import { Progress } from "./review-state";

function ApprovalFields({ page: { review } }: { page: ReviewPage }) {
  return (
    <>
      <input type="hidden" name="digest" value={review.digest} />
      {review.isAuthor && (
        <OverrideField
          label="Reason for approving your own version"
          hint="An admin's override is recorded, and shown wherever this version is."
          required
        />
      )}
      <p className="text-xs text-muted">
        An approval covers every file of this version, shown here or not:{" "}
        <code className="break-all">{review.digest}</code>
      </p>
    </>
  );
}

/** Says what the page showed. The boxes make sure that it was noticed too, if it arrived while the page was open. */
function Acknowledgements({ page: { review, objections, readerId } }: { page: ReviewPage }) {
  const { supersededBy } = review;
  const seen = { objections: objections.map(({ id }) => id), supersededBy };
  const ofOthers = objections.flatMap(({ comments: [first] }) =>
    first && first.author.id !== readerId ? first : [],
  );
  return (
    <>
      <input type="hidden" name="seen" value={JSON.stringify(seen)} />
      {ofOthers.map(({ id, author, body }) => (
        <Choice
          key={id}
          name="acknowledged"
          required
          label={`I have read the objection of ${author.name}`}
          hint={
            <span className="whitespace-pre-wrap">
              <VisibleText text={body} />
            </span>
          }
        />
      ))}
      {supersededBy && (
        <Choice
          name="acknowledged"
          required
          label={`I mean this version, although ${supersededBy} has superseded it`}
          hint="Until a higher version is approved, this is the one that harnesses get."
        />
      )}
    </>
  );
}

function Verdicts({ page, approves }: { page: ReviewPage; approves: boolean }) {
  const { state, isAuthor } = page.review;
  const undecided = allows(state, "approve");
  const refusals = (
    <>
      {allows(state, "requestChanges") && (
        <Submit name="verdict" value="changes" variant="secondary" formNoValidate>
          Request changes
        </Submit>
      )}
      {allows(state, "reject") && (
        <Submit name="verdict" value="reject" variant="danger" formNoValidate>
          Reject
        </Submit>
      )}
    </>
  );
  return (
    <>
      {undecided && (
        <TextArea
          name="reason"
          label="Message to the author"
          hint="Needed to request changes or to reject. With an approval, it becomes a comment."
        />
      )}
      {approves && undecided && <Acknowledgements page={page} />}
      {approves && <ApprovalFields page={page} />}
      {undecided && isAuthor && !approves && (
        <Notice>You are an author of this version, so another reviewer must approve it.</Notice>
      )}
      {approves ? (
        <EffectSubmit
          name="verdict"
          value="approve"
          ignore={["reason", "override", "acknowledged"]}
          beside={refusals}
        >
          <Check /> {undecided ? "Approve" : "Save answers"}
        </EffectSubmit>
      ) : (
        <div className="flex flex-wrap gap-2">{refusals}</div>
      )}
    </>
  );
}

export function Decision({ page }: { page: ReviewPage }) {
  const { review, ref, mayApprove } = page;
  const { questions, harnesses } = review;
  const asks = questions.some(({ answer }) => answer !== null);
  const undecided = allows(review.state, "approve");
  const decides = review.may.review && (undecided || (isDeliverable(review.state) && asks));
  const approves = decides && mayApprove;
  return (
    <ActionForm action={decideAction.bind(null, ref)} className="space-y-10">
      <NoEnterSubmit />
      {questions.length > 0 && (
        <Questions questions={questions} used={harnesses} version={ref} mayAnswer={approves} />
      )}
      <Section id="decision" title={decides ? "Your decision" : "Approval status"}>
        <div data-decision tabIndex={-1} className="card space-y-4 border-accent/50 p-5">
          <ApprovalStatus page={page} />
          {decides && undecided && <Progress />}
          {decides && <Verdicts page={page} approves={approves} />}
        </div>
      </Section>
    </ActionForm>
  );
}

export function Endorsement({ page, forTeam }: { page: ReviewPage; forTeam?: string }) {
  const { otherTeams, review } = page;
  if (otherTeams.length === 0) return null;
  return (
    <Section
      id="endorse"
      title="Approve for your own team"
      lead={`Where your team's policy asks for more than ${review.team} gave, its collections wait for its own reviewers.`}
    >
      <EndorsementForm version={page.ref}>
        <SelectField name="team" label="Team" defaultValue={forTeam}>
          <Options values={otherTeams} />
        </SelectField>
        <ApprovalFields page={page} />
        <EffectSubmit>
          <Check /> Approve for this team
        </EffectSubmit>
      </EndorsementForm>
    </Section>
  );
}
