import { Button, ButtonLink } from "../_components/button";
import { counted } from "../_components/format";
import { Link } from "../_components/link";
import { Notice } from "../_components/notice";
import { StateBadge } from "../_components/package/badges";
import { PackageName } from "../_components/package/package-list";
import { Row, Rows } from "../_components/structure";
import { versionPath } from "../_http/paths";
import type { UploadReport } from "./send";
import { SkippedList } from "./skipped";

/** What a real upload did. */
export function UploadResult({
  report: { packages, skipped },
  team,
  onAgain,
}: {
  report: UploadReport;
  team: string;
  onAgain?(): void;
}) {
  const approved = packages.every(({ state }) => state === "approved");
  return (
    <div className="space-y-5">
      <Notice
        tone="good"
        role="status"
        title={`${counted(packages.length, "package")} ${approved ? "published and approved" : "submitted"}`}
      >
        {approved
          ? "Connected harnesses get this when they next update."
          : "Harnesses get a version once a reviewer of the team approves it."}
      </Notice>
      <Rows>
        {packages.map((pkg) => (
          <Row key={pkg.name} end={<StateBadge state={pkg.state} />}>
            <Link href={versionPath(pkg)} className="hover:underline">
              <PackageName team={pkg.team} name={pkg.name} /> <code className="text-sm">{pkg.version}</code>
            </Link>
            {pkg.versionNote && <p className="text-sm text-muted">{pkg.versionNote}</p>}
          </Row>
        ))}
      </Rows>
      <SkippedList skipped={skipped.filter(({ code }) => code)} />
      <div className="flex flex-wrap gap-2">
        {approved && (
          <ButtonLink variant="primary" href={`/teams/${team}#connect`}>
            Connect a harness
          </ButtonLink>
        )}
        {onAgain ? (
          <Button onClick={onAgain}>Publish more</Button>
        ) : (
          <ButtonLink href="/write">Write another</ButtonLink>
        )}
      </div>
    </div>
  );
}
