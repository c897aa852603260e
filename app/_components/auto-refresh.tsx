"use client";

import { useRouter } from "next/navigation";
import { useEffect } from "react";

const EVERY_MS = 2000;

/** Reloads the page's data for as long as it is shown, while a job is under way. */
export function AutoRefresh() {
  const router = useRouter();
  useEffect(() => {
    // A refresh that fails ends in the browser's error page, and takes along what was typed on this one.
    const refresh = () =>
      fetch("/healthz", { cache: "no-store" }).then(
        ({ ok }) => ok && router.refresh(),
        () => {},
      );
    const timer = setInterval(() => document.hidden || refresh(), EVERY_MS);
    return () => clearInterval(timer);
  }, [router]);
  return null;
}
