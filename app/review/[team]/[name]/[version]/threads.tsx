import { Badge } from "@/app/_components/badge";
import { anchorOf, filesOf, SHOWN_AT_ONCE } from "@/app/_components/diff/comparison";
import { TextArea } from "@/app/_components/fields";
import { ActionForm, Submit } from "@/app/_components/form";
import { counted } from "@/app/_components/format";
import { FileLocation } from "@/app/_components/package/file-location";
import { Disclosure, EmptyNote, Section } from "@/app/_components/structure";
import { VisibleText } from "@/app/_components/text/visible-text";
import { Time } from "@/app/_components/time";
import { commentAction, resolveAction } from "./actions";
import type { ReviewPage } from "./read-review";

type Thread = ReviewPage["review"]["threads"][number];

function hintOnReplying({ isAuthor, state, supersededBy }: ReviewPage["review"]): string | undefined {
  if (isAuthor && state === "changes_requested" && !supersededBy)
    return "This returns the version to the review queue.";
}

function ThreadView({ thread, page: { ref, review, readerId } }: { thread: Thread; page: ReviewPage }) {
  const { id, path, line, objection, resolved, outdated, comments } = thread;
  const mayResolve = !objection || comments[0]?.author.id === readerId;
  const summary = (
    <>
      {objection && <Badge tone={resolved ? "neutral" : "warn"}>Objection</Badge>}
      {counted(comments.length, "comment")}
      {path && <FileLocation path={path} line={line ?? undefined} />}
      {thread.version !== ref.version && <Badge>On {thread.version}</Badge>}
      {outdated && <Badge tone="info">File changed since</Badge>}
      {resolved && <Badge tone="good">Resolved</Badge>}
    </>
  );
  return (
    <div className="card max-w-2xl px-3 py-2">
      <Disclosure open={!resolved} summary={summary}>
        {comments.map((comment) => (
          <div key={comment.id} className="text-sm">
            <p className="text-xs text-muted">
              <span className="font-semibold text-ink">{comment.author.name}</span>{" "}
              <Time at={comment.createdAt} />
            </p>
            <p className="whitespace-pre-wrap">
              <VisibleText text={comment.body} />
            </p>
          </div>
        ))}
        {review.may.comment && (
          <div className="flex items-start justify-between gap-3 border-t pt-2 [&>details]:flex-1">
            <Disclosure summary="Reply">
              <ActionForm action={commentAction.bind(null, ref, { replyTo: id })} className="space-y-2">
                <TextArea name="body" label="Your reply" hint={hintOnReplying(review)} rows={2} required />
                <Submit small variant="secondary">
                  Send reply
                </Submit>
              </ActionForm>
            </Disclosure>
            {mayResolve && (
              <ActionForm action={resolveAction.bind(null, ref, id, !resolved)} className="space-y-2">
                <Submit small variant="secondary">
                  {resolved ? "Reopen" : "Resolve"}
                </Submit>
              </ActionForm>
            )}
          </div>
        )}
      </Disclosure>
    </div>
  );
}

/** The threads that stand in a file's diff. One on lines that have since changed stands by the old lines. */
export function threadNotes(page: ReviewPage) {
  const { items, files, unusedFiles, from } = page.comparison;
  const inSight = filesOf({
    items: items.slice(0, SHOWN_AT_ONCE),
    files: files.slice(0, SHOWN_AT_ONCE),
    unusedFiles: unusedFiles.slice(0, SHOWN_AT_ONCE),
  });
  return page.review.threads.flatMap((thread) => {
    const { id, path, outdated } = thread;
    if (!path || !inSight.some((file) => file.path === path)) return [];
    const side = outdated ? ("before" as const) : ("after" as const);
    const line = outdated && thread.version !== from ? null : thread.line;
    return [{ id, path, side, line, content: <ThreadView thread={thread} page={page} /> }];
  });
}

/** Open objections lead the page. They stay there after an approval, and on the page of a resubmission. */
export function Objections({ page }: { page: ReviewPage }) {
  if (page.objections.length === 0) return null;
  return (
    <Section id="objections" title="Objections" count={page.objections.length}>
      {page.objections.map((thread) => (
        <ThreadView key={thread.id} thread={thread} page={page} />
      ))}
    </Section>
  );
}

export function Conversation({ page, inFiles }: { page: ReviewPage; inFiles: readonly { id: string }[] }) {
  const { may } = page.review;
  const threads = page.review.threads.filter((thread) => !page.objections.includes(thread));
  if (threads.length === 0 && !may.comment) return null;
  const isInFile = (thread: Thread) => inFiles.some(({ id }) => id === thread.id);
  const openInFiles = threads.filter((thread) => isInFile(thread) && !thread.resolved);
  return (
    <Section id="comments" title="Comments" lead="To comment on a line, select its number.">
      {threads.length === 0 && (
        <EmptyNote>
          {page.objections.length > 0 ? "There are no other comments." : "Nobody has commented yet."}
        </EmptyNote>
      )}
      {openInFiles.map(({ id, path, line, comments: [first] }) => (
        <p key={id} className="line-clamp-2 text-sm">
          <a href={`#${anchorOf(path ?? "")}`} className="link font-mono text-xs">
            <VisibleText text={line ? `${path}:${line}` : (path ?? "")} />
          </a>{" "}
          Open thread by {first?.author.name}
        </p>
      ))}
      {threads
        .filter((thread) => !isInFile(thread))
        .map((thread) => (
          <ThreadView key={thread.id} thread={thread} page={page} />
        ))}
      {may.comment && (
        <Disclosure summary="Comment on the whole version">
          <ActionForm action={commentAction.bind(null, page.ref, {})} className="max-w-2xl space-y-2">
            <TextArea
              name="body"
              label="Your comment on this version"
              hint={hintOnReplying(page.review)}
              required
            />
            <Submit small variant="secondary">
              Post comment
            </Submit>
          </ActionForm>
        </Disclosure>
      )}
    </Section>
  );
}
