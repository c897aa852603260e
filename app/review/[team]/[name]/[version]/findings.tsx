import { Badge } from "@/app/_components/badge";
import { TextField } from "@/app/_components/fields";
import { ActionForm, Submit } from "@/app/_components/form";
import { FindingList } from "@/app/_components/package/findings";
import { PostButton } from "@/app/_components/post-button";
import { Disclosure, EmptyNote, Section } from "@/app/_components/structure";
import { Time } from "@/app/_components/time";
import { findingAction } from "./actions";
import type { ReviewPage } from "./read-review";

type ReviewedFinding = ReviewPage["review"]["findings"][number];

function Acceptance({
  finding: { id, accepted, scanner },
  page,
}: {
  finding: ReviewedFinding;
  page: ReviewPage;
}) {
  const { ref, review, mayApprove } = page;
  const decides = review.may.review && mayApprove;
  return (
    <>
      {scanner && (
        <p className="text-muted">
          <Badge>{scanner.tool}</Badge> An outside scanner's result, attached by {scanner.attachedBy}.
        </p>
      )}
      {accepted && (
        <p>
          <Badge tone="good">Accepted</Badge> by {accepted.by} <Time at={accepted.at} />
          {accepted.reason && `: ${accepted.reason}`}
        </p>
      )}
      {decides && accepted && (
        <PostButton action={findingAction.bind(null, ref, id, false)}>Reopen finding</PostButton>
      )}
      {decides && !accepted && (
        <Disclosure summary="Accept…">
          <ActionForm action={findingAction.bind(null, ref, id, true)} className="max-w-xl space-y-2">
            <TextField
              name="reason"
              label="Reason for accepting"
              hint="It stays accepted while its file is unchanged."
              required
            />
            <Submit small variant="secondary">
              Accept finding
            </Submit>
          </ActionForm>
        </Disclosure>
      )}
    </>
  );
}

export function Findings({ page }: { page: ReviewPage }) {
  const { findings } = page.review;
  const open = findings.filter(({ accepted }) => !accepted);
  const accepted = findings.filter((finding) => finding.accepted);
  const list = (some: readonly ReviewedFinding[]) => (
    <FindingList
      findings={some}
      version={page.ref}
      beneath={(finding) => <Acceptance finding={finding} page={page} />}
    />
  );
  return (
    <Section id="findings" title="Findings">
      {findings.length === 0 && <EmptyNote>None of the hub's checks has anything to report.</EmptyNote>}
      {open.length > 0 && list(open)}
      {accepted.length > 0 && (
        <Disclosure summary={`${accepted.length} accepted`}>{list(accepted)}</Disclosure>
      )}
    </Section>
  );
}
