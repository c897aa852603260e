import { Badge } from "@/app/_components/badge";
import { DiffLines } from "@/app/_components/diff/diff-lines";
import { capitalised, counted } from "@/app/_components/format";
import { EmptyNote } from "@/app/_components/structure";
import { VisibleText } from "@/app/_components/text/visible-text";
import { lineEndsInWords } from "@/lib/core/files/line-ends";
import type { UploadReport } from "./send";

type Current = NonNullable<UploadReport["packages"][number]["current"]>;
type PreviewedChange = Current["changes"][number];

const MOST_SHOWN = 200;
const TONES = { added: "good", changed: "info", removed: "danger" } as const;

function Change({ path, change, before, after, hunks, lineEnds }: PreviewedChange) {
  const isEdited = before && after && before.sha256 !== after.sha256;
  return (
    <li>
      <p className="flex flex-wrap items-center gap-2 px-4 py-2 text-code">
        <Badge tone={TONES[change]}>{capitalised(change)}</Badge>
        <code className="min-w-0">
          <VisibleText text={path} />
        </code>
        {after && after.mode !== (before?.mode ?? "644") && (
          <Badge tone="warn">{after.mode === "755" ? "Now executable" : "No longer executable"}</Badge>
        )}
        {lineEnds && <span className="text-muted">{lineEndsInWords(lineEnds, Boolean(hunks?.length))}</span>}
        {isEdited && !hunks && <span className="text-muted">Lines not shown</span>}
      </p>
      {hunks && <DiffLines hunks={hunks} />}
    </li>
  );
}

/** How a package that is not submitted yet differs from its current version. */
export function Changes({ version, changes }: { version: string; changes: readonly PreviewedChange[] }) {
  return (
    <>
      <h3 className="eyebrow pt-2">Changes since {version}</h3>
      {changes.length === 0 ? (
        <EmptyNote>The files are the same.</EmptyNote>
      ) : (
        <ul className="card divide-y overflow-hidden">
          {changes.slice(0, MOST_SHOWN).map((change) => (
            <Change key={change.path} {...change} />
          ))}
        </ul>
      )}
      {changes.length > MOST_SHOWN && (
        <EmptyNote>And {counted(changes.length - MOST_SHOWN, "more file")}.</EmptyNote>
      )}
    </>
  );
}
