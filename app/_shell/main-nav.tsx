"use client";

import { usePathname } from "next/navigation";
import { Link } from "../_components/link";
import { NavRow } from "../_components/nav-row";

const PLACES = [
  { label: "Packages", href: "/", within: /^\/(packages\/|$)/ },
  { label: "Collections", href: "/collections", within: /^\/collections/ },
  { label: "Connect", href: "/connect", within: /^\/connect/ },
  { label: "Teams", href: "/teams", within: /^\/teams/ },
  { label: "Review", href: "/review", within: /^\/review/ },
  { label: "Publish", href: "/publish", within: /^\/publish/ },
];

/** `waiting` is absent for someone who reviews in no team. */
export function MainNav({ waiting }: { waiting?: number }) {
  const pathname = usePathname();
  const places = PLACES.filter(({ href }) => href !== "/review" || waiting !== undefined);
  return (
    <NavRow
      label="Main"
      current={pathname}
      className="max-md:order-last max-md:-mx-2.5 max-md:min-w-full max-md:basis-full max-md:grow sm:gap-1"
    >
      {places.map(({ label, href, within }) => (
        <Link
          key={href}
          href={href}
          aria-current={within.test(pathname) ? "page" : undefined}
          className="flex shrink-0 items-center gap-1.5 rounded-lg px-2.5 py-1.5 text-sm font-medium whitespace-nowrap text-muted hover:text-ink aria-[current]:bg-sunken aria-[current]:text-ink"
        >
          {label}
          {href === "/review" && Boolean(waiting) && (
            <span className="rounded-full bg-corn px-1.5 text-xs font-semibold text-[#1a201e]">
              {waiting}
              <span className="sr-only"> waiting</span>
            </span>
          )}
        </Link>
      ))}
    </NavRow>
  );
}
