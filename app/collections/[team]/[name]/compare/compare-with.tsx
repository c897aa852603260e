"use client";

import { useRouter } from "next/navigation";
import { type ReactNode, useOptimistic, useTransition } from "react";
import { Choice, SelectField } from "@/app/_components/fields";
import { EmptyNote } from "@/app/_components/structure";
import { useHubCheck } from "@/app/_components/use-hub-check";
import { withQuery } from "@/lib/api/url";

interface Chosen {
  readonly to: string;
  readonly pin: boolean;
}

interface Props extends Chosen {
  readonly path: string;
  readonly others: readonly string[];
  /** The comparison for `to` and `pin`. */
  readonly children: ReactNode;
}

/** A change of the choice takes the old comparison away at once, so Promote never aims at anything else. */
export function CompareWith({ path, others, children, ...compared }: Props) {
  const router = useRouter();
  const [chosen, setChosen] = useOptimistic<Chosen>(compared);
  const [isPending, startTransition] = useTransition();
  const { check, notice } = useHubCheck();
  function choose({ to, pin }: Chosen) {
    startTransition(async () => {
      setChosen({ to, pin });
      const address = withQuery(path, { to, pin: pin ? "1" : null });
      if (await check()) startTransition(() => router.replace(address, { scroll: false }));
    });
  }
  return (
    <>
      <div className="max-w-xl space-y-4">
        <SelectField
          name="to"
          label="Compare with"
          value={chosen.to}
          onChange={(event) => choose({ ...chosen, to: event.target.value })}
        >
          <option value="" disabled>
            Choose a collection
          </option>
          {others.map((other) => (
            <option key={other}>{other}</option>
          ))}
        </SelectField>
        <Choice
          label="Pin every package at the version that was tried"
          hint="Otherwise, entries with a range or a tag keep following new versions."
          checked={chosen.pin}
          onChange={(event) => choose({ ...chosen, pin: event.target.checked })}
        />
      </div>
      {notice}
      {isPending ? <EmptyNote>Comparing…</EmptyNote> : children}
    </>
  );
}
