"use client";

import { EyeOff, Terminal } from "lucide-react";
import { type ReactNode, useCallback, useEffect, useRef, useState } from "react";
import { filePath } from "@/app/_http/paths";
import { catchLostConnection } from "@/app/_http/query-result";
import { lineEndsInWords } from "@/lib/core/files/line-ends";
import { Badge, type Tone } from "../badge";
import { Button } from "../button";
import { byteSize, capitalised } from "../format";
import { Link } from "../link";
import { hasImageName } from "../text/file-kinds";
import { PlainNote } from "../text/plain-note";
import { VisibleText } from "../text/visible-text";
import { readDiffAction } from "./actions";
import { anchorOf, type ComparedFile, type Comparison, type ShownDiff } from "./comparison";
import { DiffLines, type LineNote } from "./diff-lines";
import { ImageDiff } from "./image-diff";

const TONES: Record<ComparedFile["change"], Tone> = {
  added: "good",
  changed: "info",
  removed: "danger",
  unchanged: "neutral",
};

export interface FileDiffProps extends Pick<Comparison, "version" | "from"> {
  readonly file: ComparedFile;
  readonly actions?: ReactNode;
  readonly folded?: boolean;
  readonly notes?: readonly LineNote[];
  readonly onPick?: (line: number) => void;
}

function whyNoLines({ omitted, lineEnds }: ShownDiff, { size, modeChanged }: ComparedFile): string {
  if (omitted === "binary") return "This is a binary file. The hub cannot show what it holds.";
  if (omitted === "too_large") return "This file is too large to show. Open it to download it.";
  if (lineEnds) return lineEndsInWords(lineEnds, false);
  if (size === 0) return "This file is empty.";
  return modeChanged ? "Its mode changed." : "Only a masked secret or the file's encoding changed.";
}

/** A file's lines: those that came with the page, or else fetched once the reader is near or asks. */
function useLines({ version, from, file, folded }: FileDiffProps) {
  const frame = useRef<HTMLElement>(null);
  const [fetched, setFetched] = useState<{ diff?: ShownDiff; whole?: boolean; refusal?: string }>({});
  const [loading, setLoading] = useState(false);
  const { team, name, version: number } = version;
  const load = useCallback(
    async (whole: boolean) => {
      setLoading(true);
      const answer = await catchLostConnection(
        readDiffAction({ team, name, version: number }, from, file.path, whole),
      );
      setFetched((known) => (answer.value ? { diff: answer.value, whole } : { ...known, ...answer }));
      setLoading(false);
    },
    [team, name, number, from, file.path],
  );
  const diff = fetched.diff ?? file.diff;
  const waits = !diff && !file.onRequest && !folded;

  useEffect(() => {
    if (!waits || !frame.current) return;
    const observer = new IntersectionObserver(
      (entries) => {
        if (!entries.some((entry) => entry.isIntersecting)) return;
        observer.disconnect();
        load(false);
      },
      { rootMargin: "400px" },
    );
    observer.observe(frame.current);
    return () => observer.disconnect();
  }, [waits, load]);
  return { ...fetched, diff, frame, loading, load };
}

/** One file of a comparison under its name, always as source: rendered Markdown hides text that a model reads. */
export function FileDiff(props: FileDiffProps) {
  const { version, from, file, actions, folded, notes, onPick } = props;
  const { diff, whole, refusal, frame, loading, load } = useLines(props);
  const holder = file.change === "removed" && from ? { ...version, version: from } : version;
  const hunks = folded ? [] : (diff?.hunks ?? []);
  const isPicture = Boolean(diff?.omitted) && hasImageName(file.path);
  const canGrow = file.change === "changed" && hunks.length > 0 && !whole;
  return (
    <figure
      ref={frame}
      id={anchorOf(file.path)}
      aria-label={file.path}
      data-stop
      tabIndex={-1}
      className="card overflow-clip"
    >
      <figcaption className="flex min-h-11 flex-wrap items-center gap-x-2 gap-y-1 border-b bg-sunken/50 py-1.5 pr-2 pl-4">
        <Link
          href={filePath(holder, file.path)}
          className="min-w-0 font-mono text-code font-medium hover:underline"
        >
          <VisibleText text={file.path} />
        </Link>
        {from && <Badge tone={TONES[file.change]}>{capitalised(file.change)}</Badge>}
        {file.executable && (
          <Badge icon={Terminal}>{file.modeChanged ? "Now executable" : "Executable"}</Badge>
        )}
        {file.modeChanged && !file.executable && <Badge>No longer executable</Badge>}
        {file.notAnalysed && (
          <Badge tone="danger" icon={EyeOff}>
            Not analysed
          </Badge>
        )}
        {file.hasBlindSpots && <Badge icon={EyeOff}>Not fully analysed</Badge>}
        {file.calledBy && (
          <span className="text-xs text-muted">
            from <VisibleText text={file.calledBy} />
          </span>
        )}
        <span className="ml-auto flex flex-wrap items-center gap-1">
          {canGrow && (
            <Button small variant="quiet" disabled={loading} onClick={() => load(true)}>
              Whole file
            </Button>
          )}
          {actions}
        </span>
      </figcaption>
      {!folded && !diff && (
        <p
          className={`flex items-center gap-3 px-4 py-2 text-sm text-muted ${file.onRequest ? "" : "min-h-32"}`}
        >
          <Button small disabled={loading} onClick={() => load(false)}>
            {loading ? "Loading…" : "Show the lines"}
          </Button>
          {byteSize(file.size)}
        </p>
      )}
      {refusal && (
        <p role="alert" className="px-4 py-2 text-sm text-danger">
          {refusal}
        </p>
      )}
      {!folded && isPicture && <ImageDiff version={version} from={from} file={file} />}
      {hunks.length > 0 && diff?.lineEnds && <PlainNote>{lineEndsInWords(diff.lineEnds, true)}</PlainNote>}
      {!folded && !isPicture && diff?.hunks.length === 0 && (
        <p className="slats px-4 py-4 text-sm text-muted">{whyNoLines(diff, file)}</p>
      )}
      {!folded && diff?.note && <PlainNote>{diff.note}</PlainNote>}
      <DiffLines hunks={hunks} notes={notes} onPick={onPick} />
    </figure>
  );
}
