import type { LucideIcon } from "lucide-react";
import { Link } from "./link";
import { NavRow } from "./nav-row";

export interface Tab {
  readonly label: string;
  readonly href: string;
  readonly icon?: LucideIcon;
  readonly count?: number;
}

/** Tabs are links, so that each has an address. `current` is a tab's label. */
export function Tabs({ label, tabs, current }: { label: string; tabs: readonly Tab[]; current: string }) {
  return (
    <NavRow label={label} current={current} className="gap-x-1 shadow-[inset_0_-1px_var(--color-line)]">
      {tabs.map(({ icon: Icon, ...tab }) => (
        <Link
          key={tab.label}
          href={tab.href}
          aria-current={tab.label === current ? "page" : undefined}
          className="flex shrink-0 items-center gap-1.5 border-b-2 border-transparent px-2.5 py-2.5 text-sm font-medium whitespace-nowrap text-muted hover:text-ink aria-[current]:border-accent aria-[current]:text-ink sm:px-3"
        >
          {Icon && <Icon className="size-4 max-sm:hidden" />}
          {tab.label}
          {tab.count !== undefined && (
            <span className="rounded-full bg-sunken px-1.5 text-xs">{tab.count}</span>
          )}
        </Link>
      ))}
    </NavRow>
  );
}
