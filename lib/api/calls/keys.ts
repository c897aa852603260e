import { z } from "zod";
import { COLLECTION, contract } from "../contract";
import { Label } from "../inputs";
import { named, owner } from "../records";
import { listOf, secret, shape, text, time } from "../responses";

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

export const LIST_KEYS = contract(`GET ${COLLECTION}/keys`, {
  summary: "List a collection's pull keys",
  response: listOf(Key),
});

export const CREATE_KEY = contract(`POST ${COLLECTION}/keys`, {
  summary: "Make a pull key, which is shown once",
  body: z.object({
    name: Label.default("Pull key"),
    /** The key belongs to the team's service account, so it outlives whoever made it. */
    service: z.boolean().default(false),
    expiresInDays: z.number().int().min(1).max(3650).optional(),
  }),
  status: 201,
  response: IssuedKey,
});

export const REVOKE_KEY = contract(`DELETE ${COLLECTION}/keys/{id}`, { summary: "Revoke a pull key" });

export const ROTATE_KEY = contract(`POST ${COLLECTION}/keys/{id}/rotate`, {
  summary: "Replace a pull key, with an overlap",
  body: z.object({
    /** How long the old key keeps working, while the new one is rolled out. */
    overlapHours: z
      .number()
      .min(0)
      .max(90 * 24)
      .default(7 * 24),
  }),
  status: 201,
  response: IssuedKey,
});

export const LIST_OWN_KEYS = contract("GET /me/keys", {
  summary: "List your pull keys",
  response: listOf(Key),
});

export const GET_FIRST_PULL = contract(`GET ${COLLECTION}/first-pull`, {
  summary: "Tell whether you have pulled a collection, with a key or with the client",
  query: z.object({
    /** The id of one of your keys. Without it, the answer is about the client. */
    key: z.string().max(100).optional(),
    /** What the client did before this time does not count. */
    since: z.iso.datetime().optional(),
  }),
  /** `reached` is contact without a download. `ended` is a key that is revoked, has expired or is not yours. */
  response: shape({ state: z.enum(["waiting", "reached", "pulled", "ended"]) }),
});
