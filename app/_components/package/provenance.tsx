import type { Provenance } from "@/lib/services/packages/provenance";

/** The commit that the hub itself fetched a version from. */
export function FetchedFrom({ provenance: { url, ref, commit, path } }: { provenance: Provenance }) {
  return (
    <>
      <code className="text-xs break-all">{commit}</code>
      <span className="block text-muted">
        {path && `${path} in `}
        {url}
        {ref && ref !== commit && `, at ${ref}`}
      </span>
    </>
  );
}
