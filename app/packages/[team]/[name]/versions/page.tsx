import { Badge } from "@/app/_components/badge";
import { Link } from "@/app/_components/link";
import { ApprovalMarks, StateBadge } from "@/app/_components/package/badges";
import { PagedRows, shownOf } from "@/app/_components/paged-rows";
import { Row } from "@/app/_components/structure";
import { Time } from "@/app/_components/time";
import { load, type PageProps, queryOf } from "@/app/_http/page";
import { comparePath, packagePath, reviewPath, versionPath } from "@/app/_http/paths";
import { PackageFrame } from "@/app/packages/_parts/frame";
import { ReleaseNotes } from "@/app/packages/_parts/release-notes";
import { readView, titleOfPackage } from "@/app/packages/_parts/view";
import type { Query } from "@/lib/api/url";
import type { VersionState } from "@/lib/core/publishing/version-states";
import type { PackageRef } from "@/lib/services/packages/find";
import { getVersionRecords, listVersionNumbers } from "@/lib/services/packages/version-lists";
import type { Context } from "@/lib/services/platform/context";

const DID: Partial<Record<VersionState, string>> = {
  changes_requested: "asked for changes",
  withdrawn: "withdrew it",
};

export const generateMetadata = titleOfPackage;

async function readVersions(ctx: Context, ref: PackageRef, query: Query) {
  const view = await readView(ctx, ref);
  const items = (await listVersionNumbers(ctx, ref)).map(({ version }) => version);
  const list = { items, query, name: "versions", size: 25 };
  return { view, list, shown: await getVersionRecords(ctx, ref, shownOf(list)) };
}

export default async function Versions(props: PageProps<PackageRef>) {
  const params = await props.params;
  const query = await queryOf(props);
  const { view, list, shown } = await load(`${packagePath(params)}/versions`, (ctx) =>
    readVersions(ctx, params, query),
  );
  return (
    <PackageFrame view={view} tab="Versions">
      <PagedRows {...list}>
        {(number) =>
          shown
            .filter(({ version }) => version === number)
            .map((each) => (
              <Row
                key={each.version}
                end={
                  <>
                    {each.readable && (
                      <>
                        <Link className="link" href={comparePath(params, { to: each.version })}>
                          Changes
                        </Link>
                        <Link className="link" href={reviewPath({ ...params, version: each.version })}>
                          Its review
                        </Link>
                      </>
                    )}
                    <code title={each.digest} className="text-xs text-muted">
                      {each.digest.slice(0, 19)}
                    </code>
                  </>
                }
              >
                <p className="flex flex-wrap items-center gap-2">
                  <Link
                    className="link font-mono font-semibold"
                    href={versionPath({ ...params, version: each.version })}
                  >
                    {each.version}
                  </Link>
                  <StateBadge state={each.state} supersededBy={each.supersededBy} />
                  {each.version === view.pkg.latest && <Badge tone="info">Current</Badge>}
                  <ApprovalMarks version={each} />
                </p>
                <p className="text-sm text-muted">
                  Published by <span className="text-ink">{each.submittedBy?.name}</span>{" "}
                  <Time at={each.submittedAt} />
                  {each.approvedAt && each.approvedBy && (
                    <>
                      {" "}
                      · approved by{" "}
                      <span className="text-ink">{each.approvers.map(({ name }) => name).join(", ")}</span>{" "}
                      <Time at={each.approvedAt} />
                    </>
                  )}
                </p>
                <ReleaseNotes
                  of={{ ...params, version: each.version }}
                  notes={each.releaseNotes}
                  editable={each.may.annotate}
                />
                {each.versionNote && <p className="text-sm text-muted">{each.versionNote}</p>}
                {each.override && <p className="text-sm">Reason for the override: {each.override}</p>}
                {each.stateReason && (
                  <p className="text-sm">
                    {each.stateChangedBy?.name} {DID[each.state] ?? `${each.state} it`}: {each.stateReason}
                  </p>
                )}
              </Row>
            ))
        }
      </PagedRows>
    </PackageFrame>
  );
}
