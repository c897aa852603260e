import { countUnread } from "@/lib/services/notifications/inbox";
import { countReviewQueue } from "@/lib/services/review/queue";
import { Link } from "../_components/link";
import { holdsAnywhere } from "../_components/roles";
import { browserContext } from "../_http/context";
import { AccountMenu } from "./account-menu";
import { HeaderSearch } from "./header-search";
import { InboxLink } from "./inbox-link";
import { Logo } from "./logo";
import { MainNav } from "./main-nav";
import { SignInLink } from "./sign-in-link";
import type { Theme } from "./theme";
import { ThemeSwitch } from "./theme-switch";

export async function Header({ theme }: { theme: Theme }) {
  const ctx = await browserContext();
  const { actor } = ctx;
  const waiting = holdsAnywhere(actor, "reviewer") ? await countReviewQueue(ctx) : undefined;
  return (
    <header className="border-b bg-surface">
      <div className="mx-auto flex max-w-6xl flex-wrap items-center gap-x-6 gap-y-2 px-4 py-3 sm:px-6">
        <Link href="/" className="flex items-center gap-2 rounded-lg text-lg font-semibold tracking-tight">
          <Logo className="size-7" />
          Skillcrib
        </Link>
        {actor && <MainNav waiting={waiting} />}
        <div className="ml-auto flex items-center gap-3">
          {actor && <HeaderSearch />}
          {actor && <InboxLink unread={await countUnread(ctx)} />}
          <ThemeSwitch initial={theme} />
          {actor ? (
            <AccountMenu
              name={actor.name}
              email={actor.email}
              isAdmin={actor.isAdmin}
              audits={holdsAnywhere(actor, "owner")}
            />
          ) : (
            <SignInLink />
          )}
        </div>
      </div>
    </header>
  );
}
