import {
  Building2,
  ChartColumn,
  Copy,
  GitBranch,
  GitCompare,
  Grid2x2Check,
  History,
  KeyRound,
  Package,
  Plug,
  Settings,
} from "lucide-react";
import type { ReactNode } from "react";
import { Badge } from "@/app/_components/badge";
import { ButtonLink } from "@/app/_components/button";
import { VisibilityBadge } from "@/app/_components/package/badges";
import { PackageName } from "@/app/_components/package/package-list";
import { Page } from "@/app/_components/structure";
import { Tabs } from "@/app/_components/tabs";
import { collectionPath, connectPath } from "@/app/_http/paths";
import type { CollectionSummary } from "@/lib/services/distribution/collections/record";
import type { CollectionRef } from "@/lib/services/identity/teams/collection-names";

type FrameCollection = CollectionSummary & { readonly entries: readonly unknown[] };

export async function titleOfCollection({ params }: { params: Promise<CollectionRef> }) {
  const { team, name } = await params;
  return { title: `Collection ${team}/${name}` };
}

function tabsOf(collection: FrameCollection) {
  const base = collectionPath(collection);
  const { may, entries } = collection;
  const tabs = [
    { label: "Packages", href: base, icon: Package, count: entries.length, shown: true },
    { label: "Harnesses", href: `${base}/harnesses`, icon: Grid2x2Check, shown: true },
    { label: "Uses", href: `${base}/uses`, icon: ChartColumn, shown: true },
    { label: "Compare", href: `${base}/compare`, icon: GitCompare, shown: may.createKey },
    { label: "History", href: `${base}/history`, icon: History, shown: may.createKey },
    { label: "Keys", href: `${base}/keys`, icon: KeyRound, shown: may.createKey },
    { label: "Roll out", href: `${base}/rollout`, icon: Building2, shown: may.createServiceKey },
    { label: "Mirrors", href: `${base}/mirrors`, icon: GitBranch, shown: may.createServiceKey },
    { label: "Settings", href: `${base}/settings`, icon: Settings, shown: may.edit },
  ] as const;
  return tabs.filter((tab) => tab.shown);
}

interface Props {
  readonly collection: FrameCollection;
  readonly tab: ReturnType<typeof tabsOf>[number]["label"];
  readonly children: ReactNode;
}

export function CollectionFrame({ collection, tab, children }: Props) {
  const { team, name, description, visibility, automatic, marketplace, may } = collection;
  const lead = (
    <div className="space-y-2">
      <p className="flex flex-wrap items-center gap-2 text-sm">
        <VisibilityBadge visibility={visibility} />
        {automatic && <Badge tone="info">Automatic</Badge>}
        <span>
          Harnesses know it as <code className="text-code">{marketplace}</code>
        </span>
      </p>
      {description && <p>{description}</p>}
    </div>
  );
  const actions = (
    <>
      {may.createKey && (
        <ButtonLink href={`${collectionPath(collection)}/copy`}>
          <Copy /> Copy as a pilot
        </ButtonLink>
      )}
      <ButtonLink variant="primary" href={connectPath(collection)}>
        <Plug /> Connect a harness
      </ButtonLink>
    </>
  );
  return (
    <Page eyebrow="Collection" title={<PackageName team={team} name={name} />} lead={lead} actions={actions}>
      <Tabs label="Collection" tabs={tabsOf(collection)} current={tab} />
      {children}
    </Page>
  );
}
