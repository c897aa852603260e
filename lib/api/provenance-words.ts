// Where a version came from and who vouches for it, in the words that the pages and the client share.
import type { z } from "zod";
import type { Upstream } from "./calls/receipts";
import type { DeepReadonly } from "./contract";
import type { Provenance } from "./records";

type From = z.output<typeof Provenance>;

export function placeInWords({ url, ref, commit, path }: From): string {
  const at = ref && ref !== commit ? `, at ${ref}` : "";
  return `${path ? `${path} in ` : ""}${url || "a local repository"}${at}`;
}

export function assuranceInWords({ via, workflow, uncommitted }: From): string {
  if (via === "ci") return `Published by the workflow ${workflow}, as its CI system signed.`;
  if (via !== "client") return "The hub fetched it from there.";
  return `Unverified: only the publisher says so.${uncommitted ? " The files differ from that commit." : ""}`;
}

export const approversInWords = (names: readonly string[]) =>
  names.length > 0 ? `by ${names.join(", ")}` : "without review, in the text-only fast lane";

export function upstreamInWords(upstream: DeepReadonly<z.output<typeof Upstream>>) {
  if (!upstream.verified) {
    return {
      tone: "warn",
      title: "No approval on the other hub could be verified",
      text: upstream.problem,
    } as const;
  }
  const { hub, name, version, approvers, approvedAt, convertedFor, recall } = upstream;
  const approval = `${name}@${version} was approved there on ${approvedAt.slice(0, 10)} ${approversInWords(approvers)}.`;
  if (recall) {
    const text = `${approval} It was recalled on ${recall.at.slice(0, 10)}: ${recall.reason ?? "no reason was given."}`;
    return { tone: "danger", title: `Recalled on ${hub}`, text } as const;
  }
  const bytes = convertedFor ? `what that hub made of it for ${convertedFor}` : "the approved files";
  const text = `${approval} These bytes are ${bytes}, as signed with the key that the source trusts. That counts as no approval here.`;
  return { tone: "info", title: `Approved on ${hub}`, text } as const;
}
