import { Button, ButtonLink } from "../_components/button";
import { counted } from "../_components/format";
import { Link } from "../_components/link";
import { Notice } from "../_components/notice";
import { StateBadge } from "../_components/package/badges";
import { LongList } from "../_components/package/long-list";
import { PackageName } from "../_components/package/package-list";
import { Row } from "../_components/structure";
import { versionPath } from "../_http/paths";
import type { UploadReport } from "./send";
import { SkippedList } from "./skipped";

type Packages = UploadReport["packages"];

const areApproved = (packages: Packages) => packages.every(({ state }) => state === "approved");

function whatFollows(added: Packages): string {
  const [first] = added;
  if (first?.behind && added.every(({ behind }) => behind))
    return `Harnesses stay on ${added.length === 1 ? first.behind : "the newer approved versions"}. Only a pin, a tag or a range that asks for this gets it.`;
  return areApproved(added)
    ? "Connected harnesses get this when they next update."
    : "Harnesses get a version once a reviewer of the team approves it.";
}

export function SubmittedNotice({ packages }: { packages: Packages }) {
  const added = packages.filter(({ created }) => created);
  const unchanged = packages.length - added.length;
  if (added.length === 0)
    return (
      <Notice role="status" title="No new version was made">
        These are the files that were last submitted. Each stands as shown below.
      </Notice>
    );
  return (
    <Notice
      tone="good"
      role="status"
      title={`${counted(added.length, "package")} ${areApproved(added) ? "published and approved" : "submitted"}`}
    >
      {whatFollows(added)}
      {unchanged > 0 && ` ${counted(unchanged, "other")} had not changed.`}
    </Notice>
  );
}

export function UploadedRow({ pkg, isStored }: { pkg: Packages[number]; isStored: boolean }) {
  const label = (
    <>
      <PackageName team={pkg.team} name={pkg.name} /> <code className="text-sm">{pkg.version}</code>
    </>
  );
  if (!isStored)
    return (
      <Row>
        <p>{label}</p>
      </Row>
    );
  return (
    <Row end={<StateBadge state={pkg.state} />}>
      <Link href={versionPath(pkg)} className="hover:underline">
        {label}
      </Link>
      {!pkg.created && <p className="text-sm text-muted">Unchanged.</p>}
      {pkg.versionNote && <p className="text-sm text-muted">{pkg.versionNote}</p>}
    </Row>
  );
}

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
  return (
    <div className="space-y-5">
      <SubmittedNotice packages={packages} />
      <LongList shown={20}>
        {packages.map((pkg) => (
          <UploadedRow key={pkg.name} pkg={pkg} isStored />
        ))}
      </LongList>
      <SkippedList skipped={skipped.filter(({ code }) => code)} />
      <div className="flex flex-wrap gap-2">
        {areApproved(packages) && (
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
