import { Button } from "@/app/_components/button";
import { Notice } from "@/app/_components/notice";
import { Command } from "@/app/_components/package/runs";
import type { Problem } from "@/app/_http/call-api";

const WITHOUT_LINES = {
  removed: "One of you removed this file, and the other changed it.",
  whole: "You both changed this file, and it cannot be merged line by line.",
};

interface Props {
  readonly problem: Problem;
  readonly onKeep: (keep: "mine" | "theirs") => void;
  readonly onOpen: (path: string, line: number) => void;
}

/** The places that the draft and a newer version both changed. */
export function MergeConflicts({ problem: { version, conflicts = [] }, onKeep, onOpen }: Props) {
  return (
    <section aria-label="Conflicts" className="space-y-4">
      <Notice tone="warn" role="alert" title={`Version ${version} changed the same lines as you`}>
        All other changes are merged. For these, keep yours or theirs. To have both, write that in the editor,
        and then keep yours.
      </Notice>
      {conflicts.map(({ path, kind, lines }) => (
        <div key={path} className="card space-y-3 p-4 text-sm">
          <h2 className="font-mono font-medium">{path}</h2>
          {lines.length === 0 && <p>{WITHOUT_LINES[kind === "removed" ? kind : "whole"]}</p>}
          {lines.map(({ line, mine, theirs }) => (
            <div key={line} className="grid gap-3 sm:grid-cols-2">
              <div className="min-w-0 space-y-1">
                <button type="button" className="link" onClick={() => onOpen(path, line)}>
                  Yours, line {line}
                </button>
                <Command text={mine || "(nothing)"} />
              </div>
              <div className="min-w-0 space-y-1">
                <p>In {version}</p>
                <Command text={theirs || "(nothing)"} />
              </div>
            </div>
          ))}
        </div>
      ))}
      <div className="flex flex-wrap gap-2">
        <Button onClick={() => onKeep("mine")}>Keep my lines</Button>
        <Button onClick={() => onKeep("theirs")}>Keep their lines</Button>
      </div>
    </section>
  );
}
