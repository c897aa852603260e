import { z } from "zod";
import { contract } from "../contract";
import { HarnessIds } from "../inputs";
import { count, flag, listOf, rows, shape, text, texts, time } from "../responses";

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

const settings = shape({
  allowPublic: flag,
  harnesses: texts.optional().describe("The ids of the harnesses in use. Empty until somebody chooses."),
});

export const GET_HUB_SETTINGS = contract("GET /settings", {
  summary: "Get the hub's settings",
  response: settings,
});

export const CHANGE_HUB_SETTINGS = contract("PATCH /settings", {
  summary: "Allow or forbid public access, or choose the harnesses in use",
  body: z
    .object({ allowPublic: z.boolean().optional(), harnesses: HarnessIds.nullish() })
    .refine((body) => body.allowPublic !== undefined || body.harnesses !== undefined, {
      path: ["allowPublic"],
      error: "is required, unless harnesses is given",
    }),
  response: settings,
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
