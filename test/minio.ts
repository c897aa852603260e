import { type ChildProcess, spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { CreateBucketCommand, S3Client } from "@aws-sdk/client-s3";
import { vi } from "vitest";
import { freePort } from "./free-port";

/**
 * A real MinIO on loopback. `program` comes from `toolOrSkip(MINIO)`.
 * `env` points the AWS credential chain at this server's keys, and away from everything else.
 */
export async function startMinio(program: string) {
  const folder = await mkdtemp(join(tmpdir(), "skillcrib-minio-"));
  const credentials = { accessKeyId: "skillcrib-test", secretAccessKey: randomBytes(20).toString("hex") };
  const address = `127.0.0.1:${await freePort()}`;
  const endpoint = `http://${address}`;
  const client = new S3Client({ endpoint, credentials, region: "us-east-1", forcePathStyle: true });
  let server: ChildProcess;
  let closed: Promise<unknown>;

  async function createBucket(): Promise<string> {
    const bucket = `test-${randomBytes(8).toString("hex")}`;
    await client.send(new CreateBucketCommand({ Bucket: bucket }));
    return bucket;
  }

  /** Ends the server and keeps its files, for `restart`. */
  async function halt() {
    server.kill("SIGKILL");
    await closed;
  }

  async function stop() {
    client.destroy();
    await halt();
    await rm(folder, { recursive: true, force: true });
  }

  async function start() {
    server = spawn(program, ["server", join(folder, "data"), "--address", address, "--quiet"], {
      stdio: ["ignore", "ignore", "pipe"],
      env: {
        HOME: folder,
        MINIO_ROOT_USER: credentials.accessKeyId,
        MINIO_ROOT_PASSWORD: credentials.secretAccessKey,
        MINIO_UPDATE: "off",
        MINIO_BROWSER: "off",
        MINIO_CALLHOME_ENABLE: "off",
      },
    });
    let log = "";
    server.stderr.on("data", (chunk) => {
      log += chunk;
    });
    closed = once(server, "close");
    try {
      await vi.waitFor(createBucket, { timeout: 60_000, interval: 200 });
    } catch (cause) {
      await stop();
      throw new Error(`MinIO did not start:\n${log}`, { cause });
    }
  }

  await start();
  const env = {
    AWS_ACCESS_KEY_ID: credentials.accessKeyId,
    AWS_SECRET_ACCESS_KEY: credentials.secretAccessKey,
    AWS_SESSION_TOKEN: "",
    AWS_PROFILE: "",
    AWS_CONFIG_FILE: join(folder, "no-config"),
    AWS_SHARED_CREDENTIALS_FILE: join(folder, "no-credentials"),
    AWS_EC2_METADATA_DISABLED: "true",
  };
  // A frozen server still takes connections, and answers none.
  const freeze = () => server.kill("SIGSTOP");
  const thaw = () => server.kill("SIGCONT");
  return { endpoint, env, client, createBucket, stop, halt, restart: start, freeze, thaw };
}
