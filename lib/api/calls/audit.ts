import { z } from "zod";
import { contract } from "../contract";
import { Cursor, PageSize, prose } from "../inputs";
import { person } from "../records";
import { count, pageOf, shape, text, time } from "../responses";

const Day = z.iso.date();

const Moment = z.union(
  [Day, z.iso.datetime({ offset: true })],
  "must be a date such as 2026-05-04, or a time such as 2026-05-04T09:30:00Z",
);

const LAST_MS = Date.parse("9999-12-31T23:59:59.999Z");

/** Postgres reads neither the year 0 nor a year of five digits, and no event lies near either. */
function comparable(ms: number): Date {
  return new Date(Math.min(Math.max(ms, 0), LAST_MS));
}

const DAY_MS = 24 * 60 * 60 * 1000;

export const AuditFilter = z.object({
  team: z.string().optional(),
  /** An account's id, or part of its name or address. */
  actor: prose(300).optional(),
  /** `version.approved`, or `version` for all that happens to versions. */
  action: prose(100).optional(),
  /** A package's name also finds its versions. */
  subject: prose(600).optional(),
  digest: z
    .string()
    .trim()
    .toLowerCase()
    .regex(/^(sha256:)?[0-9a-f]{4,64}$/, "must be a digest, or at least its first four digits")
    .transform((digest) => digest.replace(/^(sha256:)?/, "sha256:"))
    .optional(),
  since: Moment.transform((text) => comparable(Date.parse(text))).optional(),
  /** A date includes that whole day, in UTC. */
  until: Moment.transform((text) =>
    comparable(Date.parse(text) + (Day.safeParse(text).success ? DAY_MS : 0)),
  ).optional(),
});

export const LIST_AUDIT_EVENTS = contract("GET /audit", {
  summary: "List audit events, newest first",
  query: AuditFilter.extend({ cursor: Cursor, limit: PageSize }),
  response: pageOf(
    shape({
      id: count,
      at: time,
      action: text,
      actor: person.nullable(),
      team: text.nullable(),
      actorLabel: text.nullable(),
      entityType: text.nullable(),
      entityId: text.nullable(),
      subject: text,
      details: z.looseObject({}),
    }),
  ).meta({ id: "AuditPage" }),
});

export const EXPORT_AUDIT_EVENTS = contract("GET /audit/export", {
  summary: "Export audit events as JSON Lines or CSV",
  query: AuditFilter.extend({ format: z.enum(["jsonl", "csv"]).default("jsonl") }),
  response: "bytes",
});
