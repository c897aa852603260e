"use client";

import { Search } from "lucide-react";
import { useEffect, useRef } from "react";
import { PageForm } from "@/app/_components/page-form";
import type { Query } from "@/lib/api/url";

interface Props {
  readonly q?: string;
  /** Kept when the words change. */
  readonly filters?: Query;
  readonly large?: boolean;
}

/** Searches packages through the home page's address. `/` focuses it. */
export function SearchBox({ q = "", filters = {}, large }: Props) {
  const input = useRef<HTMLInputElement>(null);

  useEffect(() => {
    if (input.current) input.current.value = q;
  }, [q]);

  useEffect(() => {
    function focusOnSlash(event: KeyboardEvent) {
      const typing =
        event.target instanceof Element && event.target.closest("input, textarea, select, [contenteditable]");
      if (event.key !== "/" || typing || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      input.current?.select();
      input.current?.focus();
    }
    document.addEventListener("keydown", focusOnSlash);
    return () => document.removeEventListener("keydown", focusOnSlash);
  }, []);

  return (
    <PageForm action="/" role="search" className="relative flex items-center">
      <Search className={`pointer-events-none absolute size-4 text-muted ${large ? "left-4" : "left-2.5"}`} />
      <input
        ref={input}
        type="search"
        name="q"
        defaultValue={q}
        maxLength={200}
        aria-label="Search packages"
        placeholder={large ? "Describe a task, or type a name" : "Search"}
        className={`control ${large ? "h-12 rounded-xl px-11 text-base shadow-xs" : "min-h-8 border-line bg-page px-8 py-1"}`}
      />
      {Object.entries(filters).map(
        ([name, value]) => value && <input key={name} type="hidden" name={name} value={value} />,
      )}
      <kbd
        className={`pointer-events-none absolute rounded border px-1.5 text-xs text-muted max-sm:hidden ${large ? "right-4" : "right-2"}`}
      >
        /
      </kbd>
    </PageForm>
  );
}
