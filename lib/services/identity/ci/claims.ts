// What GitHub Actions and GitLab say about a job in its ID token, in one shape.
import { z } from "zod";
import { prose } from "@/lib/api/inputs";
import { AppError } from "@/lib/core/errors";
import type { CiProvider } from "@/lib/core/publishing/provenance";

export const DEFAULT_ISSUERS: Readonly<Record<CiProvider, string>> = {
  github: "https://token.actions.githubusercontent.com",
  gitlab: "https://gitlab.com",
};

export interface CiJob {
  readonly repository: string;
  readonly ownerId: string;
  /** The workflow file's path. Absent if that file is in another repository, or is not of this commit. */
  readonly workflow: string | undefined;
  /** The workflow as the token names it. */
  readonly workflowClaim: string;
  readonly environment: string | undefined;
  readonly event: string | undefined;
  /** Such as `refs/heads/main`. */
  readonly ref: string;
  readonly commit: string;
  readonly url: string;
  readonly runUrl: string | null;
}

const claim = prose(1000).min(1);
const number = z.union([z.string().regex(/^\d{1,20}$/), z.int().transform(String)]);
const common = { sha: z.string().regex(/^[0-9a-f]{40,64}$/), environment: claim.nullish() };

const GitHubClaims = z.object({
  ...common,
  repository: claim,
  repository_owner_id: number,
  job_workflow_ref: claim,
  event_name: claim,
  ref: prose(1000).default(""),
  run_id: number.nullish(),
});

const GitLabClaims = z.object({
  ...common,
  project_path: claim,
  namespace_id: number,
  ci_config_ref_uri: claim,
  ref_path: claim,
  job_id: number.nullish(),
});

function parseClaims<Schema extends z.ZodType>(schema: Schema, claims: unknown): z.output<Schema> {
  const { data, error } = schema.safeParse(claims);
  if (!error) return data;
  const message = `The ID token has no usable "${error.issues[0]?.path.join(".")}" claim.`;
  throw new AppError("unauthenticated", "id_token_invalid", message);
}

/** The path in `PREFIX path@ref`. Both a path and a ref may hold an `@`, so the known ends are cut off. */
function pathBetween(prefix: string, written: string, refs: readonly string[]): string | undefined {
  const ref = refs.find((each) => each && written.endsWith(`@${each}`));
  if (!ref || !written.toLowerCase().startsWith(prefix.toLowerCase())) return undefined;
  return written.slice(prefix.length, -ref.length - 1);
}

function siteOfGitHub(issuer: string): string {
  if (new URL(issuer).origin === DEFAULT_ISSUERS.github) return "https://github.com";
  return issuer
    .replace(/\/_services\/token$/, "")
    .replace(/(?<=\/\/)token\.actions\.(?=[^./]+\.ghe\.com$)/, "");
}

function gitHubJob(issuer: string, raw: unknown): CiJob {
  const claims = parseClaims(GitHubClaims, raw);
  const { repository, job_workflow_ref: workflowClaim, ref, sha } = claims;
  const url = `${siteOfGitHub(issuer)}/${repository}`;
  return {
    repository,
    ownerId: claims.repository_owner_id,
    workflow: pathBetween(`${repository}/`, workflowClaim, [ref, sha]),
    workflowClaim,
    environment: claims.environment ?? undefined,
    event: claims.event_name,
    ref,
    commit: sha,
    url,
    runUrl: claims.run_id ? `${url}/actions/runs/${claims.run_id}` : null,
  };
}

function gitLabJob(issuer: string, raw: unknown): CiJob {
  const claims = parseClaims(GitLabClaims, raw);
  const { project_path: repository, ci_config_ref_uri: workflowClaim, ref_path: ref, sha } = claims;
  const url = `${issuer}/${repository}`;
  // It reads `host/group/project//file@ref`. Only the issuer itself can be that host.
  const withoutHost = workflowClaim.replace(/^[^/]*/, "");
  const projects = [new URL(url).pathname, `/${repository}`];
  return {
    repository,
    ownerId: claims.namespace_id,
    workflow: projects.map((project) => pathBetween(`${project}//`, withoutHost, [ref, sha])).find(Boolean),
    workflowClaim,
    environment: claims.environment ?? undefined,
    event: undefined,
    ref,
    commit: sha,
    url,
    runUrl: claims.job_id ? `${url}/-/jobs/${claims.job_id}` : null,
  };
}

export const JOB_READERS = { github: gitHubJob, gitlab: gitLabJob } satisfies Record<CiProvider, unknown>;
