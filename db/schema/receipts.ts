import { sql } from "drizzle-orm";
import { bigserial, index, pgTable, text, uniqueIndex, uuid } from "drizzle-orm/pg-core";
import { createdAt, moment } from "../columns";

export const signingKeys = pgTable(
  "signing_keys",
  {
    /** The SHA-256 of the public key's DER form, in hex. */
    id: text().primaryKey(),
    /** As PEM. */
    publicKey: text().notNull(),
    /** Erased when the key is retired. */
    sealedPrivateKey: text(),
    createdAt: createdAt(),
    retiredAt: moment(),
  },
  (t) => [uniqueIndex("signing_keys_one_in_use").on(sql`(true)`).where(sql`${t.retiredAt} is null`)],
);

/** Signed statements. A trigger refuses any update. They outlive their version and team, so they have no foreign key. */
export const receipts = pgTable(
  "receipts",
  {
    id: bigserial({ mode: "number" }).primaryKey(),
    versionId: uuid().notNull(),
    digest: text().notNull(),
    kind: text().$type<"approval" | "endorsement" | "recall">().notNull(),
    /** The team that gave an endorsement. */
    endorsedBy: uuid(),
    keyId: text().notNull(),
    /** The Sigstore bundle, byte for byte as it is served. */
    bundle: text().notNull(),
    signedAt: moment().notNull(),
  },
  (t) => [
    index().on(t.versionId),
    index().on(t.digest),
    uniqueIndex("receipts_one_each").on(t.versionId, t.kind).where(sql`${t.kind} <> 'endorsement'`),
  ],
);
