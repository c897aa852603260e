import { randomBytes, scrypt, timingSafeEqual } from "node:crypto";
import { Turns } from "@/lib/core/turns";

/** 32 MiB and three passes: one of OWASP's settings for scrypt. Each hash records its own. */
const COST = { N: 2 ** 15, r: 8, p: 3 };

/** Node has four threads for such work, and delivery needs the others to read files and compress answers. */
const hashing = new Turns(2);

function derive(password: string, salt: Buffer, cost: typeof COST): Promise<Buffer> {
  return hashing.take(
    () =>
      new Promise((resolve, reject) => {
        const options = { ...cost, maxmem: 256 * cost.N * cost.r };
        // Normalised, because keyboards differ in how they compose the same accented letter.
        scrypt(password.normalize("NFKC"), salt, 32, options, (error, key) =>
          error ? reject(error) : resolve(key),
        );
      }),
  );
}

export async function hashPassword(password: string): Promise<string> {
  const salt = randomBytes(16);
  const key = await derive(password, salt, COST);
  return ["scrypt", COST.N, COST.r, COST.p, salt.toString("base64"), key.toString("base64")].join("$");
}

/** Takes as long without a hash as with one, so timing does not reveal which accounts exist. */
export async function passwordMatches(password: string, hash: string | null | undefined): Promise<boolean> {
  if (!hash) return hashPassword(password).then(() => false);
  const [, N, r, p, salt = "", key = ""] = hash.split("$");
  const derived = await derive(password, Buffer.from(salt, "base64"), {
    N: Number(N),
    r: Number(r),
    p: Number(p),
  });
  return timingSafeEqual(derived, Buffer.from(key, "base64"));
}
