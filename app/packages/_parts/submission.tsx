import { ActionForm, Submit } from "@/app/_components/form";
import type { VersionRecord } from "@/lib/services/packages/read";
import { askAgainAction, withdrawAction } from "./actions";

/** What an author can do with a version that is not decided. */
export function SubmissionButtons({ version: { team, name, version, may } }: { version: VersionRecord }) {
  const ref = { team, name, version };
  return (
    <>
      {may.askAgain && (
        <ActionForm action={askAgainAction.bind(null, ref)}>
          <Submit small variant="secondary">
            Ask again
          </Submit>
        </ActionForm>
      )}
      {may.withdraw && (
        <ActionForm
          action={withdrawAction.bind(null, ref)}
          confirm={`Withdraw ${name} ${version}? It leaves the review queue and loses the approvals that it has so far. Nothing changes for any harness, and you can ask for a review again later.`}
        >
          <Submit small variant="secondary">
            Withdraw
          </Submit>
        </ActionForm>
      )}
    </>
  );
}
