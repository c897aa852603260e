"use client";

import { useRouter } from "next/navigation";
import { useEffect, useState } from "react";
import { Notice } from "@/app/_components/notice";
import type { CollectionRef } from "@/lib/services/identity/teams/collection-names";
import { type ApiResponse, callApi, problemIn } from "../_http/call-api";

const POLL_MS = 2000;
/** After the first pull, only the end of the key is left to see. */
const SLOW_POLL_MS = 5000;

const FIRST_PULL = "GET /collections/{team}/{name}/first-pull";

export type PullState = ApiResponse<typeof FIRST_PULL>["state"] | "signed-out" | "no-access" | "no-answer";

const WITH_KEY = {
  waiting: {
    tone: "neutral",
    title: "Waiting for the first pull",
    text: "This changes by itself when a harness uses the key.",
  },
  reached: {
    tone: "neutral",
    title: "The key works, but nothing was pulled yet",
    text: "If the snippet has ended, look for an error in its output.",
  },
  pulled: {
    tone: "good",
    title: "The first pull has arrived",
    text: "The collection was fetched with this key. If the snippet ended without an error, start your harness.",
  },
  ended: { tone: "warn", title: "This key was revoked, or has expired", text: "Make another." },
  "signed-out": {
    tone: "warn",
    title: "You are signed out",
    text: "The snippet is still good. To see its first pull here, sign in again in another tab.",
  },
  "no-access": {
    tone: "warn",
    title: "You can no longer read this collection",
    text: "It was deleted, or you have lost access to it.",
  },
  "no-answer": {
    tone: "warn",
    title: "The hub does not answer",
    text: "Trying again. The snippet is still good.",
  },
} as const;

const WITH_CLIENT = {
  ...WITH_KEY,
  waiting: { ...WITH_KEY.waiting, text: "This changes by itself when the client downloads a package." },
  reached: {
    tone: "neutral",
    title: "The client has signed in",
    text: "It has downloaded nothing yet. It need not, if this machine already has the packages.",
  },
  pulled: { ...WITH_KEY.pulled, text: "The client has downloaded packages of this collection." },
} as const;

const REFUSALS: Readonly<Record<string, PullState>> = {
  unauthenticated: "signed-out",
  not_found: "no-access",
  forbidden: "no-access",
};

/** Watches one of the reader's own keys, or their client since some time. With neither, it asks nothing. */
export function useFirstPull(
  { team, name }: CollectionRef,
  { key, since }: { key?: string; since?: string },
) {
  const router = useRouter();
  const watched = key ?? since;
  const [seen, setSeen] = useState<{ of: string; state: PullState }>();
  const state = seen && seen.of === watched ? seen.state : "waiting";

  useEffect(() => {
    // The page may list the key, with its last use.
    if (state === "pulled" || state === "ended") router.refresh();
    if (!watched || state === "ended") return;
    let watching = true;
    async function look(of: string) {
      if (document.hidden) return;
      const now = await callApi(FIRST_PULL, { params: { team, name }, query: { key, since } }).then(
        (answer) => answer.state,
        (error) => REFUSALS[problemIn(error).code] ?? "no-answer",
      );
      if (watching) setSeen({ of, state: now });
    }
    const timer = setInterval(() => look(watched), state === "pulled" ? SLOW_POLL_MS : POLL_MS);
    return () => {
      watching = false;
      clearInterval(timer);
    };
  }, [team, name, key, since, watched, state, router]);

  return state;
}

export function FirstPull({ state, byClient }: { state: PullState; byClient?: boolean }) {
  const { tone, title, text } = (byClient ? WITH_CLIENT : WITH_KEY)[state];
  return (
    <Notice role="status" tone={tone} title={title}>
      {text}
    </Notice>
  );
}
