import { BookOpen, Download, FolderTree, Grid2x2Check, History, Settings, Tag, Undo2 } from "lucide-react";
import type { ReactNode } from "react";
import { ButtonLink } from "@/app/_components/button";
import { Link } from "@/app/_components/link";
import { Notice } from "@/app/_components/notice";
import { ApprovalMarks, StateBadge, VisibilityBadge } from "@/app/_components/package/badges";
import { PackageName } from "@/app/_components/package/package-list";
import { StateNotice } from "@/app/_components/package/state-notice";
import { Tabs } from "@/app/_components/tabs";
import { packagePath, reviewPath, versionPath } from "@/app/_http/paths";
import { EditButton } from "@/app/write/edit-button";
import { isInQueue } from "@/lib/core/publishing/version-states";
import { SubmissionButtons } from "./submission";
import type { View } from "./view";

function tabsOf({ pkg, version, ref }: View) {
  const base = versionPath(ref);
  const { readable } = version;
  const fileCount = readable ? version.files.length : 0;
  const tabs = [
    { label: "Overview", href: base, icon: BookOpen, shown: true },
    { label: "Compatibility", href: `${base}/compatibility`, icon: Grid2x2Check, shown: readable },
    { label: "Files", href: `${base}/files`, icon: FolderTree, count: fileCount, shown: readable },
    {
      label: "Versions",
      href: `${packagePath(ref)}/versions`,
      icon: History,
      count: pkg.versionCount,
      shown: true,
    },
    { label: "Tags", href: `${packagePath(ref)}/tags`, icon: Tag, shown: true },
    { label: "Downloads", href: `${base}/downloads`, icon: Download, shown: readable },
    { label: "Recall", href: `${packagePath(ref)}/recall`, icon: Undo2, shown: pkg.may.curate },
    { label: "Manage", href: `${base}/manage`, icon: Settings, shown: pkg.may.rename },
  ] as const;
  return tabs.filter((tab) => tab.shown);
}

interface Props {
  readonly view: View;
  /** Absent on a page that is no tab. */
  readonly tab?: ReturnType<typeof tabsOf>[number]["label"];
  readonly children: ReactNode;
}

export function PackageFrame({ view, tab, children }: Props) {
  const { pkg, version, ref } = view;
  const description = version.readable ? version.description : pkg.description;
  const isYoursToReview = isInQueue(version) && version.may.review;
  const reviewLink = version.readable && !version.approvedAt && (
    <ButtonLink small variant={isYoursToReview ? "primary" : "secondary"} href={reviewPath(ref)}>
      {isYoursToReview ? "Review it" : "See the review"}
    </ButtonLink>
  );
  return (
    <div className="space-y-6">
      <header className="space-y-2.5">
        <div className="flex items-start justify-between gap-4">
          <h1 className="min-w-0 text-xl tracking-tight sm:text-3xl">
            <PackageName team={pkg.team} name={pkg.name} />
          </h1>
          {pkg.may.publish && !pkg.archived && version.readable && <EditButton version={ref} />}
        </div>
        <p className="flex flex-wrap items-center gap-2 text-sm">
          <code className="font-medium">{version.version}</code>
          <StateBadge state={version.state} supersededBy={version.supersededBy} />
          <ApprovalMarks version={version} />
          <VisibilityBadge visibility={pkg.visibility} />
          {pkg.latest && pkg.latest !== version.version && (
            <Link className="link" href={packagePath(ref)}>
              The current version is {pkg.latest}
            </Link>
          )}
        </p>
        {description && <p className="line-clamp-4 max-w-3xl text-muted">{description}</p>}
      </header>
      {pkg.archived && (
        <Notice title="This package is archived.">It is still delivered, and takes no new versions.</Notice>
      )}
      {pkg.deprecation && (
        <Notice tone="warn" title="This package is deprecated.">
          {pkg.deprecation}
        </Notice>
      )}
      {version.state !== "approved" && (
        <StateNotice
          version={version}
          action={
            <div className="flex flex-wrap items-start gap-2 empty:hidden">
              {reviewLink}
              <SubmissionButtons version={version} />
            </div>
          }
        />
      )}
      <Tabs label="Package" tabs={tabsOf(view)} current={tab ?? ""} />
      <div className="pt-2">{children}</div>
    </div>
  );
}
