// The app's thread starts here. See thread.ts for the other side.
import { once } from "node:events";
import { rm } from "node:fs/promises";
import { createServer } from "node:http";
import { parentPort, workerData } from "node:worker_threads";
import { UsageLog } from "@/lib/delivery/usage";
import { onChange, readChanges } from "@/lib/services/platform/events/change-log";
import { FORWARDED_HEADER_BYTES } from "../front/forward";
import { sendFault } from "../front/json";
import { createLog, sendConsoleTo } from "../log";
import { appResources, connectHub, openBlobs } from "../open-hub";
import { Teardown } from "../teardown";
import { startApp } from "./start";
import type { AppData, AppMessage } from "./thread";

const DATABASE_CHECK_MS = 500;

const { settings, installation, place, logLevel, publicPort, socketPath, changes }: AppData = workerData;
const tell = (message: AppMessage) => parentPort?.postMessage(message);
const log = createLog(logLevel, { write: (logLine) => tell({ logLine }) });
sendConsoleTo(log);
process.on("unhandledRejection", (err) => log.error({ err }, "unhandled rejection"));
const teardown = new Teardown(log);
parentPort?.once("message", () => teardown.run().then(() => tell("stopped")));

const parts = { settings, installation, log, teardown };
const hub = await connectHub(parts, place, await openBlobs(parts, place.folder), appResources(settings));
onChange(hub.signals, (change) => changes.postMessage(change));

// A check that goes unanswered is what makes the pool drop its dead connections. Delivery logs the outage.
let isChecking = false;
const checks = setInterval(async () => {
  if (isChecking) return;
  isChecking = true;
  await readChanges(hub).catch(() => {});
  isChecking = false;
}, DATABASE_CHECK_MS);
teardown.add(() => clearInterval(checks));

// For what the client installs through the API.
const usage = new UsageLog(hub);
teardown.add(() => usage.close());

// The front has the timeouts, since it faces the caller.
const server = createServer({
  requestTimeout: 0,
  keepAliveTimeout: 0,
  maxHeaderSize: FORWARDED_HEADER_BYTES,
});
const serve = await startApp(hub, installation, { server, port: publicPort }, teardown);
server.on("request", (request, response) => {
  serve(request, response).catch((err) => {
    log.error({ err, requestId: request.headers["x-request-id"] }, "request failed");
    sendFault(response);
  });
});
if (process.platform !== "win32") await rm(socketPath, { force: true });
await once(server.listen(socketPath), "listening");
teardown.add(() => server.close().closeAllConnections());
tell("ready");
