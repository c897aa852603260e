import { once } from "node:events";
import { MessageChannel, type MessagePort, receiveMessageOnPort, Worker } from "node:worker_threads";
import { type Change, signalChange } from "@/lib/services/platform/events/change-log";
import { forwarderTo } from "../front/forward";
import type { Backends } from "../front/front";
import type { Installation } from "../installation";
import { stderr } from "../log";
import type { HubPlace, Startup } from "../open-hub";
import type { Settings } from "../settings";
import { socketIn } from "../socket-folder";

/** What the app's thread is started with. */
export interface AppData {
  readonly settings: Settings;
  readonly installation: Installation;
  readonly place: HubPlace;
  readonly logLevel: string;
  readonly publicPort: number;
  /** Where it listens for the front. */
  readonly socketPath: string;
  /** Takes each `Change` that it commits. */
  readonly changes: MessagePort;
}

/** Its log lines are written by the main thread, since two writers would mix up long ones. */
export type AppMessage = "ready" | "stopped" | { readonly logLine: string };

export interface App {
  readonly serve: Backends["serveWeb"];
  /** Signals the changes that the app has committed, without waiting for the event loop to bring their messages. */
  hearChanges(): void;
}

/** A third of V8's own choice, which would hold 32 MB more. */
const YOUNG_HEAP_MEGABYTES = 16;

/** Runs pages, the API and jobs on a thread of their own, where nothing that they do can hold up delivery. */
export async function startAppThread(
  { settings, installation, log, teardown, onLost }: Startup,
  place: HubPlace,
  publicPort: number,
  signals: EventTarget,
): Promise<App> {
  const socket = await socketIn(settings.dataDir, "app.sock");
  teardown.add(socket.release);
  const { port1: heard, port2: changes } = new MessageChannel();
  heard.on("message", (change: Change) => signalChange(signals, change));

  const workerData: AppData = {
    settings,
    installation,
    place,
    logLevel: log.level,
    publicPort,
    socketPath: socket.path,
    changes,
  };
  const thread = new Worker(installation.appFile, {
    workerData,
    transferList: [changes],
    resourceLimits: { maxYoungGenerationSizeMb: YOUNG_HEAP_MEGABYTES },
  });
  thread.on("message", (message: AppMessage) => {
    if (typeof message === "string") thread.emit(message);
    else stderr().write(message.logLine);
  });
  const ended = new Promise<unknown>((resolve) => {
    thread
      .on("error", resolve)
      .on("exit", (code) => resolve(new Error(`The app's thread ended with code ${code}.`)));
  });
  teardown.add(async () => {
    thread.postMessage("stop");
    await Promise.race([once(thread, "stopped"), ended]);
    await thread.terminate();
  });
  await Promise.race([once(thread, "ready"), ended.then((error) => Promise.reject(error))]);
  void ended.then(onLost);

  return {
    serve: forwarderTo(socket.path),
    hearChanges() {
      for (let next = receiveMessageOnPort(heard); next; next = receiveMessageOnPort(heard))
        signalChange(signals, next.message);
    },
  };
}
