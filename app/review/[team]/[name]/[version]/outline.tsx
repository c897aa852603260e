import type { ReviewPage } from "./read-review";
import { Progress } from "./review-state";
import { Shortcuts } from "./shortcuts";

export function Outline({ page: { review, comparison, adaptedFor, otherTeams } }: { page: ReviewPage }) {
  const { findings, threads, questions, may } = review;
  const parts = [
    { id: "summary", label: "Summary", shown: true },
    {
      id: "runs",
      label: "What runs",
      count: comparison.items.length + comparison.grants.length,
      shown: true,
    },
    {
      id: "findings",
      label: "Findings",
      count: findings.filter(({ accepted }) => !accepted).length,
      shown: true,
    },
    {
      id: "files",
      label: "Other files",
      count: comparison.files.length + comparison.unusedFiles.length,
      shown: true,
    },
    { id: "adapters", label: "Adapters", count: adaptedFor.length, shown: adaptedFor.length > 0 },
    {
      id: "comments",
      label: "Comments",
      count: threads.filter(({ resolved, objection }) => !resolved && !objection).length,
      shown: may.comment || threads.length > 0,
    },
    { id: "losses", label: "Restrictions", count: questions.length, shown: questions.length > 0 },
    { id: "decision", label: "Decision", shown: true },
    { id: "endorse", label: "For your team", shown: otherTeams.length > 0 },
  ];
  return (
    <div className="space-y-4 lg:sticky lg:top-6">
      <nav aria-label="On this page" className="flex flex-wrap gap-1 lg:flex-col">
        {parts
          .filter(({ shown }) => shown)
          .map(({ id, label, count }) => (
            <a
              key={id}
              href={`#${id}`}
              className="flex justify-between gap-2 rounded-lg px-3 py-1.5 text-sm font-medium hover:bg-sunken max-lg:border"
            >
              {label} <span className="font-normal text-muted">{count}</span>
            </a>
          ))}
      </nav>
      <div className="space-y-5 lg:px-3">
        <Progress />
        <Shortcuts />
      </div>
    </div>
  );
}
