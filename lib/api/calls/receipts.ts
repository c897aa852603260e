import { z } from "zod";
import { contract, VERSION } from "../contract";
import { digest, listOf, oneOf, shape, text, texts, time } from "../responses";

const Receipts = listOf(
  shape({
    kind: oneOf(["approval", "endorsement", "recall"]),
    digest,
    keyId: text,
    signedAt: time,
    bundle: text.describe("The Sigstore bundle's JSON, byte for byte."),
  }),
);

const SigningKeys = listOf(
  shape({
    id: text.describe("The SHA-256 of the key's DER form. A bundle names it as its hint."),
    publicKey: text.describe("As PEM."),
    createdAt: time,
    retiredAt: time.nullable(),
  }),
);

export const Upstream = z.discriminatedUnion("verified", [
  shape({
    verified: z.literal(true),
    hub: text,
    name: text,
    version: text,
    digest,
    convertedFor: text.nullable(),
    approvers: texts,
    approvedAt: time,
    recall: shape({ at: time, reason: text.nullable() }).nullable(),
  }),
  shape({ verified: z.literal(false), problem: text }),
]);

export const GET_RECEIPT = contract(`GET ${VERSION}/receipt`, {
  summary: "Get a version's signed approval, or its signed recall, as a Sigstore bundle",
  query: z.object({ kind: z.enum(["approval", "recall"]).default("approval") }),
  response: "bytes",
});

export const LIST_RECEIPTS = contract(`GET ${VERSION}/receipts`, {
  summary: "List everything that the hub has signed about a version",
  response: Receipts,
});

export const FIND_RECEIPTS = contract("GET /receipts", {
  summary: "Find what the hub has signed about a digest, also in deleted packages",
  query: z.object({
    digest: z.string().regex(/^sha256:[0-9a-f]{64}$/, "must be sha256: and 64 hex digits"),
  }),
  response: Receipts,
});

export const LIST_SIGNING_KEYS = contract("GET /signing-keys", {
  summary: "List the hub's public signing keys, the one in use first",
  response: SigningKeys,
});

export const ROTATE_SIGNING_KEY = contract("POST /signing-keys/rotate", {
  summary: "Sign with a new key from now on",
  status: 201,
  response: SigningKeys,
});
