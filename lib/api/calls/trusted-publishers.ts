import { z } from "zod";
import { CI_PROVIDERS } from "@/lib/core/publishing/provenance";
import { contract } from "../contract";
import { prose, Slug } from "../inputs";
import { person } from "../records";
import { listOf, oneOf, secret, shape, text, time } from "../responses";

const TrustedPublisher = shape({
  id: text,
  provider: oneOf(CI_PROVIDERS),
  issuer: text,
  repository: text,
  ownerId: text.nullable().describe("The number of the repository's owner. The first publish sets it."),
  workflow: text,
  environment: text.nullable(),
  branch: text.nullable(),
  account: text.describe("The service account that it publishes as."),
  madeBy: person,
  createdAt: time,
  lastUsedAt: time.nullable(),
}).meta({ id: "TrustedPublisher" });

/** People paste the repository's address too. */
const Repository = prose(300)
  .toLowerCase()
  .transform((typed) => typed.replace(/^(https?:\/\/[^/]+\/|git@[^:]+:)|(\.git)?\/*$/g, ""))
  .pipe(z.string().regex(/^[\w.-]+(\/[\w.-]+)+$/, "must be an owner and a name, such as acme/skills"));

const Issuer = prose(300)
  .pipe(z.url({ protocol: /^https?$/, error: "must be an address, such as https://gitlab.example.com" }))
  .transform((typed) => new URL(typed))
  .refine(
    ({ protocol, hostname }) => protocol === "https:" || /^(localhost|127(\.\d+){3}|\[::1\])$/.test(hostname),
    "must start with https://",
  )
  .transform(({ origin, pathname }) => origin + pathname.replace(/\/+$/, ""));

export const LIST_TRUSTED_PUBLISHERS = contract("GET /teams/{team}/trusted-publishers", {
  summary: "List the CI workflows that may publish in a team",
  response: listOf(TrustedPublisher),
});

export const ADD_TRUSTED_PUBLISHER = contract("POST /teams/{team}/trusted-publishers", {
  summary: "Let a CI workflow publish without a stored secret",
  body: z.object({
    provider: z.enum(CI_PROVIDERS),
    repository: Repository,
    workflow: prose(240)
      .regex(/^[^\s@\\]+\.ya?ml$/, "must be a workflow's file, such as publish.yml or .gitlab-ci.yml")
      .transform((path) => path.replace(/^\.?\//, "")),
    environment: prose(255).nullish(),
    branch: prose(255)
      .transform((branch) => branch.replace(/^refs\/heads\//, ""))
      .nullish(),
    /** For a server of one's own. */
    issuer: Issuer.nullish(),
    ownerId: z.coerce
      .string()
      .trim()
      .regex(/^\d{1,20}$/, "must be a number")
      .nullish(),
  }),
  status: 201,
  response: TrustedPublisher,
});

export const REMOVE_TRUSTED_PUBLISHER = contract("DELETE /teams/{team}/trusted-publishers/{id}", {
  summary: "Stop trusting a CI workflow",
});

export const EXCHANGE_ID_TOKEN = contract("POST /ci/tokens", {
  summary: "Exchange a CI job's ID token for a token that publishes for 15 minutes",
  body: z.object({
    idToken: z.string().trim().max(20_000),
    /** Needed only where several teams trust the workflow. */
    team: Slug.optional(),
  }),
  status: 201,
  response: shape({ token: secret.regex(/^[!-~]+$/), team: text, expiresAt: time }),
});
