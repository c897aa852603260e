import type { ReactNode } from "react";
import { Button } from "./button";
import { PageForm } from "./page-form";

/** One field whose value goes into the page's address. */
export function QueryForm({ path, verb, children }: { path: string; verb: string; children: ReactNode }) {
  return (
    <PageForm
      action={path}
      scroll={false}
      className="grid max-w-xl grid-cols-[minmax(0,1fr)_auto] items-start gap-2"
    >
      {children}
      <Button type="submit" className="mt-6.5">
        {verb}
      </Button>
    </PageForm>
  );
}
