"use client";

import { useRouter } from "next/navigation";
import { type ComponentProps, useState } from "react";
import { Button } from "@/app/_components/button";
import { GroupedOptions } from "@/app/_components/package/grouped-options";
import { PageForm } from "@/app/_components/page-form";

interface Props extends ComponentProps<typeof GroupedOptions> {
  readonly source: string;
  readonly current: string;
}

/** Chooses between the source and each harness's copy. A button confirms, as arrow keys change a select. */
export function CopyPicker({ source, ours, others, current }: Props) {
  const router = useRouter();
  const [chosen, setChosen] = useState(current);
  return (
    <PageForm
      className="flex min-w-0 items-center gap-2"
      onSubmit={(event) => {
        event.preventDefault();
        router.push(chosen, { scroll: false });
      }}
    >
      <select
        aria-label="Show the files for"
        className="control sm:max-w-sm"
        value={chosen}
        onChange={(event) => setChosen(event.target.value)}
      >
        <option value={source}>Source, as published</option>
        <GroupedOptions ours={ours} others={others} />
      </select>
      <Button type="submit">Show</Button>
    </PageForm>
  );
}
