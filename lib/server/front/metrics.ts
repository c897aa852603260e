import { createHash, timingSafeEqual } from "node:crypto";
import { collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";
import { secretIn } from "@/lib/services/identity/credentials/authenticate";
import type { readBacklog } from "@/lib/services/operations/status";

/** Few enough to be labels, which paths are not. */
export type Surface = "delivery" | "api" | "page" | "static" | "health";

type Backlog = Awaited<ReturnType<typeof readBacklog>>;

const BACKLOG: Readonly<Record<keyof Backlog, { name: string; help: string }>> = {
  jobsDue: { name: "skillcrib_jobs_due", help: "Jobs that wait for a worker." },
  jobsFailed: { name: "skillcrib_jobs_failed", help: "Jobs that gave up." },
  oldestDueSeconds: {
    name: "skillcrib_jobs_oldest_due_seconds",
    help: "How long the oldest due job has waited.",
  },
  versionsPending: { name: "skillcrib_versions_pending", help: "Versions that wait for review." },
  versionsOutdated: {
    name: "skillcrib_versions_outdated",
    help: "Versions that an upgrade has yet to analyse again.",
  },
};

export interface Scrape {
  /** Whether each part can serve, by its name. */
  readonly parts: Readonly<Record<string, boolean>>;
  /** Absent while the database does not answer. */
  readonly backlog?: Backlog;
}

const digestOf = (text: string) => createHash("sha256").update(text).digest();

export class Metrics {
  readonly #registry = new Registry();
  readonly #requests = new Histogram({
    name: "skillcrib_http_request_duration_seconds",
    help: "Time from a request's arrival to the end of its response.",
    labelNames: ["surface", "status"],
    buckets: [0.001, 0.005, 0.025, 0.1, 0.25, 1, 5, 30],
    registers: [this.#registry],
  });
  readonly #tokenDigest: Buffer;

  constructor(token: string) {
    this.#tokenDigest = digestOf(token);
    collectDefaultMetrics({ register: this.#registry });
  }

  admits(authorization = ""): boolean {
    return timingSafeEqual(digestOf(secretIn(authorization)), this.#tokenDigest);
  }

  observe(surface: Surface, status: number, seconds: number): void {
    this.#requests.observe({ surface, status }, seconds);
  }

  /** In Prometheus's text format. A figure that is unknown is left out, never repeated from an earlier scrape. */
  async render({ parts, backlog }: Scrape): Promise<{ type: string; text: string }> {
    const now = new Registry();
    const up = new Gauge({
      name: "skillcrib_up",
      help: "Whether a part can serve.",
      labelNames: ["part"],
      registers: [now],
    });
    for (const [part, works] of Object.entries(parts)) up.set({ part }, Number(works));
    for (const [key, value] of Object.entries(backlog ?? {})) {
      new Gauge({ ...BACKLOG[key as keyof Backlog], registers: [now] }).set(value);
    }
    return { type: now.contentType, text: await Registry.merge([this.#registry, now]).metrics() };
  }
}
