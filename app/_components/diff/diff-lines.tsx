"use client";

import { Fragment, type ReactNode, useMemo, useState } from "react";
import type { DiffLine } from "@/lib/core/files/changes";
import type { Token } from "@/lib/services/platform/tasks/highlight";
import { Button } from "../button";
import { counted } from "../format";
import { hasHiddenCharacters, VisibleText } from "../text/visible-text";
import { type Edit, lineEdits } from "./line-edits";

export type ShownLine = DiffLine & { readonly tokens?: readonly Token[] };

const LINES_AT_ONCE = 1000;
/** A minified line would push all else off the page. */
const LONG_LINE = 4000;
const SIGNS = { added: "+", removed: "−", same: "" };

/** Something that belongs to a line, such as a comment. `side` says whose numbering `line` follows. */
export interface LineNote {
  readonly id: string;
  readonly side: "before" | "after";
  readonly line: number | null;
  readonly content: ReactNode;
}

function LineText({ line: { text, tokens }, edit }: { line: ShownLine; edit?: Edit }) {
  if (text.length > LONG_LINE) return <LongLine text={text} />;
  if (hasHiddenCharacters(text)) return <VisibleText text={text} />;
  if (edit) {
    return (
      <>
        {text.slice(0, edit.start)}
        <span className="diff-edit">{text.slice(edit.start, edit.end).replace("\r", "␍")}</span>
        {text.slice(edit.end)}
      </>
    );
  }
  if (!tokens) return text;
  return tokens.map(({ content, color }, index) => (
    <span key={index} style={{ color }}>
      {content}
    </span>
  ));
}

function LongLine({ text }: { text: string }) {
  const [isWhole, setWhole] = useState(false);
  if (isWhole) return <VisibleText text={text} />;
  return (
    <>
      <VisibleText text={text.slice(0, LONG_LINE)} />{" "}
      <Button small variant="danger" className="my-1 font-sans" onClick={() => setWhole(true)}>
        Show {counted(text.length - LONG_LINE, "more character")}
      </Button>
    </>
  );
}

function NewNumber({ number, onPick }: { number: number | null; onPick?: (line: number) => void }) {
  if (number === null || !onPick) return <span>{number}</span>;
  return (
    <button
      type="button"
      tabIndex={-1}
      aria-label={`Comment on line ${number}`}
      onClick={() => onPick(number)}
    >
      {number}
    </button>
  );
}

interface Props {
  /** As `diffLines` gives them. */
  readonly hunks: readonly (readonly ShownLine[])[];
  /** Each stands beneath its line, or at the end if that line is not shown. */
  readonly notes?: readonly LineNote[];
  /** Makes the new text's line numbers into buttons. */
  readonly onPick?: (line: number) => void;
}

/** The lines of a diff, as source, with hidden characters spelt out. */
export function DiffLines({ hunks, notes = [], onPick }: Props) {
  const [limit, setLimit] = useState(LINES_AT_ONCE);
  const lines = useMemo(() => hunks.flat(), [hunks]);
  const edits = useMemo(() => new Map(hunks.flatMap((hunk) => [...lineEdits(hunk)])), [hunks]);
  const afterGap = new Set(hunks.slice(1).map(([first]) => first));
  const shown = lines.slice(0, limit);
  const isOn = (line: DiffLine, note: LineNote) => note.line !== null && line[note.side] === note.line;
  const framed = ({ id, content }: LineNote) => (
    <div key={id} className="border-y bg-page p-3 last:border-b-0">
      {content}
    </div>
  );
  return (
    <div>
      {shown.map((line) => (
        <Fragment key={`${line.before} ${line.after}`}>
          {afterGap.has(line) && (
            <p className="bg-sunken px-4 text-xs leading-6 text-muted">⋯ unchanged lines</p>
          )}
          <div className="diff-line" data-change={line.change}>
            <span>{line.before}</span>
            <NewNumber number={line.after} onPick={onPick} />
            <span>{SIGNS[line.change]}</span>
            <code>
              <LineText line={line} edit={edits.get(line)} />
            </code>
          </div>
          {notes.filter((note) => isOn(line, note)).map(framed)}
        </Fragment>
      ))}
      {lines.length > limit && (
        <p className="flex flex-wrap items-center gap-3 bg-warn-soft px-4 py-2 text-sm">
          {counted(lines.length - limit, "more line")} not shown yet.
          <Button small onClick={() => setLimit(limit + LINES_AT_ONCE)}>
            Show more lines
          </Button>
        </p>
      )}
      {notes.filter((note) => !shown.some((line) => isOn(line, note))).map(framed)}
    </div>
  );
}
