import { z } from "zod";
import { getInbox } from "@/lib/services/notifications/inbox";
import { searchInventory } from "@/lib/services/operations/inventory";
import { listHeldBundles, releaseHeldBundles } from "@/lib/services/packages/bundles/held";
import { listAdapters } from "@/lib/services/review/adapters";
import { approveTextOnly, approveVersion } from "@/lib/services/review/approve";
import { addComment, listThreads } from "@/lib/services/review/comments";
import { endorseVersion } from "@/lib/services/review/endorse";
import { listFindings } from "@/lib/services/review/findings";
import { openReview } from "@/lib/services/review/open";
import {
  changePolicyFloor,
  changeTeamPolicy,
  getPolicyFloor,
  getTeamPolicy,
} from "@/lib/services/review/policies";
import { purgeVersion } from "@/lib/services/review/purge";
import { listReviewQueue } from "@/lib/services/review/queue";
import { attachScan } from "@/lib/services/review/scans";
import {
  rejectVersion,
  requestChanges,
  revokeVersion,
  unyankVersion,
  yankVersion,
} from "@/lib/services/review/withdraw";
import { answer, count, digest, flag, listOf, pageOf, rows, shape, text, texts, time } from "./answer";
import {
  approvalMarks,
  Behaviour,
  fileChange,
  finding,
  form,
  InventoryItem,
  Note,
  named,
  person,
  restraints,
  run,
  standing,
  state,
  Version,
  versioned,
} from "./shapes";

const V = "/packages/[team]/[name]/versions/[version]";

const Policy = shape({
  approvals: count,
  codeApprover: standing,
  fastLane: flag,
  mcpHosts: texts.nullable(),
}).meta({ id: "Policy" });
const policies = shape({ own: Policy, floor: Policy, effective: Policy });
const Shortfall = shape({
  approvals: count.describe("How many more are needed."),
  approver: standing.nullable().describe("Who must still be among them."),
  forbiddenHosts: texts,
  met: flag,
}).meta({ id: "Shortfall" });
const Finding = shape({
  ...finding,
  id: text,
  scanner: shape({ tool: text, attachedBy: text }).nullable(),
  accepted: shape({ by: text, reason: text.nullable(), at: time }).nullable(),
}).meta({ id: "ReviewedFinding" });
const Thread = shape({
  id: text,
  version: text.optional(),
  path: text.nullable(),
  line: count.nullable(),
  resolved: flag,
  outdated: flag.describe("Its file has changed since."),
  comments: rows({ id: text, author: person, body: text, createdAt: time }),
}).meta({ id: "Thread" });

const review = shape({
  ...versioned,
  digest,
  state,
  lastApproved: text.nullable(),
  lastLook: text.nullable(),
  from: text.nullable().describe("The version that `files` is compared with."),
  newer: text.nullable(),
  behaviour: Behaviour,
  behaviourSinceLook: Behaviour.nullable(),
  inventory: z.array(InventoryItem),
  restraints,
  textOnly: flag,
  files: rows({ ...fileChange, viewed: flag }),
  findings: z.array(Finding),
  threads: z.array(Thread),
  approvals: rows({
    team: text,
    reviewer: person,
    standing,
    override: text.nullable(),
    createdAt: time,
    lapsed: flag.describe("Its giver could not approve today, so it does not count."),
  }),
  losses: rows({ target: text, notes: z.array(Note) }).describe("Those that nobody has accepted."),
  policy: Policy.nullable(),
  shortfall: Shortfall.nullable(),
  isAuthor: flag,
});
const Waiting = shape({
  ...versioned,
  description: text,
  digest,
  submittedBy: person,
  submittedAt: time,
  runCount: count,
  textOnly: flag,
  isMine: flag,
  approvedByMe: flag,
  isNew: flag.describe("The package has no approved version yet."),
}).meta({ id: "WaitingVersion" });
const inbox = shape({
  toReview: z.array(Waiting),
  toEndorse: rows({ ...versioned, digest, forTeam: text, collections: texts, shortfall: Shortfall }),
  submitted: rows({ ...versioned, state, stateReason: text.nullable(), submittedAt: time }),
  notices: rows({
    id: count,
    kind: text,
    ...versioned,
    ...approvalMarks,
    by: text.nullable(),
    text: text.nullable(),
    createdAt: time,
    readAt: time.nullable(),
  }),
});
const held = shape({
  id: text,
  ...versioned,
  target: text,
  form: z.enum([...form.options, "home"]),
  digest,
  runsBefore: rows(run),
  runs: rows(run),
  newLosses: z.array(Note),
  changedFiles: texts,
});
const inUse = shape({
  ...named,
  ...run,
  kind: z.enum(["hook", "mcp"]),
  line: count.nullable(),
  event: text.nullable(),
  programs: texts,
  hosts: texts,
  override: text.nullable(),
  versions: texts,
  collections: rows(named),
});

export const REVIEW = {
  "GET /reviews": answer(listReviewQueue, pageOf(Waiting)),
  "POST /reviews/approve": answer(approveTextOnly, listOf(shape({ ...versioned, digest, approved: flag }))),
  "GET /inbox": answer(getInbox, inbox),
  "GET /inventory": answer(searchInventory, pageOf(inUse)),
  "GET /held-bundles": answer(listHeldBundles, listOf(held)),
  "POST /held-bundles/release": answer(releaseHeldBundles, shape({ released: count })),
  [`GET ${V}/review`]: answer(openReview, review),
  [`GET ${V}/adapters`]: answer(
    listAdapters,
    listOf(shape({ target: text, form, path: text, commands: texts, text })),
  ),
  [`GET ${V}/comments`]: answer(listThreads, listOf(Thread)),
  [`POST ${V}/comments`]: answer(addComment, shape({ id: text, threadId: text })),
  [`GET ${V}/findings`]: answer(listFindings, listOf(Finding)),
  [`POST ${V}/sarif`]: answer(attachScan, listOf(shape({ tool: text, findings: count }))),
  [`POST ${V}/approve`]: answer(approveVersion, Version),
  [`POST ${V}/request-changes`]: answer(requestChanges, Version),
  [`POST ${V}/reject`]: answer(rejectVersion, Version),
  [`POST ${V}/yank`]: answer(yankVersion, Version),
  [`POST ${V}/unyank`]: answer(unyankVersion, Version),
  [`POST ${V}/revoke`]: answer(revokeVersion, Version),
  [`POST ${V}/endorse`]: answer(endorseVersion, shape({ team: text, shortfall: Shortfall.nullable() })),
  [`POST ${V}/purge`]: answer(
    purgeVersion,
    shape({ purged: texts, stillHeldBy: rows({ ...versioned, paths: texts }) }),
  ),
  "GET /teams/[team]/policy": answer(getTeamPolicy, policies),
  "PATCH /teams/[team]/policy": answer(changeTeamPolicy, policies),
  "GET /settings/policy": answer(getPolicyFloor, Policy),
  "PATCH /settings/policy": answer(changePolicyFloor, Policy),
};
