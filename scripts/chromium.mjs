import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { run, runInstalled, StepFailed, say } from "./checkout.mjs";

// The first has no windows to draw, so it runs the tests much faster.
const PROGRAMS = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome-stable",
  "google-chrome",
];
const MAC_APPS = [
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
];

/** The path of a Chromium for the browser tests, installed if the machine has none. */
export async function ensureChromium() {
  const chosen = process.env.SKILLCRIB_CHROMIUM;
  if (chosen && !existsSync(chosen)) throw new StepFailed(`SKILLCRIB_CHROMIUM names no file: ${chosen}`);
  let browser = chosen || (await findChromium());

  for (const install of [installWithApt, installWithPlaywright]) {
    if (browser) break;
    await install().catch((error) => say(error.message));
    browser = await findChromium();
  }
  if (browser) return browser;
  throw new StepFailed("The browser tests need Chromium. Install it, or name it in SKILLCRIB_CHROMIUM.");
}

async function findChromium() {
  const folders = (process.env.PATH ?? "").split(delimiter).filter(Boolean);
  const onPath = PROGRAMS.flatMap((program) => folders.map((folder) => join(folder, program)));
  const { chromium } = await import("@playwright/test");
  return [...onPath, ...MAC_APPS, chromium.executablePath()].find((path) => existsSync(path));
}

async function installWithApt() {
  // Ubuntu's package of that name only points to a snap.
  if (process.getuid?.() !== 0 || !existsSync("/etc/debian_version") || existsSync("/etc/lsb-release"))
    return;
  say("Installing Debian's Chromium");
  const failure = "apt-get could not install Chromium.";
  await run(failure, "apt-get", ["update", "-qq"]);
  await run(
    failure,
    "apt-get",
    ["install", "-y", "-qq", "--no-install-recommends", "chromium-headless-shell"],
    {
      env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" },
    },
  );
}

async function installWithPlaywright() {
  say("Installing Playwright's Chromium");
  const args = ["install", "--no-shell", "chromium"];
  await runInstalled("Playwright could not install Chromium.", "@playwright/test/cli.js", args);
}
