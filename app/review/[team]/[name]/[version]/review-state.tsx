"use client";

import { createContext, type ReactNode, useContext, useState } from "react";
import { BehaviourChanges, FileChanges } from "@/app/_components/diff/changes";
import { type Comparison, filesOf } from "@/app/_components/diff/comparison";
import type { LineNote } from "@/app/_components/diff/diff-lines";
import { figure } from "@/app/_components/format";
import { catchLostConnection } from "@/app/_http/query-result";
import { viewedAction } from "./actions";
import { FileUnderReview, ReviewedFile } from "./reviewed-file";

interface ReviewStateValue {
  readonly comparison: Comparison;
  readonly notes: readonly (LineNote & { readonly path: string })[];
  readonly mayComment: boolean;
  readonly viewed: readonly string[];
}

const Shown = createContext<{ comparison: Comparison; isViewed(path: string): boolean } | null>(null);

function useShown() {
  const shown = useContext(Shown);
  if (!shown) throw new Error("This belongs inside ReviewState.");
  return shown;
}

/** Holds the viewed marks, which change at once and are saved behind the page. */
export function ReviewState({
  comparison,
  notes,
  mayComment,
  viewed,
  children,
}: ReviewStateValue & { children: ReactNode }) {
  const [marks, setMarks] = useState<ReadonlyMap<string, boolean>>(new Map());
  const saved = new Set(viewed);
  const isViewed = (path: string) => marks.get(path) ?? saved.has(path);

  async function mark(path: string, isOn: boolean) {
    setMarks((known) => new Map(known).set(path, isOn));
    const { refusal } = await catchLostConnection(viewedAction(comparison.version, path, isOn));
    if (refusal) setMarks((known) => new Map(known).set(path, !isOn));
    return refusal;
  }

  return (
    <Shown value={{ comparison, isViewed }}>
      <FileUnderReview value={{ notes, mayComment, isViewed, mark }}>{children}</FileUnderReview>
    </Shown>
  );
}

export function ReviewedBehaviour() {
  return <BehaviourChanges comparison={useShown().comparison} File={ReviewedFile} />;
}

export function ReviewedFiles() {
  const commented = useContext(FileUnderReview)?.notes.map(({ path }) => path);
  return <FileChanges comparison={useShown().comparison} File={ReviewedFile} unfold={commented} />;
}

export function Progress() {
  const { comparison, isViewed } = useShown();
  const changed = filesOf(comparison).filter(({ change }) => change !== "unchanged");
  if (changed.length === 0) return null;
  const done = changed.filter(({ path }) => isViewed(path)).length;
  return (
    <p className="space-y-1.5 text-sm text-muted">
      <span className="block">
        {figure(done)} of {figure(changed.length)} viewed
      </span>
      <span aria-hidden="true" className="block h-1.5 overflow-clip rounded-full bg-line">
        <span className="block h-full bg-accent" style={{ width: `${(100 * done) / changed.length}%` }} />
      </span>
    </p>
  );
}
