import { ActionForm, Submit } from "@/app/_components/form";
import { Link } from "@/app/_components/link";
import { ApprovalMarks } from "@/app/_components/package/badges";
import { LINKED_ROW, PackageName, ROW_LINK } from "@/app/_components/package/package-list";
import { Rows, Section } from "@/app/_components/structure";
import { VisibleText } from "@/app/_components/text/visible-text";
import { Time } from "@/app/_components/time";
import type { getInbox } from "@/lib/services/notifications/inbox";
import type { VersionRef } from "@/lib/services/packages/find";
import { packagePath, reviewPath, versionPath } from "../_http/paths";
import { markReadAction } from "./actions";

type InboxNotice = Awaited<ReturnType<typeof getInbox>>["notices"][number];

const feedbackPath = (ref: VersionRef) => `${packagePath(ref)}/feedback`;

const KINDS: Record<InboxNotice["kind"], { did: string; pathOf(ref: VersionRef): string }> = {
  approved: { did: "approved", pathOf: versionPath },
  changes_requested: { did: "asked for changes to", pathOf: reviewPath },
  rejected: { did: "rejected", pathOf: reviewPath },
  revoked: { did: "revoked", pathOf: versionPath },
  commented: { did: "commented on", pathOf: (ref) => `${reviewPath(ref)}#comments` },
  released: { did: "released", pathOf: versionPath },
  feedback: { did: "sent feedback on", pathOf: feedbackPath },
  feedback_closed: { did: "closed your feedback on", pathOf: feedbackPath },
};

export function Notices({ notices }: { notices: readonly InboxNotice[] }) {
  const newestUnread = notices.find(({ readAt }) => !readAt);
  const markAll = newestUnread && (
    <ActionForm action={markReadAction.bind(null, newestUnread.id)}>
      <Submit small variant="secondary">
        Mark all as read
      </Submit>
    </ActionForm>
  );
  return (
    <Section title={newestUnread ? "Unread" : "Earlier"} actions={markAll}>
      <Rows>
        {notices.map((notice) => (
          <li key={notice.id} className={LINKED_ROW}>
            <p className="flex flex-wrap items-center gap-x-2 gap-y-1 text-sm">
              <Link href={KINDS[notice.kind].pathOf(notice)} className={ROW_LINK}>
                {notice.by ?? "The hub"} {KINDS[notice.kind].did} <PackageName {...notice} />{" "}
                <code className="text-xs text-muted">{notice.version}</code>
              </Link>
              <ApprovalMarks version={notice} />
              <span className="ml-auto text-xs text-muted">
                <Time at={notice.createdAt} />
              </span>
            </p>
            {notice.text && (
              <p className="line-clamp-3 max-w-3xl text-sm whitespace-pre-wrap text-muted">
                <VisibleText text={notice.text} />
              </p>
            )}
          </li>
        ))}
      </Rows>
    </Section>
  );
}
