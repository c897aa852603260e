// A Sigstore bundle holds a statement in a DSSE envelope, signed here with Ed25519. The hub and the client share this.

import { createHash, createPublicKey, type KeyObject, sign, verify } from "node:crypto";
import { z } from "zod";
import { AppError } from "@/lib/core/errors";
import { readStatement, type Statement, writeStatement } from "@/lib/core/publishing/receipts";
import { jsonIn } from "@/lib/core/text/json";

export const BUNDLE_TYPE = "application/vnd.dev.sigstore.bundle.v0.3+json";
const PAYLOAD_TYPE = "application/vnd.in-toto+json";
const PUBLIC_KEY = /-----BEGIN PUBLIC KEY-----([^-]*)-----END PUBLIC KEY-----/g;

const Bundle = z.object({
  verificationMaterial: z.object({ publicKey: z.object({ hint: z.string().max(200) }) }),
  dsseEnvelope: z.object({
    payload: z.string(),
    payloadType: z.literal(PAYLOAD_TYPE),
    signatures: z.tuple([z.object({ sig: z.string() })]),
  }),
});

/** The SHA-256 of the public key's DER form, in hex. */
export function keyIdOf(publicKey: KeyObject): string {
  return createHash("sha256")
    .update(publicKey.export({ type: "spki", format: "der" }))
    .digest("hex");
}

export const pemOf = (publicKey: KeyObject) => publicKey.export({ type: "spki", format: "pem" }).toString();

/** Every public key in PEM text. `subject` names that text in a refusal. */
export function readPublicKeys(text: string, subject: string): KeyObject[] {
  const refusal = (problem: string) =>
    new AppError(
      "invalid",
      "key_unreadable",
      `${subject} ${problem}. A hub serves its keys at /signing-keys.pem.`,
    );
  const keys = [...text.matchAll(PUBLIC_KEY)].map(([, body = ""]) => {
    try {
      return createPublicKey({ key: Buffer.from(body, "base64"), format: "der", type: "spki" });
    } catch {
      throw refusal("holds a damaged public key");
    }
  });
  if (keys.length === 0) throw refusal('holds no public key, which begins "-----BEGIN PUBLIC KEY-----"');
  if (keys.some((key) => key.asymmetricKeyType !== "ed25519"))
    throw refusal("holds a key that is not Ed25519");
  return keys;
}

function signedBytesOf(payload: Buffer): Buffer {
  return Buffer.concat([
    Buffer.from(`DSSEv1 ${PAYLOAD_TYPE.length} ${PAYLOAD_TYPE} ${payload.length} `),
    payload,
  ]);
}

/** The bundle's JSON. */
export function signStatement(statement: Statement, privateKey: KeyObject): string {
  const payload = Buffer.from(writeStatement(statement));
  const sig = sign(null, signedBytesOf(payload), privateKey).toString("base64");
  return JSON.stringify({
    mediaType: BUNDLE_TYPE,
    verificationMaterial: { publicKey: { hint: keyIdOf(createPublicKey(privateKey)) } },
    dsseEnvelope: { payload: payload.toString("base64"), payloadType: PAYLOAD_TYPE, signatures: [{ sig }] },
  });
}

/** The statement in a bundle's JSON, if one of the keys signed it. `subject` names the bundle in a refusal. */
export function verifyStatement(json: string, keys: readonly KeyObject[], subject: string) {
  const unreadable = (problem: string) =>
    new AppError("invalid", "receipt_unreadable", `${subject} ${problem}.`);
  const value = jsonIn(json);
  if (value === undefined) throw unreadable("is not JSON, or was cut short");
  const { data: bundle } = Bundle.safeParse(value);
  if (!bundle) throw unreadable("is not a receipt: it is no Sigstore bundle with a signed statement");

  const payload = Buffer.from(bundle.dsseEnvelope.payload, "base64");
  const signature = Buffer.from(bundle.dsseEnvelope.signatures[0].sig, "base64");
  const signer = keys.find((key) => verify(null, signedBytesOf(payload), key, signature));
  if (!signer) {
    const { hint } = bundle.verificationMaterial.publicKey;
    const given = keys.map(keyIdOf);
    if (given.includes(hint)) {
      const message = `${subject} was changed after it was signed: its signature does not fit its content.`;
      throw new AppError("invalid", "receipt_changed", message);
    }
    const message = `${subject} names the key ${hint}, and was not signed with the key that you trust (${given.join(", ")}). If the hub has rotated its key, take all of its keys from /signing-keys.pem.`;
    throw new AppError("invalid", "wrong_key", message);
  }
  const statement = readStatement(jsonIn(payload.toString()));
  if (!statement) throw unreadable("is signed, but holds no statement that this release knows");
  return { ...statement, keyId: keyIdOf(signer) };
}
