import { Lock, LockOpen } from "lucide-react";
import { Badge, type Tone } from "@/app/_components/badge";
import { FileLocation } from "@/app/_components/package/file-location";
import { Fix } from "@/app/_components/package/findings";
import { LongList } from "@/app/_components/package/long-list";
import type { Note, NoteOutcome } from "@/lib/core/analysis/report";
import type { Outcome } from "@/lib/core/delivery/verdicts";
import type { VersionRef } from "@/lib/services/packages/find";

const OUTCOMES: Record<NoteOutcome, { label: string; tone: Tone; rank: number }> = {
  dropped: { label: "Dropped", tone: "warn", rank: 1 },
  advisory: { label: "Advisory only", tone: "warn", rank: 2 },
  unknown: { label: "Not documented", tone: "neutral", rank: 3 },
  adapted: { label: "Adapted", tone: "info", rank: 4 },
};

function rankOf(note: Note): number {
  return note.weakens ? 0 : OUTCOMES[note.outcome].rank;
}

function Acceptance({ note, entry }: { note: Note; entry: Outcome }) {
  const accepted = !entry.unaccepted.includes(note.id);
  if (accepted && note.ownFiles) return <Badge>The author’s own files: nothing is withheld</Badge>;

  return (
    <Badge tone={accepted ? "neutral" : "danger"} icon={accepted ? LockOpen : Lock}>
      Restriction lost, {accepted ? "withholds nothing" : "not accepted"}
    </Badge>
  );
}

/** One route's notes, the gravest first. */
export function NoteList({ entry, version }: { entry: Outcome; version: VersionRef }) {
  return (
    <LongList>
      {entry.notes
        .toSorted((a, b) => rankOf(a) - rankOf(b))
        .map((note) => (
          <li key={`${note.id} ${note.why}`} className="space-y-1 px-4 py-3 text-sm">
            <p className="flex flex-wrap items-center gap-x-2 gap-y-1">
              <Badge tone={OUTCOMES[note.outcome].tone}>{OUTCOMES[note.outcome].label}</Badge>
              {note.weakens && <Acceptance note={note} entry={entry} />}
              <code className="text-xs text-muted">{note.at}</code>
            </p>
            <p>{note.why}</p>
            <Fix>{note.fix}</Fix>
            {note.path && <FileLocation version={version} path={note.path} line={note.line} />}
          </li>
        ))}
    </LongList>
  );
}
