import type { Logger } from "pino";
import type { Queryable } from "@/db/client";
import type { BlobStore } from "@/lib/storage/blobs/store";
import type { HubConfig } from "./config";
import type { PageCache } from "./page-cache";
import type { RunTask } from "./tasks";

/** The parts of a running hub that its verbs work with. */
export interface Hub {
  /** A transaction is opened with `inTransaction`, and in no other way. */
  readonly db: Queryable;
  /** For short checks that must not wait behind the work in `db`. */
  readonly pollDb?: Queryable;
  readonly blobs: BlobStore;
  readonly cache: PageCache;
  readonly runTask: RunTask;
  readonly log: Logger;
  readonly config: HubConfig;
  /** Signals `change` after this replica commits something that delivery must notice at once. */
  readonly signals: EventTarget;
}

// The app's thread and Next load separate copies of this module; only `globalThis` is shared.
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
