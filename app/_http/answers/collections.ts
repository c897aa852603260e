import { z } from "zod";
import { changeCollection } from "@/lib/services/distribution/collections/change";
import { copyCollection, createCollection } from "@/lib/services/distribution/collections/create";
import { describeCollection } from "@/lib/services/distribution/collections/describe";
import { setEntry } from "@/lib/services/distribution/collections/edit";
import { listCollections } from "@/lib/services/distribution/collections/list";
import { compareCollections, promoteCollection } from "@/lib/services/distribution/collections/promote";
import { resolveInstall } from "@/lib/services/distribution/installs/resolve";
import { installStatus } from "@/lib/services/distribution/installs/status";
import { installTraces } from "@/lib/services/distribution/installs/traces";
import { createKey } from "@/lib/services/distribution/keys/create";
import { listKeys, listOwnKeys } from "@/lib/services/distribution/keys/list";
import { rotateKey } from "@/lib/services/distribution/keys/rotate";
import { recallReach } from "@/lib/services/distribution/recall/reach";
import { previewRecall, recallVersions } from "@/lib/services/distribution/recall/recall";
import { listIdlePackages } from "@/lib/services/operations/usage/idle";
import { listOutdated } from "@/lib/services/operations/usage/outdated";
import { getUsage } from "@/lib/services/operations/usage/series";
import {
  answer,
  count,
  digest,
  flag,
  listOf,
  pageOf,
  rows,
  secret,
  shape,
  text,
  texts,
  time,
} from "./answer";
import { approvalMarks, Note, named, owner, refusal, state, verdict, versioned, visibility } from "./shapes";

const C = "/collections/[team]/[name]";
const R = "/packages/[team]/[name]/recall";

const selector = shape({ kind: z.enum(["range", "tag", "pin"]), value: text });
const collection = {
  ...named,
  description: text,
  visibility,
  createdAt: time,
  automatic: flag.describe("It follows the team's packages by itself."),
  marketplace: text,
  url: text,
};
const Collection = shape(collection).meta({ id: "Collection" });
const described = shape({
  ...collection,
  entries: rows({
    ...named,
    description: text,
    deprecation: text.nullable(),
    selector,
    version: text.nullable(),
    digest: digest.nullable(),
    state: state.nullable(),
    ...approvalMarks,
    obstacle: refusal.nullable().describe("Why it delivers nothing."),
    pluginName: text.nullable(),
    skills: rows({ name: text, ownName: text, description: text }),
    renamedServers: rows({ target: text, ownName: text, name: text }),
    withheld: rows({ target: text, ...refusal.shape, losses: z.array(Note), keeps: text.nullable() }),
  }),
  targets: rows({
    id: text,
    title: text,
    plugins: texts,
    skillCount: count,
    listing: shape({ size: count, budget: count, unit: z.enum(["characters", "bytes"]) }).nullable(),
  }),
  withdrawn: rows({
    kind: z.enum(["plugin", "skill"]),
    target: text,
    name: text,
    withdrawnAt: time.nullable(),
  }),
});
const side = shape({ selector, version: text.nullable() }).nullable();
const Comparison = shape({
  from: text,
  to: text,
  items: rows({
    ...named,
    change: z.enum(["added", "removed", "version", "selector", "none"]),
    before: side,
    after: side,
  }),
  fingerprint: text.describe("Pass it when promoting, to promote only what was compared."),
}).meta({ id: "Comparison" });

const pullKey = {
  id: text,
  name: text,
  hint: text,
  collection: shape(named),
  owner,
  createdAt: time,
  expiresAt: time.nullable(),
  firstUsedAt: time.nullable(),
  lastUsedAt: time.nullable(),
};
const Key = shape(pullKey).meta({ id: "Key" });
const IssuedKey = shape({
  key: secret,
  ...pullKey,
  replaces: shape({ id: text, expiresAt: time }).optional(),
}).meta({ id: "IssuedKey" });

const Recall = shape({
  versions: rows({ version: text, digest, state }),
  collections: rows({
    ...named,
    selector,
    before: text,
    after: text.nullable().describe("Null where the package is withdrawn."),
  }),
}).meta({ id: "Recall" });
const puller = { owner: owner.nullable(), credential: text, credentialName: text.nullable(), target: text };
const reach = pageOf(
  shape({
    ...puller,
    collection: shape(named),
    versions: texts,
    pulls: count,
    lastPulledAt: time.nullable(),
    fetchedSinceAt: time.nullable(),
  }),
).extend({
  fetched: count,
  fetchedSince: count,
  versions: rows({ version: text, reason: text.nullable(), recalledAt: time.nullable() }),
  beyondReach: texts,
});
const usage = shape({
  by: text,
  period: text,
  step: z.enum(["day", "month"]),
  starts: texts,
  total: count,
  series: rows({ name: text, total: count, points: z.array(count).describe("One for each of `starts`.") }),
  note: text,
});
const outdated = shape({
  name: text,
  version: text,
  state,
  latest: text.nullable(),
  ...puller,
  collection: text,
  lastPulledAt: time,
});

const problem = refusal.optional().describe("Stands in place of the other fields.");
const resolved = rows({
  ...named,
  problem,
  version: text.optional(),
  digest: digest.optional(),
  deprecation: text.nullish(),
  bundles: z
    .record(text, shape({ problem, digest: digest.optional(), verdict: verdict.optional() }))
    .optional()
    .describe("By target."),
});

export const COLLECTIONS = {
  "GET /collections": answer(listCollections, listOf(Collection)),
  "POST /collections": answer(createCollection, Collection),
  [`GET ${C}`]: answer(describeCollection, described),
  [`PATCH ${C}`]: answer(changeCollection, Collection),
  [`POST ${C}/copy`]: answer(copyCollection, Collection),
  [`GET ${C}/compare`]: answer(compareCollections, Comparison),
  [`POST ${C}/promote`]: answer(promoteCollection, Comparison),
  [`PUT ${C}/entries/[packageTeam]/[packageName]`]: answer(
    setEntry,
    shape({ ...named, selector, version: text.nullable() }),
  ),
  [`GET ${C}/keys`]: answer(listKeys, listOf(Key)),
  [`POST ${C}/keys`]: answer(createKey, IssuedKey),
  [`POST ${C}/keys/[id]/rotate`]: answer(rotateKey, IssuedKey),
  "GET /me/keys": answer(listOwnKeys, listOf(Key)),
  [`GET ${R}`]: answer(recallReach, reach),
  [`POST ${R}`]: answer(recallVersions, Recall),
  [`GET ${R}/preview`]: answer(previewRecall, Recall),
  "GET /teams/[team]/usage": answer(getUsage, usage),
  "GET /teams/[team]/usage/outdated": answer(listOutdated, pageOf(outdated).extend({ total: count })),
  "GET /teams/[team]/usage/idle": answer(
    listIdlePackages,
    shape({
      days: count,
      items: rows({ name: text, releasedAt: time.nullable(), lastPulledAt: time.nullable() }),
    }),
  ),
  "POST /installs/resolve": answer(
    resolveInstall,
    shape({ packages: resolved, collections: rows({ ...named, packages: resolved }) }),
  ),
  "POST /installs/status": answer(
    installStatus,
    listOf(shape({ ...versioned, state: text, reason: text.nullable() })),
  ),
  "POST /installs/traces": answer(
    installTraces,
    listOf(
      shape({
        digest,
        files: rows({ path: text, mode: text, sha256: text, size: count }),
        edits: rows({ op: text, file: text, key: texts, digest: text }),
      }),
    ),
  ),
};
