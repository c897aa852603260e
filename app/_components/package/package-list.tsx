import { componentPath, hasOwnPage, packagePath } from "@/app/_http/paths";
import { withQuery } from "@/lib/api/url";
import type { searchPackages } from "@/lib/services/operations/search/search";
import { Badge } from "../badge";
import { Link } from "../link";
import { Rows } from "../structure";
import { Time } from "../time";
import { ApprovalMarks, RunsBadge, VisibilityBadge } from "./badges";
import { ComponentCounts } from "./components";

type ListedPackage = Awaited<ReturnType<typeof searchPackages>>["items"][number];

const KEYWORDS_SHOWN = 3;

export function PackageName({ team, name }: { team: string; name: string }) {
  return (
    <span className="font-mono">
      <span className="font-normal text-muted">{team}/</span>
      <wbr />
      <span className="font-semibold">{name}</span>
    </span>
  );
}

/** For a row whose link, with this class, covers all of it. */
export const ROW_LINK = "after:absolute after:inset-0 hover:text-accent";
export const LINKED_ROW =
  "relative space-y-1.5 px-4 py-4 first:rounded-t-xl last:rounded-b-xl hover:bg-page sm:px-5";

export function PackageList({ packages }: { packages: readonly ListedPackage[] }) {
  return (
    <Rows>
      {packages.map((pkg) => (
        <li key={packagePath(pkg)} className={LINKED_ROW}>
          <p className="flex flex-wrap items-center gap-x-2.5 gap-y-1">
            <Link href={packagePath(pkg)} className={ROW_LINK}>
              <PackageName team={pkg.team} name={pkg.name} />
            </Link>
            {pkg.version ? (
              <code className="text-xs text-muted">{pkg.version}</code>
            ) : (
              <Badge>No approved version</Badge>
            )}
            <ApprovalMarks version={pkg} />
            {pkg.deprecation && <Badge tone="warn">Deprecated</Badge>}
            {pkg.visibility !== "team" && <VisibilityBadge visibility={pkg.visibility} />}
          </p>
          {pkg.description && <p className="line-clamp-2 max-w-3xl text-sm text-muted">{pkg.description}</p>}
          {pkg.matched && pkg.version && hasOwnPage(pkg.matched) && (
            <p className="text-sm">
              Has the {pkg.matched.kind}{" "}
              <Link
                className="link relative z-10"
                href={componentPath({ ...pkg, version: pkg.version }, pkg.matched)}
              >
                {pkg.matched.name}
              </Link>
            </p>
          )}
          <p className="flex flex-wrap items-center gap-x-3 gap-y-1 pt-0.5">
            <ComponentCounts counts={pkg.componentCounts} />
            <RunsBadge count={pkg.runCount} />
            {pkg.keywords.slice(0, KEYWORDS_SHOWN).map((keyword) => (
              <Link
                key={keyword}
                href={withQuery("/", { keyword })}
                className="relative z-10 py-1 text-xs text-muted hover:underline"
              >
                #{keyword}
              </Link>
            ))}
            <span className="ml-auto text-xs text-muted">
              Updated <Time at={pkg.updatedAt} />
            </span>
          </p>
        </li>
      ))}
    </Rows>
  );
}
