import { join } from "node:path";
import { runHubCommand } from "./command";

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
