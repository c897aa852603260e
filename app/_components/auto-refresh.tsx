"use client";

import { useRouter } from "next/navigation";
import { useEffect } from "react";
import { hubAnswers } from "../_http/call-api";

const EVERY_MS = 2000;

/** Reloads the page's data for as long as it is shown, while a job is under way. */
export function AutoRefresh() {
  const router = useRouter();
  useEffect(() => {
    let isShown = true;
    async function refresh() {
      if (isShown && !document.hidden && (await hubAnswers()) && isShown) router.refresh();
      if (isShown) setTimeout(refresh, EVERY_MS);
    }
    setTimeout(refresh, EVERY_MS);
    return () => {
      isShown = false;
    };
  }, [router]);
  return null;
}
