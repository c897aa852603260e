import {
  DeleteObjectCommand,
  GetObjectCommand,
  HeadBucketCommand,
  PutObjectCommand,
  S3Client,
  type S3ServiceException,
} from "@aws-sdk/client-s3";
import { HttpsProxyAgent } from "https-proxy-agent";
import { AppError } from "@/lib/core/errors";
import { blobMissing, keyOf, unavailable, verified } from "./integrity";
import type { BlobStore } from "./store";

export interface S3Options {
  /** Left out for Amazon's own S3. */
  readonly endpoint?: string | undefined;
  readonly bucket: string;
  readonly region?: string | undefined;
  /** The address of an HTTP proxy. */
  readonly proxy?: string | undefined;
}

const CONNECT_TIMEOUT_MS = 5_000;
const SILENCE_TIMEOUT_MS = 30_000;
/** For a whole call with its retries, and for a body that stalls after its headers. */
const CALL_TIMEOUT_MS = 120_000;
const PING_TIMEOUT_MS = 5_000;
const SLOW_MS = 3_000;
/** As in the SDK's own agents. */
const MAX_SOCKETS = 50;

function isNamed(error: unknown, name: string): boolean {
  return error instanceof Error && error.name === name;
}

/** The answer to a HEAD request has no body, so the SDK knows only its status. */
function bucketComplaint(error: unknown): string | undefined {
  const status = (error as Partial<S3ServiceException> | undefined)?.$metadata?.httpStatusCode;
  if (status === 404) return "does not exist. Create it first.";
  if (status === 403) {
    return "refuses the hub (403). Check the credentials, and that they allow s3:ListBucket on the bucket, and s3:GetObject, s3:PutObject and s3:DeleteObject on its objects.";
  }
  if (status === 407) return "is behind a proxy that wants a user name and password (407).";
  if (status === 301 || status === 400) {
    return `refuses the request (${status}). Check SKILLCRIB_S3_REGION and SKILLCRIB_S3_ENDPOINT, and that the credentials have not expired.`;
  }
  return undefined;
}

function connect({ endpoint, region, proxy }: S3Options): S3Client {
  const agent = proxy && new HttpsProxyAgent(proxy, { keepAlive: true, maxSockets: MAX_SOCKETS });
  return new S3Client({
    // Other servers have no DNS name per bucket.
    ...(endpoint ? { endpoint, forcePathStyle: true } : { followRegionRedirects: true }),
    region: region || process.env.AWS_REGION || process.env.AWS_DEFAULT_REGION || "us-east-1",
    // Servers differ on the SDK's own checksums, and some hang on them. We check SHA-256 ourselves.
    requestChecksumCalculation: "WHEN_REQUIRED",
    responseChecksumValidation: "WHEN_REQUIRED",
    requestHandler: {
      connectionTimeout: CONNECT_TIMEOUT_MS,
      socketTimeout: SILENCE_TIMEOUT_MS,
      ...(agent && { httpAgent: agent, httpsAgent: agent }),
    },
  });
}

/** Blobs in a bucket that already exists, with credentials from the usual AWS chain. Makes no request: `ping` does. */
export async function openS3Store(options: S3Options): Promise<BlobStore> {
  const client = connect(options);
  const locate = (sha256: string) => ({ Bucket: options.bucket, Key: keyOf(sha256) });

  // A client of its own, so that a ping never waits for a socket behind transfers.
  const pinger = connect(options);
  let pinging: Promise<unknown> | undefined;

  function headBucket(): Promise<unknown> {
    pinging ??= pinger
      .send(new HeadBucketCommand({ Bucket: options.bucket }), {
        abortSignal: AbortSignal.timeout(PING_TIMEOUT_MS),
      })
      .finally(() => {
        pinging = undefined;
      });
    return pinging;
  }

  /** A slow call may go on for as long as the server answers pings. On a hung one, it ends in seconds. */
  async function watched<T>(call: (until: { abortSignal: AbortSignal }) => Promise<T>): Promise<T> {
    const giveUp = new AbortController();
    const check = () => headBucket().catch((error) => isNamed(error, "AbortError") && giveUp.abort());
    const checks = setInterval(check, SLOW_MS);
    const limit = setTimeout(() => giveUp.abort(), CALL_TIMEOUT_MS);
    try {
      return await call({ abortSignal: giveUp.signal });
    } catch (error) {
      // A body that is cut short fails as if the server had hung up.
      throw giveUp.signal.aborted ? giveUp.signal.reason : error;
    } finally {
      clearInterval(checks);
      clearTimeout(limit);
    }
  }

  function download(command: GetObjectCommand): Promise<Uint8Array> {
    return watched(async (until) => {
      const { Body } = await client.send(command, until);
      return (await Body?.transformToByteArray()) ?? new Uint8Array();
    });
  }

  return {
    async put(sha256, bytes) {
      // The signature covers the body's SHA-256, so the server refuses bytes that changed on the way.
      const command = new PutObjectCommand({ ...locate(sha256), Body: await verified(sha256, bytes) });
      await watched((until) => client.send(command, until)).catch(unavailable);
    },
    async get(sha256) {
      const bytes = await download(new GetObjectCommand(locate(sha256))).catch((error) => {
        if (isNamed(error, "NoSuchKey")) throw blobMissing(sha256);
        unavailable(error);
      });
      return verified(sha256, bytes);
    },
    async delete(sha256) {
      const command = new DeleteObjectCommand(locate(sha256));
      await watched((until) => client.send(command, until)).catch((error) => {
        if (!isNamed(error, "NoSuchKey")) unavailable(error);
      });
    },
    async ping() {
      await headBucket().catch((error) => {
        const message = `The S3 bucket "${options.bucket}" ${bucketComplaint(error) ?? unavailable(error)}`;
        throw new AppError("unavailable", "storage_unavailable", message);
      });
    },
    close() {
      client.destroy();
      pinger.destroy();
    },
  };
}
