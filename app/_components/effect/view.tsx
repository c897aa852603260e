import { TriangleAlert } from "lucide-react";
import type { Effect } from "@/lib/api/calls/effects";
import { describeEffect, type Passage } from "@/lib/api/effect-words";

function Passages({ passages }: { passages: readonly Passage[] }) {
  return passages.map(({ about, sentences }) => (
    <div key={about} className="space-y-1">
      <p className="text-xs font-medium text-muted">{about}</p>
      <ul className="space-y-1">
        {sentences.map(({ text, isLoss }) => (
          <li key={text} className={isLoss ? "flex gap-1.5 font-medium text-danger" : undefined}>
            {isLoss && <TriangleAlert className="mt-0.5 size-4 shrink-0" />}
            {text}
          </li>
        ))}
      </ul>
    </div>
  ));
}

/** An effect in sentences. Beside a button, use `EffectSubmit`. */
export function EffectView({ effect }: { effect: Effect }) {
  const { lead, folded, notes } = describeEffect(effect);
  return (
    <div className="space-y-2.5 text-sm wrap-anywhere">
      <Passages passages={lead} />
      {notes.length > 0 && <p>{notes.join(" ")}</p>}
      {folded.length > 0 && (
        <details>
          <summary className="link cursor-pointer">In full, for every harness</summary>
          <div className="mt-2.5 space-y-2.5">
            <Passages passages={folded} />
          </div>
        </details>
      )}
    </div>
  );
}
