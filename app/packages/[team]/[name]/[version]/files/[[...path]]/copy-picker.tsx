"use client";

import { useRouter } from "next/navigation";
import { useState } from "react";
import { Button } from "@/app/_components/button";

interface Props {
  readonly copies: readonly { label: string; href: string }[];
  readonly current: string;
}

/** Chooses between the source and each harness's copy. A button confirms, as arrow keys change a select. */
export function CopyPicker({ copies, current }: Props) {
  const router = useRouter();
  const [chosen, setChosen] = useState(current);
  return (
    <form
      className="flex min-w-0 items-center gap-2"
      onSubmit={(event) => {
        event.preventDefault();
        router.push(chosen, { scroll: false });
      }}
    >
      <select
        aria-label="Show the files for"
        className="control"
        value={chosen}
        onChange={(event) => setChosen(event.target.value)}
      >
        {copies.map(({ label, href }) => (
          <option key={href} value={href}>
            {label}
          </option>
        ))}
      </select>
      <Button type="submit">Show</Button>
    </form>
  );
}
