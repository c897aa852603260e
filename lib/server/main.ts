import { join } from "node:path";
import { setFlagsFromString } from "node:v8";
import { runHubCommand } from "./command";

// Where memory is plenty, V8 lets each thread's heap grow to four times what is in use before it collects.
setFlagsFromString("--heap-growing-percent=30");

// This file is bundled into a folder beside the others named here (scripts/build/hub.mjs).
const here = import.meta.dirname;

await runHubCommand({
  migrations: join(here, "drizzle"),
  workerFile: join(here, "worker.mjs"),
  appFile: join(here, "app.mjs"),
  clientFile: join(here, "..", "cli.mjs"),
  web: join(here, "web"),
  dev: false,
});
