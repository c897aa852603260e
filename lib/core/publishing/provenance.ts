/** Who says where a version came from: the hub's own fetch, a CI system's signed token, or just the publisher's client. */
export const PROVENANCE_KINDS = ["source", "ci", "client"] as const;
export type ProvenanceKind = (typeof PROVENANCE_KINDS)[number];

export const CI_PROVIDERS = ["github", "gitlab"] as const;
export type CiProvider = (typeof CI_PROVIDERS)[number];

/** What a CI system signed about one job. */
export interface CiRun {
  /** The repository's address. */
  readonly url: string;
  readonly ref: string;
  readonly commit: string;
  /** The workflow file's path in the repository. */
  readonly workflow: string;
  readonly runUrl: string | null;
}

/** What the hub that a source follows has signed about the bytes of a version, or why that is not known. */
export type UpstreamApproval =
  | {
      readonly verified: true;
      readonly hub: string;
      readonly name: string;
      readonly version: string;
      /** Of the files that were approved there. */
      readonly digest: string;
      /** The harness that the approved files were converted for. Null where these are those very files. */
      readonly convertedFor: string | null;
      readonly approvers: readonly string[];
      readonly approvedAt: string;
      readonly recall: { readonly at: string; readonly reason: string | null } | null;
    }
  /** A `passing` problem is an outage, so the next sync asks again. */
  | { readonly verified: false; readonly problem: string; readonly passing?: boolean };
