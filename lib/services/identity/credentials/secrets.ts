import { createHash, randomBytes } from "node:crypto";

/** Prefixes let secret scanners, and people, tell what a leaked string is. */
const PREFIXES = { token: "sct_", key: "sck_", scim: "scs_", link: "" } as const;

/** Secrets are long and random, so one fast hash protects them at rest. */
export function hashSecret(secret: string): string {
  return createHash("sha256").update(secret).digest("hex");
}

export function storedFormOf(secret: string): { secretHash: string; hint: string } {
  return { secretHash: hashSecret(secret), hint: secret.slice(-4) };
}

/** Letters and digits alone after the prefix, so it needs no quoting in a URL or a shell. */
export function newSecret(kind: keyof typeof PREFIXES): string {
  return PREFIXES[kind] + randomBytes(24).toString("hex");
}

export const isKeyLike = (secret: string) => secret.startsWith(PREFIXES.key);
