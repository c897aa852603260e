import { execFile } from "node:child_process";
import { randomBytes } from "node:crypto";
import { cp, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { CHECKOUT } from "@/test/hub-process";

export const SINGLE = ["docker-compose.yml"];
export const REPLICAS = [...SINGLE, "deploy/replicas.yml"];

export function newSecrets() {
  const secret = () => randomBytes(32).toString("hex");
  return {
    // With what a URL, a shell or Compose might take for its own.
    POSTGRES_PASSWORD: `p@ss/w#rd:%$x ${secret()}`,
    S3_SECRET_KEY: secret(),
    SKILLCRIB_ENCRYPTION_KEY: secret(),
  };
}

/** What Compose makes of the shipped files, copied into `folder` beside a `.env` of these settings. */
export async function resolveServices(compose: string, folder: string, files: string[], settings: object) {
  for (const path of ["docker-compose.yml", "deploy"]) {
    await cp(join(CHECKOUT, path), join(folder, path), { recursive: true });
  }
  const lines = Object.entries({ ...settings, COMPOSE_FILE: files.join(":") });
  await writeFile(join(folder, ".env"), lines.map(([name, value]) => `${name}='${value}'\n`).join(""));
  const options = { cwd: folder, env: { HOME: folder } };
  const { stdout } = await promisify(execFile)(compose, ["config", "--format", "json"], options);
  // The output is itself a Compose file, so each dollar sign is doubled.
  return JSON.parse(stdout.replaceAll("$$", "$")).services;
}
