import type { Logger } from "pino";
import type { Database } from "@/db/client";
import type { Limits } from "@/lib/core/limits";
import type { BlobStore } from "@/lib/storage/blobs/store";
import type { Provider } from "../identity/providers/providers";
import type { AllowedHost } from "./outbound/allowed-hosts";
import type { RunTask } from "./tasks";

export interface MailServer {
  readonly url: string;
  readonly from: string;
}

export interface HubConfig {
  /** The address that people and harnesses use, without a trailing slash. */
  readonly url: string;
  /** Whether `url` was set by an admin. Otherwise it is a guess, and a request's own host is better. */
  readonly urlIsFixed: boolean;
  readonly limits: Limits;
  /** A private folder where uploads wait while they are read. */
  readonly spoolDir: string;
  /** Where people may sign in, besides with a password. */
  readonly providers?: readonly Provider[];
  /** The built client, which the hub offers for download. */
  readonly clientFile?: string;
  /** Where git sources and webhooks may point. */
  readonly allowedHosts: readonly AllowedHost[];
  /** Encrypts stored credentials. Without it, a secret in the database does. */
  readonly encryptionKey?: string;
  readonly mail?: MailServer;
}

/** The parts of a running hub that its verbs work with. */
export interface Hub {
  readonly db: Database;
  /** For short checks that must not wait behind the work in `db`. */
  readonly pollDb?: Database;
  readonly blobs: BlobStore;
  readonly runTask: RunTask;
  readonly log: Logger;
  readonly config: HubConfig;
  /** Signals `change` after this replica commits something that delivery must notice at once. */
  readonly events: EventTarget;
}

// The HTTP front and Next load separate copies of this module; only `globalThis` is shared.
const RUNNING = Symbol.for("skillcrib.hub");
const shared = globalThis as { [RUNNING]?: Hub };

export function setRunningHub(hub: Hub): void {
  shared[RUNNING] = hub;
}

export function runningHub(): Hub {
  const hub = shared[RUNNING];
  if (!hub) throw new Error("The web app runs inside the hub. Start it with `npm start` or `npm run dev`.");
  return hub;
}
