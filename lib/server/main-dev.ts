import { join } from "node:path";
import { runHubCommand } from "./command";

// This file is bundled into .next/dev/slot-N/hub of the checkout (scripts/dev.mjs).
const here = import.meta.dirname;
const checkout = join(here, "../../../..");

await runHubCommand({
  migrations: join(checkout, "drizzle"),
  workerFile: join(here, "worker.mjs"),
  appFile: join(here, "app.mjs"),
  clientFile: join(checkout, "dist", "cli.mjs"),
  web: checkout,
  dev: true,
});
