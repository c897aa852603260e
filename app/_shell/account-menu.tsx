"use client";

import { Braces, KeyRound, ListTree, LogOut, ScrollText, Shield, UserRound } from "lucide-react";
import { useRef } from "react";
import { Avatar } from "../_components/avatar";
import { ActionForm } from "../_components/form";
import { Link } from "../_components/link";
import { signOutAction } from "../sign-in/actions";

const ITEM =
  "flex w-full items-center gap-2.5 rounded-lg px-3 py-2 text-sm hover:bg-sunken [&>svg]:size-4 [&>svg]:text-muted";

interface Props {
  readonly name: string;
  readonly email: string | null;
  readonly isAdmin: boolean;
  readonly audits: boolean;
}

export function AccountMenu({ name, email, isAdmin, audits }: Props) {
  const menu = useRef<HTMLElement>(null);
  const places = [
    { label: "Account", href: "/settings/account", Icon: UserRound, shown: true },
    { label: "API tokens", href: "/settings/tokens", Icon: KeyRound, shown: true },
    { label: "API reference", href: "/api-reference", Icon: Braces, shown: true },
    { label: "Inventory", href: "/inventory", Icon: ListTree, shown: true },
    { label: "Audit log", href: "/audit", Icon: ScrollText, shown: audits },
    { label: "Hub admin", href: "/admin", Icon: Shield, shown: isAdmin },
  ].filter((place) => place.shown);

  return (
    <>
      <button type="button" popoverTarget="account-menu" aria-label="Account menu" className="rounded-full">
        <Avatar name={name} />
      </button>
      <nav
        ref={menu}
        id="account-menu"
        popover="auto"
        aria-label="Account"
        className="card absolute inset-auto top-14 right-[max(1rem,calc(50%-34.5rem))] w-60 p-1.5 text-ink shadow-lg"
      >
        <p className="mb-1.5 border-b px-3 pt-1.5 pb-2.5 text-sm">
          <span className="block font-medium">{name}</span>
          <span className="text-muted">{email}</span>
        </p>
        {places.map(({ label, href, Icon }) => (
          <Link key={href} href={href} className={ITEM} onClick={() => menu.current?.hidePopover()}>
            <Icon /> {label}
          </Link>
        ))}
        <ActionForm action={signOutAction} className="space-y-1">
          <button type="submit" className={ITEM}>
            <LogOut /> Sign out
          </button>
        </ActionForm>
      </nav>
    </>
  );
}
