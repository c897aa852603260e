"use client";

import { useRouter } from "next/navigation";
import { useEffect, useState } from "react";
import { Notice } from "@/app/_components/notice";
import { callApi } from "../_http/call-api";

const POLL_MS = 2000;

type KeyState = "waiting" | "pulled" | "gone" | "unknown";

const NOTICES = {
  waiting: {
    tone: "neutral",
    title: "Waiting for the first pull",
    text: "This changes by itself when a harness uses the key.",
  },
  pulled: {
    tone: "good",
    title: "The first pull has arrived",
    text: "A harness reached the hub with this key.",
  },
  gone: { tone: "warn", title: "This key was revoked", text: "Make another." },
  unknown: {
    tone: "warn",
    title: "The hub does not answer",
    text: "Trying again. The snippet is still good.",
  },
} as const;

async function keyStateOf(keyId: string): Promise<KeyState> {
  try {
    const { items } = await callApi("GET /me/keys", {});
    const key = items.find(({ id }) => id === keyId);
    if (!key) return "gone";
    return key.firstUsedAt ? "pulled" : "waiting";
  } catch {
    return "unknown";
  }
}

/** Watches one of the reader's own keys until it is used. */
export function FirstPull({ keyId }: { keyId: string }) {
  const router = useRouter();
  const [seen, setSeen] = useState<KeyState>("waiting");
  const settled = seen === "pulled" || seen === "gone";

  useEffect(() => {
    if (settled) return router.refresh();
    let watching = true;
    const timer = setInterval(async () => {
      if (document.hidden) return;
      const now = await keyStateOf(keyId);
      if (watching) setSeen(now);
    }, POLL_MS);
    return () => {
      watching = false;
      clearInterval(timer);
    };
  }, [keyId, settled, router]);

  const { tone, title, text } = NOTICES[seen];
  return (
    <Notice role="status" tone={tone} title={title}>
      {text}
    </Notice>
  );
}
