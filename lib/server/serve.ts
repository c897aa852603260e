import { createDelivery } from "@/lib/delivery";
import { prepareFirstAdmin } from "@/lib/services/identity/accounts/first-admin";
import { readBacklog } from "@/lib/services/operations/status";
import { readChanges } from "@/lib/services/platform/events/change-log";
import type { Hub } from "@/lib/services/platform/hub";
import { ensureSigningKey } from "@/lib/services/platform/signing-keys";
import { type App, startAppThread } from "./app/thread";
import { createFront } from "./front/front";
import { type Listener, listen } from "./front/listen";
import { Metrics } from "./front/metrics";
import { readiness } from "./front/readiness";
import type { Installation } from "./installation";
import { createLog, sendConsoleTo } from "./log";
import { appResources, connectHub, deliveryResources, prepareHub, type Startup } from "./open-hub";
import type { Settings } from "./settings";
import { Teardown } from "./teardown";

const REQUEST_GRACE_MS = 20_000;
const SHUTDOWN_LIMIT_MS = 40_000;
const STOP_SIGNALS = ["SIGINT", "SIGTERM"] as const;

/** Runs the hub until it is told to stop. Rejects if it cannot start, or cannot go on. */
export async function serve(settings: Settings, installation: Installation): Promise<void> {
  const log = createLog(settings.logLevel);
  if (!installation.dev) sendConsoleTo(log);
  process.on("unhandledRejection", (err) => log.error({ err }, "unhandled rejection"));
  // Whoever read the progress lines may have gone; the hub goes on.
  process.stdout.on("error", () => {});
  const say = (line: string) => void process.stdout.write(`${line}\n`);
  const teardown = new Teardown(log);

  try {
    await new Promise<void>((stop, onLost) => {
      // `on`, not `once`: under npm, one Ctrl-C arrives twice.
      const listenForSignals = () => {
        for (const signal of STOP_SIGNALS) process.on(signal, () => stop());
      };
      start({ settings, installation, log, teardown, say, onLost }, listenForSignals).catch(onLost);
    });
    say("Stopping");
  } finally {
    setTimeout(() => {
      log.error("the hub did not stop in time");
      process.exit(1);
    }, SHUTDOWN_LIMIT_MS).unref();
    await teardown.run();
  }
}

/** A signal before `onServing` ends the process at once, which every step of the start survives. */
async function start(startup: Startup, onServing: () => void): Promise<void> {
  const { settings, installation, log, teardown, say } = startup;
  // The port comes first, so that a taken one is reported before anything is made.
  const listener = await listen(settings.host, settings.port);
  teardown.add(() => listener.close(0));
  const metrics = settings.metricsToken ? new Metrics(settings.metricsToken) : undefined;
  const front = createFront({
    log,
    trustedProxies: settings.trustedProxies,
    fixedUrl: settings.url,
    metrics,
  });
  listener.server.on("request", front.handle);

  const { place, blobs } = await prepareHub(startup, listener.localUrl);
  const resources = installation.dev ? appResources(settings) : deliveryResources(settings);
  const hub = await connectHub(startup, place, blobs, resources);
  const { setupPath } = await prepareFirstAdmin(hub, settings.bootstrap);
  await ensureSigningKey(hub.db, hub.config);
  const delivery = createDelivery(hub, { caches: { ...settings.cacheSizes, folder: place.folder.cache } });
  teardown.add(() => delivery.close());
  // For Next. A thread cannot do this itself.
  process.chdir(installation.web);
  const app = await (installation.dev
    ? startAppHere(startup, hub, listener)
    : startAppThread(startup, place, listener.port, hub.signals));

  const checks = {
    database: () => readChanges(hub),
    storage: () => hub.blobs.ping(),
    async delivery() {
      if (!delivery.ready()) throw new Error("Delivery has not caught up with the database.");
    },
  };
  const failingParts = readiness(checks);
  front.open({
    deliver(request, response) {
      app.hearChanges();
      return delivery.handle(request, response);
    },
    serveWeb: app.serve,
    failingParts,
    async scrape() {
      const failing = await failingParts();
      const parts = Object.fromEntries(Object.keys(checks).map((part) => [part, !failing.includes(part)]));
      return { parts, backlog: parts.database ? await readBacklog(hub.db) : undefined };
    },
  });
  teardown.add(() => listener.close(installation.dev ? 0 : REQUEST_GRACE_MS));
  onServing();

  log.info({ url: hub.config.url, host: settings.host, port: listener.port }, "hub started");
  say(greeting(hub.config.url, listener.localUrl, setupPath));
}

/** In development, Next needs the public server itself, for the WebSocket that reloads pages. */
async function startAppHere({ installation, teardown }: Startup, hub: Hub, listener: Listener): Promise<App> {
  const { startApp } = await import("./app/start");
  return { serve: await startApp(hub, installation, listener, teardown), hearChanges() {} };
}

function greeting(url: string, localUrl: string, setupPath?: string): string {
  const address = `Skillcrib is ready at ${url}${url === localUrl ? "" : ` (listening on ${localUrl})`}`;
  if (!setupPath) return address;
  return `${address}\n\nOpen this one-time link to create the first admin:\n\n  ${url}${setupPath}\n`;
}
