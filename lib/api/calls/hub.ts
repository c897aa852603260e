import { z } from "zod";
import { contract } from "../contract";
import { count, flag, listOf, rows, shape, text, time } from "../responses";

const integration = shape({
  name: text,
  path: text.nullable(),
  ok: flag,
  lastWorkedAt: time.nullable(),
  lastFailedAt: time.nullable(),
  cause: text.nullable(),
  failuresInARow: count,
});

const probe = { ok: flag, cause: text.nullable(), ms: z.number(), bytes: count };

export const LIST_INTEGRATIONS = contract("GET /integrations", {
  summary: "List outside systems and their last failures",
  response: listOf(integration),
});

export const GET_HUB_SETTINGS = contract("GET /settings", {
  summary: "Get the hub's settings",
  response: shape({ allowPublic: flag }),
});

export const CHANGE_HUB_SETTINGS = contract("PATCH /settings", {
  summary: "Allow or forbid public access",
  body: z.object({ allowPublic: z.boolean() }),
  response: shape({ allowPublic: flag }),
});

export const GET_STATUS = contract("GET /status", {
  summary: "Get the hub's health and backlog",
  response: shape({
    process: shape({ release: text, node: text, startedAt: time, memoryBytes: count }),
    database: shape({ ...probe, version: text.optional() }),
    storage: shape({ ...probe, files: count }),
    content: shape({ people: count, packages: count, versions: count }),
    backlog: shape({
      jobsDue: count,
      jobsFailed: count,
      oldestDueSeconds: z.number(),
      versionsPending: count,
      versionsOutdated: count,
    }),
    failingJobs: rows({
      id: count,
      kind: text,
      attempts: count,
      lastError: text.nullable(),
      failedAt: time.nullable(),
    }),
  }),
});

export const RETRY_FAILED_JOBS = contract("POST /status/retry-jobs", {
  summary: "Retry the jobs that gave up",
  response: shape({ retried: count }),
});
