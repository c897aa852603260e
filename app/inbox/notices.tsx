import { ApprovalMarks } from "@/app/_components/package/badges";
import { LINKED_ROW, PackageName, ROW_LINK } from "@/app/_components/package/package-list";
import { PostButton } from "@/app/_components/post-button";
import { Disclosure, Rows, Section } from "@/app/_components/structure";
import { VisibleText } from "@/app/_components/text/visible-text";
import { Time } from "@/app/_components/time";
import type { getInbox } from "@/lib/services/notifications/inbox";
import type { VersionRef } from "@/lib/services/packages/find";
import { packagePath, reviewPath, versionPath } from "../_http/paths";
import { markReadAction } from "./actions";
import { NoticeLink } from "./notice-link";

type InboxNotice = Awaited<ReturnType<typeof getInbox>>["noticeGroups"][number];

const feedbackPath = (ref: VersionRef) => `${packagePath(ref)}/feedback`;

const KINDS: Record<InboxNotice["kind"], { did: string; pathOf(ref: VersionRef): string }> = {
  approved: { did: "approved", pathOf: versionPath },
  changes_requested: { did: "asked for changes to", pathOf: reviewPath },
  rejected: { did: "rejected", pathOf: reviewPath },
  revoked: { did: "revoked", pathOf: versionPath },
  commented: { did: "commented on", pathOf: (ref) => `${reviewPath(ref)}#comments` },
  asked_again: { did: "asked again for a review of", pathOf: reviewPath },
  overruled: { did: "overruled your objection and approved", pathOf: reviewPath },
  superseded: { did: "chose a later version over", pathOf: reviewPath },
  withdrawn: { did: "withdrew", pathOf: reviewPath },
  released: { did: "released", pathOf: versionPath },
  feedback: { did: "sent feedback on", pathOf: feedbackPath },
  feedback_closed: { did: "closed your feedback on", pathOf: feedbackPath },
};

function Version({ version }: { version: VersionRef }) {
  return (
    <>
      <PackageName {...version} /> <code className="text-xs text-muted">{version.version}</code>
    </>
  );
}

function NoticeRow({ notice }: { notice: InboxNotice }) {
  const { kind, by, text, versions } = notice;
  const { did, pathOf } = KINDS[kind];
  const unread = notice.unread ? notice.ids : [];
  const only = versions.length === 1 ? versions[0] : undefined;
  // In the fast lane, the one who acted is the submitter.
  const lead = `${by ?? "The hub"} ${kind === "approved" && versions.every(({ fastLane }) => fastLane) ? "released" : did}`;
  const time = (
    <span className="ml-auto text-xs font-normal text-muted">
      <Time at={notice.createdAt} />
    </span>
  );
  return (
    <li className={only ? LINKED_ROW : "space-y-1 px-4 py-2"}>
      {only ? (
        <p className="flex flex-wrap items-center gap-x-2 gap-y-1 text-sm">
          <NoticeLink unread={unread} href={pathOf(only)} className={ROW_LINK}>
            {lead} <Version version={only} />
          </NoticeLink>
          <ApprovalMarks version={only} />
          {time}
        </p>
      ) : (
        <Disclosure
          summary={
            <>
              {lead} {versions.length} versions in {versions[0]?.team} {time}
            </>
          }
        >
          <ul className="ml-5.5 space-y-1.5 text-sm">
            {versions.map((version) => (
              <li key={pathOf(version) + version.version}>
                <NoticeLink unread={unread} href={pathOf(version)} className="link">
                  <Version version={version} />
                </NoticeLink>{" "}
                <ApprovalMarks version={version} />
              </li>
            ))}
          </ul>
        </Disclosure>
      )}
      {text && (
        <p className="line-clamp-3 max-w-3xl text-sm whitespace-pre-wrap text-muted">
          <VisibleText text={text} />
        </p>
      )}
    </li>
  );
}

export function Notices({ notices }: { notices: readonly InboxNotice[] }) {
  const newestUnread = notices.find(({ unread }) => unread)?.ids[0];
  const markAll = newestUnread && (
    <PostButton action={markReadAction.bind(null, newestUnread)}>Mark all as read</PostButton>
  );
  return (
    <Section title={newestUnread ? "Unread" : "Earlier"} actions={markAll}>
      <Rows>
        {notices.map((notice) => (
          <NoticeRow key={notice.ids[0]} notice={notice} />
        ))}
      </Rows>
    </Section>
  );
}
