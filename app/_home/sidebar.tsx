import type { ReactNode } from "react";
import { IN_USE_DAYS, listInUse } from "@/lib/services/distribution/collections/in-use";
import { getInbox } from "@/lib/services/notifications/inbox";
import { listFollowed } from "@/lib/services/packages/community/follow";
import type { Context } from "@/lib/services/platform/context";
import { listOffers } from "@/lib/services/review/move-package";
import { counted } from "../_components/format";
import { Link } from "../_components/link";
import { PackageName } from "../_components/package/package-list";
import { packagePath, reviewPath } from "../_http/paths";

const SHOWN = 5;

interface Line {
  readonly team: string;
  readonly name: string;
  readonly href: string;
  readonly note: string;
}

export async function readSidebar(ctx: Context) {
  const [inbox, inUse, followed, offers] = await Promise.all([
    getInbox(ctx),
    listInUse(ctx, SHOWN),
    listFollowed(ctx),
    listOffers(ctx),
  ]);
  const sentBack = inbox.submitted.filter((each) => each.state === "changes_requested");
  const waiting: Line[] = [
    ...offers.items.map((each) => ({
      ...each,
      href: `/teams/${each.to}#offers`,
      note: `Offered to ${each.to}`,
    })),
    ...sentBack.map((each) => ({ ...each, href: reviewPath(each), note: "Changes requested" })),
    ...[...inbox.toReview, ...inbox.toEndorse].map((each) => ({
      ...each,
      href: reviewPath(each),
      note: `Review ${each.version}`,
    })),
  ];
  return {
    waiting,
    inUse: inUse.map((each) => ({
      ...each,
      href: packagePath(each),
      note: counted(each.accounts, "account"),
    })),
    followed: followed.items.map((each) => ({ ...each, href: packagePath(each), note: each.version ?? "" })),
  };
}

function Lines({
  title,
  lines,
  empty,
  children,
}: {
  title: string;
  lines: readonly Line[];
  empty: string;
  children?: ReactNode;
}) {
  return (
    <section className="space-y-2">
      <h2 className="eyebrow">{title}</h2>
      {lines.length === 0 ? (
        <p className="text-sm text-muted">{empty}</p>
      ) : (
        <ul className="card divide-y text-sm">
          {lines.slice(0, SHOWN).map(({ team, name, href, note }) => (
            <li key={`${href} ${team}/${name}`}>
              <Link
                href={href}
                className="flex items-baseline justify-between gap-3 px-3 py-2 hover:text-accent"
              >
                <PackageName team={team} name={name} />
                <span className="shrink-0 text-xs text-muted">{note}</span>
              </Link>
            </li>
          ))}
        </ul>
      )}
      {lines.length > 0 && children}
    </section>
  );
}

/** The column beside the home page's list. */
export function HomeSidebar({ waiting, inUse, followed }: Awaited<ReturnType<typeof readSidebar>>) {
  return (
    <>
      <Lines title="Waiting for you" lines={waiting} empty="Nothing waits for you.">
        <Link href="/inbox" className="link text-sm">
          Open your inbox
        </Link>
      </Lines>
      <Lines title="What your teams use" lines={inUse} empty="No harness has pulled from your teams lately.">
        <p className="text-xs text-muted">By the accounts that pulled it in the last {IN_USE_DAYS} days.</p>
      </Lines>
      <Lines title="Following" lines={followed} empty="Follow a package to hear of its new versions." />
    </>
  );
}
