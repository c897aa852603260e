"use client";

import { type ReactNode, useEffect, useRef } from "react";

interface Props {
  readonly label: string;
  /** Changes when another link becomes the current one. */
  readonly current: string;
  readonly className: string;
  readonly children: ReactNode;
}

/** Links on one line. Where they do not fit, the line scrolls, and opens with the current link in view. */
export function NavRow({ label, current, className, children }: Props) {
  const row = useRef<HTMLElement>(null);
  useEffect(() => {
    const link = row.current?.querySelector<HTMLElement>("[aria-current]");
    // `scrollIntoView` would move the page too.
    if (row.current && link)
      row.current.scrollLeft = link.offsetLeft - (row.current.clientWidth - link.offsetWidth) / 2;
  }, [current]);
  return (
    <nav ref={row} aria-label={label} className={`nav-row ${className}`}>
      {children}
    </nav>
  );
}
