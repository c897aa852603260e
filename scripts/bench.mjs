// `npm run bench`: builds what is missing, then runs bench/main.ts.
import { join } from "node:path";
import { bundle } from "./build/bundle.mjs";
import { ensureClient } from "./build/client.mjs";
import { ensureHub } from "./build/hub.mjs";
import { ensureInstalled } from "./build/install.mjs";
import { DIST, orExit, run } from "./checkout.mjs";

// One folder below the checkout, as test/hub-process.ts expects of itself.
const PROGRAM = join(DIST, "bench.mjs");

await orExit(async () => {
  if (!process.env.SKILLCRIB_TEST_PREBUILT) {
    await ensureInstalled();
    await ensureClient();
    await ensureHub();
  }
  await bundle("bench/main.ts", PROGRAM);
  const env = { ...process.env, SKILLCRIB_TEST_PREBUILT: "1" };
  await run("The benchmark failed.", process.execPath, [PROGRAM, ...process.argv.slice(2)], {
    stdio: "inherit",
    env,
  });
});
