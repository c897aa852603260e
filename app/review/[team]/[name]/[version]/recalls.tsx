import { Notice } from "@/app/_components/notice";
import { VisibleText } from "@/app/_components/text/visible-text";
import type { Recall } from "@/lib/api/calls/review";
import { recallInWords } from "@/lib/api/question-words";

export function Recalls({ recalls }: { recalls: readonly Recall[] }) {
  return recalls.map((recall) => {
    const { title, details } = recallInWords(recall);
    const isAlike = recall.sameFiles || recall.hosts.length + recall.scripts.length > 0;
    return (
      <Notice key={title} tone={isAlike ? "danger" : "warn"} title={title}>
        {details.map((text) => (
          <p key={text} className="wrap-anywhere">
            <VisibleText text={text} />
          </p>
        ))}
      </Notice>
    );
  });
}
