import { needsAcceptance } from "@/lib/core/analysis/report";
import type { Found } from "./found-package";

interface Props {
  readonly packages: readonly Found[];
  readonly checked: boolean;
  onChange(checked: boolean): void;
}

/** For someone who approves as they publish: one answer to all the review's questions. */
export function LossChoice({ packages, checked, onChange }: Props) {
  const asks = packages.some(({ compatibility }) =>
    compatibility.some(({ notes }) => notes.some((note) => needsAcceptance(note) && !note.ownFiles)),
  );
  if (!asks) return null;
  return (
    <label className="flex gap-2 text-sm">
      <input
        type="checkbox"
        className="mt-0.5 size-4 shrink-0"
        checked={checked}
        onChange={({ target }) => onChange(target.checked)}
      />
      <span>
        <span className="block font-medium">Deliver without the restrictions that a harness cannot keep</span>
        <span className="text-muted">
          Clear this to answer for each one on the review page. Earlier answers hold while a restriction is
          unchanged.
        </span>
      </span>
    </label>
  );
}
