"use client";

import { useRouter } from "next/navigation";
import { startTransition, useOptimistic } from "react";
import { type Query, withQuery } from "@/lib/api/url";
import { useHubCheck } from "../_components/use-hub-check";
import type { Facet } from "./facet-list";

/** The filters of a search. The address holds them all. */
export function Facets({ facets, query }: { facets: readonly Facet[]; query: Query }) {
  const router = useRouter();
  const [shown, show] = useOptimistic(query);
  const { check, notice } = useHubCheck();
  function choose(name: string, value: string) {
    const next = { ...shown, [name]: value, cursor: undefined };
    startTransition(async () => {
      show(next);
      if (await check()) startTransition(() => router.push(withQuery("/", next), { scroll: false }));
    });
  }
  return (
    <fieldset aria-label="Filters" className="grid min-w-0 grid-cols-2 gap-2 sm:flex sm:flex-wrap">
      {facets.map(({ name, label, any, options }) => (
        <select
          key={name}
          aria-label={label}
          value={shown[name] ?? ""}
          onChange={(event) => choose(name, event.currentTarget.value)}
          className={`control sm:w-auto ${query[name] ? "border-accent font-medium" : "border-line text-muted"}`}
        >
          <option value="">{any}</option>
          {options.map(([value, text]) => (
            <option key={value} value={value}>
              {text}
            </option>
          ))}
        </select>
      ))}
      {notice}
    </fieldset>
  );
}
