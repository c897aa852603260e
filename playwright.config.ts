import { defineConfig } from "@playwright/test";

export default defineConfig({
  testDir: "e2e/browser",
  testMatch: "*.spec.ts",
  globalSetup: "./e2e/browser/support/build.ts",
  forbidOnly: Boolean(process.env.CI),
  // Each worker runs a hub, a Postgres and a browser.
  workers: 2,
  // A test that passes only when retried is listed as flaky, and is a fault to mend.
  retries: process.env.CI ? 1 : 0,
  timeout: 180_000,
  expect: { timeout: 30_000 },
  reporter: "list",
  use: {
    actionTimeout: 30_000,
    screenshot: "only-on-failure",
    launchOptions: {
      executablePath: process.env.SKILLCRIB_CHROMIUM || "/usr/bin/chromium-headless-shell",
      args: [
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
        "--disable-quic",
      ],
    },
  },
});
