"use client";

import { useRouter } from "next/navigation";
import type { MouseEvent, ReactNode } from "react";
import { Link } from "@/app/_components/link";
import { openedAction } from "./actions";

interface Props {
  /** The unread notices that it stands for, newest first. */
  readonly unread: readonly number[];
  readonly href: string;
  readonly className: string;
  readonly children: ReactNode;
}

/** Marks its notices as read before it leads on, so that the next page's header counts right. */
export function NoticeLink({ unread, ...link }: Props) {
  const router = useRouter();
  async function open(event: MouseEvent) {
    if (unread.length === 0 || event.button > 1) return;
    const inThisTab = event.button === 0 && !event.ctrlKey && !event.metaKey && !event.shiftKey;
    if (inThisTab) event.preventDefault();
    // If that fails, the notice only stays unread.
    await openedAction(unread).catch(() => {});
    if (inThisTab) router.push(link.href);
  }
  return <Link {...link} onClick={open} onAuxClick={open} />;
}
