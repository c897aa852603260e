import { Check } from "lucide-react";
import { SelectField, TextArea, TextField } from "@/app/_components/fields";
import { ActionForm, Submit } from "@/app/_components/form";
import { Notice } from "@/app/_components/notice";
import { Section } from "@/app/_components/structure";
import { allows, isDeliverable } from "@/lib/core/publishing/version-states";
import { decideAction } from "./actions";
import { ApprovalStatus } from "./approval-status";
import { EndorsementForm } from "./endorsement";
import { Losses } from "./losses";
import type { ReviewPage } from "./read-review";
import { Progress } from "./review-state";

function ApprovalFields({ page: { review } }: { page: ReviewPage }) {
  return (
    <>
      <input type="hidden" name="digest" value={review.digest} />
      {review.isAuthor && (
        <TextField
          name="override"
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

function Verdicts({ page, approves }: { page: ReviewPage; approves: boolean }) {
  const { state, isAuthor } = page.review;
  const undecided = allows(state, "approve");
  return (
    <>
      {undecided && (
        <TextArea
          name="reason"
          label="Message to the author"
          hint="Needed to request changes or to reject. With an approval, it becomes a comment."
        />
      )}
      {approves && <ApprovalFields page={page} />}
      {undecided && isAuthor && !approves && (
        <Notice>You are an author of this version, so another reviewer must approve it.</Notice>
      )}
      <div className="flex flex-wrap gap-2">
        {approves && (
          <Submit name="verdict" value="approve">
            <Check /> {undecided ? "Approve" : "Accept selected losses"}
          </Submit>
        )}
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
      </div>
    </>
  );
}

export function Decision({ page }: { page: ReviewPage }) {
  const { review, ref, losses, mayApprove } = page;
  const undecided = allows(review.state, "approve");
  const decides = review.may.review && (undecided || (isDeliverable(review.state) && losses.length > 0));
  const approves = decides && mayApprove;
  return (
    <ActionForm action={decideAction.bind(null, ref)} className="space-y-10">
      {losses.length > 0 && <Losses page={page} choosable={approves} />}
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
          {otherTeams.map((team) => (
            <option key={team}>{team}</option>
          ))}
        </SelectField>
        <ApprovalFields page={page} />
        <Submit>
          <Check /> Approve for this team
        </Submit>
      </EndorsementForm>
    </Section>
  );
}
