import { Check, Inbox, ListTree } from "lucide-react";
import { ButtonLink } from "@/app/_components/button";
import { CheckAll } from "@/app/_components/check-all";
import { Submit } from "@/app/_components/form";
import { Pager } from "@/app/_components/pager";
import { EmptyState, Page, Rows, Section } from "@/app/_components/structure";
import { browserContext } from "@/app/_http/context";
import { load, type PageProps, queryOf } from "@/app/_http/page";
import { OverrideField } from "@/app/review/override-field";
import { withQuery } from "@/lib/api/url";
import { listHeldBundles } from "@/lib/services/distribution/held";
import { countReviewQueue, countTextOnly, listReviewQueue } from "@/lib/services/review/queue";
import { reviewPath } from "../_http/paths";
import { BulkForm } from "./bulk-form";
import { HeldBundles } from "./held-bundles";
import { type QueueItem, QueueRow } from "./queue-row";

const HELD_AT_ONCE = 25;

export const metadata = { title: "Review" };

function OnOtherPages({ count }: { count: number }) {
  return count > 0 && <p className="text-sm text-muted">{count} more on other pages.</p>;
}

function TextOnly({
  items,
  total,
  isAdmin,
}: {
  items: readonly QueueItem[];
  total: number;
  isAdmin: boolean;
}) {
  const isOpen = ({ approvedByMe, ready, isMine, objections, shortfall }: QueueItem) =>
    (!approvedByMe || ready) &&
    (isAdmin || !isMine) &&
    objections === 0 &&
    shortfall.forbiddenLicenses.length === 0;
  const open = items.filter(isOpen);
  return (
    <Section
      title="Text only"
      count={total}
      lead="These versions run no code, grant no access and set no restrictions, and neither do the versions that they replace. Their text still instructs an agent."
      actions={open.length > 0 && <CheckAll name="version" />}
    >
      {items.length > 0 && (
        <Rows>
          {items.map((item) => (
            <QueueRow key={reviewPath(item)} item={item} selectable={isOpen(item)} />
          ))}
        </Rows>
      )}
      <OnOtherPages count={total - items.length} />
      {open.some(({ warnings }) => warnings.length > 0) && (
        <p className="text-sm text-muted">To approve a version that has warnings, tick its own box.</p>
      )}
      {open.some(({ isMine }) => isMine) && (
        <OverrideField
          label="Reason for approving your own versions"
          hint="Needed only if you select one of yours."
        />
      )}
      {open.length > 0 && (
        <Submit>
          <Check /> Approve selected
        </Submit>
      )}
    </Section>
  );
}

export default async function ReviewQueue(props: PageProps) {
  const { cursor, held: heldCursor } = await queryOf(props);
  const query = { cursor, held: heldCursor };
  const [queue, held, total, textTotal] = await load(withQuery("/review", query), (ctx) =>
    Promise.all([
      listReviewQueue(ctx, { cursor }),
      listHeldBundles(ctx, { cursor: heldCursor, limit: HELD_AT_ONCE }),
      countReviewQueue(ctx),
      countTextOnly(ctx),
    ]),
  );
  const isAdmin = (await browserContext()).actor?.isAdmin === true;
  const textOnly = queue.items.filter((item) => item.textOnly);
  const others = queue.items.filter((item) => !item.textOnly);
  return (
    <Page
      title="Review"
      lead="Versions that wait in the teams where you review, oldest first. No harness receives them until they are approved."
      actions={
        <ButtonLink href="/inventory">
          <ListTree /> Inventory
        </ButtonLink>
      }
    >
      {total > textTotal && (
        <Section
          title="Runs code or changes permissions"
          count={total - textTotal}
          lead="Each needs a review of its own."
        >
          {others.length > 0 && (
            <Rows>
              {others.map((item) => (
                <QueueRow key={reviewPath(item)} item={item} />
              ))}
            </Rows>
          )}
          <OnOtherPages count={total - textTotal - others.length} />
        </Section>
      )}
      <BulkForm>
        {textTotal > 0 && <TextOnly items={textOnly} total={textTotal} isAdmin={isAdmin} />}
      </BulkForm>
      {total === 0 && (
        <EmptyState icon={Inbox} title="No version waits for you">
          When someone submits one to a team in which you are a reviewer, it appears here.
        </EmptyState>
      )}
      <Pager path="/review" query={query} nextCursor={queue.nextCursor} />
      {held.items.length > 0 && (
        <HeldBundles isWhole={!heldCursor && !held.nextCursor} items={held.items} isAdmin={isAdmin} />
      )}
      <Pager path="/review" query={query} name="held" nextCursor={held.nextCursor} />
    </Page>
  );
}
