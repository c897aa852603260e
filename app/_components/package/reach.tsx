import type { Aspect } from "@/lib/core/analysis/inspection";
import { VisibleText } from "../text/visible-text";

const ASPECTS = [
  ["hosts", "Contacts"],
  ["unpinned", "Runs unpinned"],
  ["programs", "Programs"],
  ["variables", "Variables"],
  ["paths", "Outside paths"],
  ["mentionedHosts", "Only mentions"],
] as const;

type Lists = Partial<Record<Aspect, readonly string[]>>;

/** What something was seen to touch. An entry that is also in `fresh` is marked as new. */
export function ReachList({ reach, fresh }: { reach: Lists; fresh?: Lists }) {
  const aspects = ASPECTS.filter(([aspect]) => reach[aspect]?.length);
  if (aspects.length === 0) return null;
  return (
    <dl className="grid grid-cols-[6.5rem_minmax(0,1fr)] gap-x-2 gap-y-1.5 text-xs">
      {aspects.map(([aspect, label]) => (
        <div key={aspect} className="contents">
          <dt className="py-0.5 text-muted">{label}</dt>
          <dd className="flex flex-wrap gap-1">
            {reach[aspect]?.map((entry) => (
              <code key={entry} className="rounded border bg-surface px-1.5 py-px">
                <VisibleText text={entry} />
                {fresh?.[aspect]?.includes(entry) && <b className="font-sans text-warn"> new</b>}
              </code>
            ))}
          </dd>
        </div>
      ))}
    </dl>
  );
}
