import { and, gt, isNull, or, sql } from "drizzle-orm";
import { apiTokens } from "@/db/schema/accounts";
import { pullKeys } from "@/db/schema/collections";

// Conditions for the credentials that are neither revoked nor expired.

export const isWorkingToken = and(isNull(apiTokens.revokedAt), gt(apiTokens.expiresAt, sql`now()`));

export const isWorkingKey = and(
  isNull(pullKeys.revokedAt),
  or(isNull(pullKeys.expiresAt), gt(pullKeys.expiresAt, sql`now()`)),
);
