import { z } from "zod";
import { prose } from "@/lib/api/inputs";
import { AppError } from "@/lib/core/errors";
import { isRecord } from "@/lib/core/text/data-formats";

export const URNS = {
  user: "urn:ietf:params:scim:schemas:core:2.0:User",
  group: "urn:ietf:params:scim:schemas:core:2.0:Group",
  list: "urn:ietf:params:scim:api:messages:2.0:ListResponse",
  error: "urn:ietf:params:scim:api:messages:2.0:Error",
} as const;

export const MAX_RESULTS = 200;

export type Resource = Record<string, unknown>;

type ScimType =
  "invalidFilter" | "invalidPath" | "invalidValue" | "invalidSyntax" | "noTarget" | "uniqueness";

export function scimError(scimType: ScimType, message: string): AppError {
  return new AppError(scimType === "uniqueness" ? "conflict" : "invalid", "scim_refused", message, {
    scimType,
  });
}

export function noSuch(what: string): AppError {
  return new AppError("not_found", "not_found", `There is no such ${what}.`);
}

/** Attribute names ignore case. This gives the spelling in use, or the given one for a new attribute. */
export function keyIn(resource: Resource, name: string): string {
  return Object.keys(resource).find((key) => key.toLowerCase() === name.toLowerCase()) ?? name;
}

/** An object whose attributes may come in any case. Null means absent, and unknown attributes are ignored. */
export function attributes<Shape extends z.ZodRawShape>(shape: Shape) {
  const respell = (raw: unknown) =>
    isRecord(raw)
      ? Object.fromEntries(Object.keys(shape).map((name) => [name, raw[keyIn(raw, name)] ?? undefined]))
      : raw;
  return z.preprocess(respell, z.object(shape));
}

export const Text = prose(512);

/** Entra writes "True" and "False". */
export const ScimBoolean = z.union(
  [z.boolean(), z.stringbool({ truthy: ["true"], falsy: ["false"] })],
  "must be true or false",
);

const wholeNumber = z.coerce.number().int();

/** Values out of range are moved into it, as RFC 7644 asks. */
export const ListQuery = attributes({
  filter: z.string().max(2000).optional(),
  startIndex: wholeNumber.default(1).transform((index) => Math.max(1, index)),
  count: wholeNumber.default(100).transform((count) => Math.min(Math.max(0, count), MAX_RESULTS)),
  excludedAttributes: z.string().default(""),
});

export function listOf(resources: readonly Resource[], totalResults = resources.length, startIndex = 1) {
  return {
    schemas: [URNS.list],
    totalResults,
    startIndex,
    itemsPerPage: resources.length,
    Resources: resources,
  };
}

export function metaOf(
  hubUrl: string,
  resourceType: "User" | "Group",
  row: { id: string; createdAt: Date; changedAt: Date | null },
) {
  return {
    resourceType,
    created: row.createdAt.toISOString(),
    lastModified: (row.changedAt ?? row.createdAt).toISOString(),
    location: `${hubUrl}/scim/v2/${resourceType}s/${row.id}`,
  };
}
