"use client";

import { useState } from "react";
import { Button } from "@/app/_components/button";
import { Link } from "@/app/_components/link";
import { Notice } from "@/app/_components/notice";
import { PackageName } from "@/app/_components/package/package-list";
import type { Harnesses } from "@/app/_components/package/targets";
import { EmptyNote, Page } from "@/app/_components/structure";
import { draftFileUrl, draftPath, versionPath } from "@/app/_http/paths";
import type { UploadReport } from "@/app/publish/send";
import { UploadResult } from "@/app/publish/upload-result";
import { CheckPanel } from "./check-panel";
import { type Draft, type DraftState, type DraftStore, isUnsaved } from "./draft-store";
import { FileList } from "./file-list";
import { FilePane } from "./file-pane";
import { Submission } from "./submission";
import { useCheck, useDraft } from "./use-draft";

interface CursorLocation {
  readonly path?: string;
  readonly line?: number;
}

function Conflicts({ store, state }: { store: DraftStore; state: DraftState }) {
  return [...state.opened].map(
    ([path, { conflict }]) =>
      conflict && (
        <Notice
          key={path}
          tone="warn"
          role="alert"
          title={conflict.detail}
          action={
            <div className="flex flex-wrap gap-2">
              <Button small onClick={() => store.keepMine(path)}>
                Keep mine
              </Button>
              <Button small onClick={() => store.takeTheirs(path)}>
                Take theirs
              </Button>
            </div>
          }
        >
          Your text here is not saved. Whichever you choose replaces the other.{" "}
          {conflict.current && (
            <a className="link" href={draftFileUrl(store.id, path)} target="_blank" rel="noreferrer">
              Read theirs
            </a>
          )}
        </Notice>
      ),
  );
}

function StartingPoint({ from, fromState, newer }: Draft) {
  if (newer)
    return (
      <Notice title={`Version ${newer} was submitted after you began`}>
        When you submit, its changes are merged with yours.
      </Notice>
    );
  if (fromState === "revoked")
    return (
      <Notice tone="warn" title={`This draft started from ${from}, which was revoked`}>
        Its page says why. Check that your draft does not bring the fault back.
      </Notice>
    );
  if (fromState !== "pending" && fromState !== "changes_requested") return null;
  return (
    <Notice title={`This draft starts from ${from}, which is not approved yet`}>
      It holds those changes too, so none is lost.
    </Notice>
  );
}

function savingStatus({ opened, problem }: DraftState): string {
  const unsaved = [...opened.values()].filter(isUnsaved);
  if (unsaved.length === 0) return "Saved";
  return problem || unsaved.some(({ conflict }) => conflict) ? "Not saved" : "Saving…";
}

function entryAt({ files, opened }: DraftState, path: string | undefined) {
  const listed = files.find((file) => file.path === path);
  if (listed) return listed;
  // Removed in another tab, with unsaved text here.
  if (path && opened.has(path)) return { path, mode: "644" as const, size: 0 };
  if (path) return undefined;
  const first = (pattern: RegExp) => files.find((file) => pattern.test(file.path));
  return first(/(^|\/)SKILL\.md$/) ?? first(/\.mdc?$/) ?? files[0];
}

interface Props {
  readonly draft: Draft;
  readonly alone: boolean;
  readonly start: CursorLocation;
  readonly harnesses: Harnesses;
  /** Those that the person may publish in. */
  readonly teams: readonly string[];
}

export function DraftEditor({ draft, alone, start, harnesses, teams }: Props) {
  const { store, state } = useDraft(draft);
  const check = useCheck(draft.id, `${state.team} ${state.name} ${state.digest}`);
  const [cursor, setCursor] = useState<CursorLocation>({ ...start, path: entryAt(state, start.path)?.path });
  const [submitting, setSubmitting] = useState(false);
  const [submitted, setSubmitted] = useState<UploadReport>();
  const [typed, setTyped] = useState({ notes: "", version: "" });
  const entry = entryAt(state, cursor.path);
  const title = <PackageName team={state.team} name={state.name} />;

  function open(path: string, line?: number) {
    setCursor({ path, line });
    setSubmitting(false);
    window.history.replaceState(null, "", draftPath(draft.id, { file: path }));
  }

  async function review() {
    if (!(await store.save())) return;
    await store.refresh();
    setSubmitting(true);
  }

  function done(report: UploadReport) {
    setSubmitted(report);
    // The draft is gone, so a reload shows the version.
    if (report.packages[0]) window.history.replaceState(null, "", versionPath(report.packages[0]));
  }

  if (submitted) {
    return (
      <Page title={title}>
        <UploadResult report={submitted} team={state.team} />
      </Page>
    );
  }
  return (
    <Page
      title={title}
      eyebrow={
        <>
          <Link href="/write" className="link">
            Drafts
          </Link>
          {draft.from && ` · from ${draft.from}`}
        </>
      }
      actions={
        submitting ? (
          <Button onClick={() => setSubmitting(false)}>Back to the editor</Button>
        ) : (
          <>
            <p role="status" className="self-center px-2 text-sm text-muted">
              {savingStatus(state)}
            </p>
            <Button variant="primary" onClick={review}>
              Review and submit
            </Button>
          </>
        )
      }
    >
      <div className="sticky top-2 z-10 space-y-2 empty:hidden">
        <Conflicts store={store} state={state} />
        {state.problem && (
          <Notice tone="danger" role="alert">
            {state.problem.detail}
          </Notice>
        )}
      </div>
      {!submitting && <StartingPoint {...draft} newer={state.newer} />}
      {submitting ? (
        <Submission
          store={store}
          alone={alone}
          harnesses={harnesses}
          teams={teams}
          typed={typed}
          onType={setTyped}
          onOpen={open}
          onDone={done}
        />
      ) : (
        <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-[15rem_minmax(0,1fr)]">
          <FileList store={store} files={state.files} current={entry?.path} onOpen={open} />
          <div className="space-y-8">
            {entry ? (
              <FilePane
                key={entry.path}
                store={store}
                entry={entry}
                file={state.opened.get(entry.path)}
                cursor={cursor}
                findings={check.report?.findings}
                onOpen={open}
              />
            ) : (
              <EmptyNote>
                {cursor.path && `The draft has no ${cursor.path}. `}Choose a file, or add one.
              </EmptyNote>
            )}
            <CheckPanel team={state.team} check={check} harnesses={harnesses} onOpen={open} />
          </div>
        </div>
      )}
    </Page>
  );
}
