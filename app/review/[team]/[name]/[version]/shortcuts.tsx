"use client";

import { useEffect, useState } from "react";

const KEYS = [
  ["j", "Next item or file"],
  ["k", "Previous"],
  ["v", "Mark as viewed"],
  ["c", "Comment"],
  ["d", "Go to the decision"],
];

function focusOn(element: HTMLElement | null | undefined): void {
  element?.focus({ preventScroll: true });
  element?.scrollIntoView({ block: "start" });
}

function onKey(event: KeyboardEvent): void {
  const { key, target } = event;
  if (!(target instanceof HTMLElement)) return;
  const isCommand = event.ctrlKey || event.metaKey;
  if (key === "Enter" && isCommand && target.matches("textarea[name=body]"))
    target.closest("form")?.requestSubmit();
  if (isCommand || event.altKey || target.matches("textarea, select, input:not([type=checkbox])")) return;

  const stops = [...document.querySelectorAll<HTMLElement>("[data-stop]")];
  const current = target.closest<HTMLElement>("[data-stop]");
  const inView = stops.findIndex((stop) => stop.getBoundingClientRect().bottom > 0);
  const step = (by: number) => focusOn(stops[current ? stops.indexOf(current) + by : inView]);
  if (key === "j") step(1);
  else if (key === "k") step(-1);
  else if (key === "d") focusOn(document.querySelector<HTMLElement>("[data-decision]"));
  else if (key === "v" || key === "c") current?.querySelector<HTMLElement>(`[data-key=${key}]`)?.click();
  else return;
  event.preventDefault();
}

/** The page's shortcuts. They can be turned off, as speech input sets off single keys by accident. */
export function Shortcuts() {
  const [isOn, setOn] = useState(true);
  useEffect(() => {
    if (!isOn) return;
    document.addEventListener("keydown", onKey);
    return () => document.removeEventListener("keydown", onKey);
  }, [isOn]);
  return (
    <div className="space-y-1.5 text-xs text-muted max-lg:hidden">
      <label className="flex items-center gap-2 py-1 font-medium">
        <input type="checkbox" className="size-4" checked={isOn} onChange={() => setOn(!isOn)} /> Shortcuts
      </label>
      {isOn &&
        KEYS.map(([key, meaning]) => (
          <p key={key} className="flex items-center gap-2">
            <kbd className="w-4 rounded border bg-surface text-center font-mono">{key}</kbd> {meaning}
          </p>
        ))}
    </div>
  );
}
