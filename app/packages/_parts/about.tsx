import type { ReactNode } from "react";
import { byteSize, counted } from "@/app/_components/format";
import { Link } from "@/app/_components/link";
import { FromCommit } from "@/app/_components/package/provenance";
import { outcomesOf, titleOf } from "@/app/_components/package/targets";
import { VerdictSummary } from "@/app/_components/package/verdicts";
import { VisibleText } from "@/app/_components/text/visible-text";
import { Time } from "@/app/_components/time";
import { compatibilityPath, hasOwnPage, versionPath } from "@/app/_http/paths";
import { licensesInWords } from "@/lib/api/review-words";
import { awaitsAcceptance } from "@/lib/core/delivery/verdicts";
import { totalSize } from "@/lib/core/files/tree";
import { FollowAndFeedback } from "./community";
import type { ReadableVersion, View } from "./view";

function Fact({ name, children }: { name: string; children: ReactNode }) {
  return (
    <div>
      <dt className="text-xs text-muted">{name}</dt>
      <dd>{children}</dd>
    </div>
  );
}

type Uses = readonly { skill: string; uses: number }[] | null;

const MOST_USED = 5;

function UseCounts({ uses }: { uses: Uses }) {
  return (
    <section className="space-y-2 text-sm">
      <h2 className="eyebrow">Uses in 30 days</h2>
      {!uses?.length && <p className="text-muted">{uses ? "None was reported." : "Not measured."}</p>}
      {uses?.slice(0, MOST_USED).map((each) => (
        <p key={each.skill} className="flex justify-between gap-3">
          <span className="min-w-0 font-mono wrap-anywhere">{each.skill}</span>{" "}
          <span className="tabular-nums">{each.uses}</span>
        </p>
      ))}
    </section>
  );
}

/** The column beside a package's overview. */
export function About({ view, uses }: { view: View<ReadableVersion>; uses: Uses }) {
  const { pkg, version, ref } = view;
  const { ours, others } = outcomesOf(version, pkg.usedHarnesses);
  return (
    <>
      <FollowAndFeedback view={view} />
      {version.approvedAt && version.components.some(hasOwnPage) && <UseCounts uses={uses} />}
      <section className="space-y-3">
        <h2 className="eyebrow">Works in</h2>
        <VerdictSummary ours={ours} others={others} />
        <p className="text-sm">
          {ours.some(awaitsAcceptance) &&
            "What is withheld or waiting arrives once a reviewer accepts what is lost. "}
          <Link className="link" href={compatibilityPath(ref)}>
            See what each one gets
          </Link>
        </p>
      </section>
      <section className="space-y-3 border-t pt-6">
        <h2 className="eyebrow">This version</h2>
        <dl className="space-y-3 text-sm">
          <Fact name="Published by">
            {version.submittedBy?.name}, <Time at={version.submittedAt} />
          </Fact>
          {version.approvedAt && (
            <Fact name="Approved by">
              {version.fastLane
                ? "The text-only fast lane"
                : version.approvers.map(({ name }) => name).join(", ")}
              , <Time at={version.approvedAt} />
              {version.override && <span className="block text-muted">Override: {version.override}</span>}
              <Link className="link block" href={`${versionPath(ref)}/downloads#receipt`}>
                Signed receipt
              </Link>
            </Fact>
          )}
          {version.releaseNotes && (
            <Fact name="Release notes">
              <span className="line-clamp-6 whitespace-pre-wrap">{version.releaseNotes}</span>
            </Fact>
          )}
          <Fact name="Licence">
            <VisibleText text={licensesInWords(version.licenses)} />
          </Fact>
          {pkg.servedName !== pkg.name && <Fact name="Harnesses call it">{pkg.servedName}</Fact>}
          <Fact name="Written for">{titleOf(version.sourceHarness)}</Fact>
          {version.provenance && (
            <Fact name="Commit">
              <FromCommit provenance={version.provenance} />
            </Fact>
          )}
          {pkg.origin && version.provenance?.via !== "source" && <Fact name="Origin">{pkg.origin}</Fact>}
          <Fact name="Size">
            {counted(version.files.length, "file")}, {byteSize(totalSize(version.files))}
          </Fact>
          <Fact name="Digest">
            <code className="text-xs break-all">{version.digest}</code>
          </Fact>
        </dl>
      </section>
    </>
  );
}
