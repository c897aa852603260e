import { Inbox } from "lucide-react";
import { Link } from "../_components/link";

export function InboxLink({ unread }: { unread: number }) {
  return (
    <Link
      href="/inbox"
      title="Inbox"
      aria-label={unread > 0 ? `Inbox, ${unread} unread` : "Inbox"}
      className="relative rounded-lg p-1.5 text-muted hover:text-ink"
    >
      <Inbox className="size-5" />
      {unread > 0 && (
        <span className="absolute -top-1 -right-1.5 rounded-full bg-corn px-1.5 text-xs font-semibold whitespace-nowrap text-[#1a201e]">
          {unread > 99 ? "99+" : unread}
        </span>
      )}
    </Link>
  );
}
