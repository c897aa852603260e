import { ChartColumn, GitBranch, LayoutGrid, Settings, Webhook, Workflow } from "lucide-react";
import type { ReactNode } from "react";
import { Page } from "@/app/_components/structure";
import { Tabs } from "@/app/_components/tabs";
import { atLeast, type Role } from "@/lib/core/access/permissions";

const TABS = [
  { label: "Overview", path: "", icon: LayoutGrid, needs: "reader" },
  { label: "Usage", path: "/usage", icon: ChartColumn, needs: "reader" },
  { label: "Sources", path: "/sources", icon: GitBranch, needs: "publisher" },
  { label: "CI", path: "/ci", icon: Workflow, needs: "publisher" },
  { label: "Webhooks", path: "/webhooks", icon: Webhook, needs: "owner" },
  { label: "Settings", path: "/settings", icon: Settings, needs: "owner" },
] as const;

interface Props {
  readonly team: string;
  readonly viewerRole: Role | undefined;
  readonly tab: (typeof TABS)[number]["label"];
}

export function TeamTabs({ team, viewerRole, tab }: Props) {
  const tabs = TABS.filter(({ needs }) => atLeast(viewerRole, needs)).map(({ label, icon, path }) => ({
    label,
    icon,
    href: `/teams/${team}${path}`,
  }));
  return <Tabs label="Team" tabs={tabs} current={tab} />;
}

export function TeamPage({ children, ...props }: Props & { children: ReactNode }) {
  return (
    <Page eyebrow="Team" title={<span className="font-mono">{props.team}</span>}>
      <TeamTabs {...props} />
      {children}
    </Page>
  );
}
