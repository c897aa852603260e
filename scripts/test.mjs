// `npm test`: sets up what is missing, then runs Vitest and Playwright. Given arguments, it passes
// them to Vitest and leaves Playwright out.
import { ensureClient } from "./build/client.mjs";
import { ensureHub } from "./build/hub.mjs";
import { ensureInstalled } from "./build/install.mjs";
import { orExit, runInstalled, StepFailed } from "./checkout.mjs";
import { ensureChromium } from "./chromium.mjs";

const args = process.argv.slice(2);

function runVitest() {
  return runInstalled("Vitest failed.", "vitest/vitest.mjs", ["run", ...args], { stdio: "inherit" });
}

async function runPlaywright() {
  const env = { ...process.env, SKILLCRIB_CHROMIUM: await ensureChromium() };
  await runInstalled("Playwright failed.", "@playwright/test/cli.js", ["test"], { stdio: "inherit", env });
}

await orExit(async () => {
  await ensureInstalled();
  await ensureClient();
  await ensureHub();
  // Every test then runs this build, even if the source is edited meanwhile.
  process.env.SKILLCRIB_TEST_PREBUILT = "1";

  /** @type {string[]} */
  const failures = [];
  let isStopped = false;
  process.on("SIGTERM", () => {
    isStopped = true;
  });
  for (const suite of args.length > 0 ? [runVitest] : [runVitest, runPlaywright]) {
    if (!isStopped) await suite().catch((error) => failures.push(error.message));
  }
  if (failures.length > 0) throw new StepFailed(failures.join("\n"));
});
