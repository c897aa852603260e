import { z } from "zod";
import { COMMIT_ID, NEW_PACKAGES, SOURCE_OUTCOMES } from "@/lib/core/publishing/git-sources";
import { contract } from "../contract";
import { PackageName, prose } from "../inputs";
import { Offer, person, refusal, skipped } from "../records";
import { count, digest, flag, listOf, oneOf, rows, secret, shape, text, texts, time } from "../responses";

const source = {
  id: text,
  team: text,
  url: text,
  ref: text.nullable(),
  path: text.nullable(),
  state: oneOf(["syncing", "synced", "partial", "failed"]),
  error: refusal.nullable(),
  commit: text.nullable(),
  checkedAt: time.nullable(),
  syncedAt: time.nullable(),
  pollSeconds: count,
  newPackages: oneOf(NEW_PACKAGES).optional(),
  exampleSecrets: texts,
  hasCredential: flag,
  trustedKeys: text.nullish(),
  hasPushSecret: flag,
  packageCount: count,
  madeBy: person,
  createdAt: time,
};

const Ref = prose(200)
  .regex(/^[^\s\p{Cc}~^:?*[\\]*$/u, "must be a branch, a tag or a full commit id")
  .transform((ref) => (COMMIT_ID.test(ref.toLowerCase()) ? ref.toLowerCase() : ref));

const Folder = prose(240)
  .transform((path) => path.split(/[/\\]/).filter((name) => name !== "" && name !== "."))
  .refine((names) => !names.includes(".."), "must stay inside the repository")
  .transform((names) => names.join("/").normalize());

/** GitHub and GitLab take a token as the password, with any user name. */
export const Credential = z.object({ username: prose(200).optional(), password: prose(4000).min(1) });

const POLL_RULE = "must be 0, or from 10 to 604800 seconds";

const SourceSettings = z.object({
  ref: Ref.nullish(),
  path: Folder.nullish(),
  credential: Credential.nullish(),
  /** For a repository that another hub serves: that hub's public keys, as PEM. */
  trustedKeys: prose(10_000).nullish(),
  pollSeconds: z.coerce
    .number(POLL_RULE)
    .int(POLL_RULE)
    .refine((seconds) => seconds === 0 || (seconds >= 10 && seconds <= 604_800), POLL_RULE)
    .optional(),
  /** What to do with packages about which nobody has chosen. `offer` gives a preview: nothing is submitted. */
  newPackages: z.enum(NEW_PACKAGES).optional(),
  exampleSecrets: z.array(prose(100)).max(1000).optional(),
});

function decoded(text: string): string {
  return new URLSearchParams(`_=${text.replaceAll("+", "%2B").replaceAll("&", "%26")}`).get("_") ?? text;
}

/** Splits off a credential that was pasted as part of the address, so that it is never stored in the clear. */
export const RepositoryUrl = prose(2000)
  .pipe(z.url({ protocol: /^https?$/, error: "must be the repository's https:// or http:// address" }))
  .transform((text) => {
    const { origin, pathname, username, password } = new URL(text);
    const credential =
      username || password ? { username: decoded(username), password: decoded(password) } : undefined;
    return { address: origin + pathname.replace(/\/+$/, ""), credential };
  })
  .refine(({ address }) => address.length <= 1000, "must be at most 1000 characters");

const GitSource = shape({
  ...source,
  pushUrl: text,
  packages: rows({
    name: text,
    root: text,
    outcome: oneOf(SOURCE_OUTCOMES.filter((outcome) => outcome !== "offered")),
    digest: digest.optional(),
    version: text.optional(),
    refusal: refusal.optional(),
  }),
  offered: rows({ name: text, root: text, description: text.optional(), offer: Offer.optional() })
    .optional()
    .describe("The packages in the repository that the source does not follow."),
  skipped: rows(skipped),
  remoteEntries: rows({
    name: text,
    description: text.optional(),
    url: text.optional(),
    ref: text.optional(),
    path: text.optional(),
  }),
}).meta({ id: "Source" });

/** Without `names`, every remote entry. */
const EntryChoice = z.object({ names: z.array(z.string()).max(5000).optional() });

const addedEntry = shape({
  name: text,
  outcome: oneOf(["added", "moved", "present", "failed"]),
  id: text.optional(),
  ...refusal.partial().shape,
});

export const RECEIVE_PUSH = contract("POST /sources/{id}/push", {
  summary: "Take a git host's signed push webhook",
  body: "bytes",
});

export const LIST_SOURCES = contract("GET /teams/{team}/sources", {
  summary: "List a team's git sources",
  response: listOf(shape(source)),
});

export const ADD_SOURCE = contract("POST /teams/{team}/sources", {
  summary: "Add a git source and start its first sync",
  body: SourceSettings.extend({ url: RepositoryUrl }),
  status: 201,
  response: GitSource,
});

export const GET_SOURCE = contract("GET /teams/{team}/sources/{id}", {
  summary: "Get a git source and its last result",
  response: GitSource,
});

export const CHANGE_SOURCE = contract("PATCH /teams/{team}/sources/{id}", {
  summary: "Change a git source",
  body: SourceSettings.extend({
    url: RepositoryUrl.optional(),
    /** By name, packages to follow from now on, and to stop following. */
    follow: z.array(PackageName).max(20_000).optional(),
    unfollow: z.array(PackageName).max(20_000).optional(),
    /** Packages that came from elsewhere, and that this source now continues. */
    confirmOrigin: z.array(PackageName).max(1000).optional(),
  }),
  response: GitSource,
});

export const REMOVE_SOURCE = contract("DELETE /teams/{team}/sources/{id}", {
  summary: "Remove a git source",
});

export const ADD_REMOTE_ENTRIES = contract("POST /teams/{team}/sources/{id}/entries", {
  summary: "Add a marketplace's remote entries as sources",
  body: EntryChoice,
  response: listOf(addedEntry),
});

export const MAKE_PUSH_SECRET = contract("POST /teams/{team}/sources/{id}/push-secret", {
  summary: "Make the secret of a source's push webhook",
  status: 201,
  response: shape({ secret }),
});

export const REQUEST_SYNC = contract("POST /teams/{team}/sources/{id}/sync", {
  summary: "Sync a git source now",
  status: 202,
  response: GitSource,
});
