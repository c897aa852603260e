import { figure } from "@/app/_components/format";
import { stageInWords } from "@/lib/core/publishing/upload-stages";

export interface Progress {
  readonly label: string;
  /** From 0 to 1. Absent while there is nothing to measure. */
  readonly fraction?: number;
  /** Such as "120 of 900". */
  readonly count?: string;
  readonly hint?: string;
}

export function progressOf({ stage, done, total }: { stage: string; done: number; total: number }): Progress {
  return {
    label: stageInWords(stage),
    ...(total > 1 && { fraction: done / total, count: `${figure(done)} of ${figure(total)}` }),
    hint: "The hub has your files, and goes on if you close this tab. You will find the result on the Publish page.",
  };
}

export function ProgressBar({ label, fraction, count, hint }: Progress) {
  return (
    <div className="card sticky top-2 z-10 space-y-2 p-4 text-sm shadow-sm">
      <p className="flex flex-wrap justify-between gap-x-4">
        {/* The count stays outside, or a screen reader would read it out twice a second. */}
        <span role="status" className="font-medium">
          {label}…
        </span>
        <span className="text-muted tabular-nums">{count}</span>
      </p>
      <progress aria-label={label} value={fraction} className="block w-full accent-accent" />
      {hint && <p className="text-muted">{hint}</p>}
    </div>
  );
}
