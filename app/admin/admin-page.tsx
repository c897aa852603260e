import { Activity, Gauge, KeyRound, LogIn, Scale, ScrollText, UsersRound } from "lucide-react";
import type { ReactNode } from "react";
import { ButtonLink } from "@/app/_components/button";
import { Page } from "@/app/_components/structure";
import { Tabs } from "@/app/_components/tabs";

const TABS = [
  { label: "Overview", href: "/admin", icon: Activity },
  { label: "People", href: "/admin/people", icon: UsersRound },
  { label: "Sign-in", href: "/admin/sign-in", icon: LogIn },
  { label: "Status", href: "/admin/status", icon: Gauge },
  { label: "Review policy", href: "/admin/policy", icon: Scale },
  { label: "Signing key", href: "/admin/signing", icon: KeyRound },
] as const;

export function AdminPage({ tab, children }: { tab: (typeof TABS)[number]["label"]; children: ReactNode }) {
  const auditLog = (
    <ButtonLink href="/audit">
      <ScrollText /> Audit log
    </ButtonLink>
  );
  return (
    <Page title="Hub admin" actions={auditLog}>
      <Tabs label="Hub admin" tabs={TABS} current={tab} />
      {children}
    </Page>
  );
}
