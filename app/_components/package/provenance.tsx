import { assuranceInWords, placeInWords, upstreamInWords } from "@/lib/api/provenance-words";
import type { UpstreamApproval } from "@/lib/core/publishing/provenance";
import type { Provenance } from "@/lib/services/packages/provenance";
import { Notice } from "../notice";
import { VisibleText } from "../text/visible-text";

/** The commit that a version came from, and who says so. */
export function FromCommit({ provenance }: { provenance: Provenance }) {
  const { commit, verified, runUrl } = provenance;
  return (
    <>
      <code className="text-xs break-all">{commit}</code>
      <span className="block text-muted">
        <VisibleText text={placeInWords(provenance)} />
      </span>
      <span className={`block ${verified ? "text-muted" : "text-warn"}`}>
        {assuranceInWords(provenance)}{" "}
        {runUrl && (
          <a className="link" href={runUrl} rel="noreferrer">
            See the run
          </a>
        )}
      </span>
    </>
  );
}

export function UpstreamNotice({ upstream }: { upstream: UpstreamApproval }) {
  const { tone, title, text } = upstreamInWords(upstream);
  return (
    <Notice tone={tone} title={title}>
      <VisibleText text={text} />
    </Notice>
  );
}
