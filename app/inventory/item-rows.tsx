import { EyeOff } from "lucide-react";
import { Badge } from "@/app/_components/badge";
import { counted } from "@/app/_components/format";
import { Link } from "@/app/_components/link";
import { OverrideBadge } from "@/app/_components/package/badges";
import { FileLocation } from "@/app/_components/package/file-location";
import { PackageName } from "@/app/_components/package/package-list";
import { kindName } from "@/app/_components/package/run-kinds";
import { Command } from "@/app/_components/package/runs";
import { Disclosure, Rows } from "@/app/_components/structure";
import { VisibleText } from "@/app/_components/text/visible-text";
import { Time } from "@/app/_components/time";
import { collectionPath, versionPath } from "@/app/_http/paths";
import { withQuery } from "@/lib/api/url";
import type { InventoryRow } from "@/lib/services/operations/inventory/search";

const APPROVALS_SHOWN = 3;
const REASONS_SHOWN = 3;

function Links({ label, links }: { label: string; links: readonly { text: string; href: string }[] }) {
  if (links.length === 0) return null;
  return (
    <>
      <dt className="text-muted">{label}</dt>
      <dd className="flex flex-wrap gap-x-3 gap-y-2">
        {links.map(({ text, href }) => (
          <Link key={href} href={href} className="link font-mono">
            <VisibleText text={text} />
          </Link>
        ))}
      </dd>
    </>
  );
}

function Approvals({ item: { team, name, approvals } }: { item: InventoryRow }) {
  const lines = approvals.map(({ version, digest, approvers, approvedAt }) => (
    <p key={version}>
      <Link href={versionPath({ team, name, version })} className="link font-mono">
        {version}
      </Link>{" "}
      by {approvers.map((approver) => approver.name).join(", ")}, <Time at={approvedAt} exact />
      <code className="block break-all text-muted">{digest}</code>
    </p>
  ));
  const earlier = lines.slice(APPROVALS_SHOWN);
  return (
    <>
      <dt className="text-muted">Approved</dt>
      <dd className="space-y-2">
        {lines.slice(0, APPROVALS_SHOWN)}
        {earlier.length > 0 && (
          <Disclosure summary={counted(earlier.length, "earlier version")}>{earlier}</Disclosure>
        )}
      </dd>
    </>
  );
}

function ItemRow({ item }: { item: InventoryRow }) {
  const { team, name, versions, collections } = item;
  const newest = { team, name, version: versions[0] ?? "" };
  const searches = (filter: string, values: readonly string[]) =>
    values.map((text) => ({ text, href: withQuery("/inventory", { [filter]: text }) }));
  return (
    <li className="space-y-2 px-4 py-3">
      <p className="flex flex-wrap items-center gap-x-2 gap-y-1 text-sm">
        <Link href={versionPath(newest)} className="hover:text-accent">
          <PackageName team={team} name={name} />
        </Link>
        <Badge tone="warn">{kindName(item.kind)}</Badge>
        <VisibleText text={item.when} />
        {item.notFollowed.length > 0 && (
          <Badge tone="danger" icon={EyeOff}>
            Not fully analysed
          </Badge>
        )}
        {item.override && <OverrideBadge />}
        <span className="ml-auto">
          <FileLocation version={newest} path={item.path} line={item.line ?? undefined} />
        </span>
      </p>
      <Command text={item.command} />
      <dl className="grid grid-cols-[6.5rem_minmax(0,1fr)] gap-2 text-xs">
        <Links label="Contacts" links={searches("host", item.hosts)} />
        <Links label="Only mentions" links={searches("host", item.mentionedHosts)} />
        <Links label="Programs" links={searches("program", item.programs)} />
        {item.notFollowed.length > 0 && (
          <>
            <dt className="text-danger">Not followed</dt>
            <dd>
              <VisibleText text={item.notFollowed.slice(0, REASONS_SHOWN).join(" ")} />
              {item.notFollowed.length > REASONS_SHOWN &&
                ` And ${item.notFollowed.length - REASONS_SHOWN} more.`}
            </dd>
          </>
        )}
        <Approvals item={item} />
        <Links
          label="Delivered by"
          links={collections.map((each) => ({
            text: `${each.team}/${each.name}`,
            href: collectionPath(each),
          }))}
        />
      </dl>
      {collections.length === 0 && (
        <p className="text-xs text-muted">No collection that you can see delivers it.</p>
      )}
    </li>
  );
}

export function ItemRows({ items }: { items: readonly InventoryRow[] }) {
  return (
    <Rows>
      {items.map((item, index) => (
        <ItemRow key={index} item={item} />
      ))}
    </Rows>
  );
}
