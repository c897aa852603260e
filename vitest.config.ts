import { configDefaults, defineConfig } from "vitest/config";

// `npm run test:full` and `test:clients` set the mode "full", which adds the slow tests.
export default defineConfig(({ mode }) => ({
  resolve: { alias: { "@": import.meta.dirname } },
  test: {
    include: ["{app,cli,db,lib,scripts,test}/**/*.test.{ts,tsx}", "e2e/**/*.test.ts"],
    exclude: [...configDefaults.exclude, "e2e/browser/**", ...(mode === "full" ? [] : ["**/*.full.test.ts"])],
    globalSetup: ["test/global-setup.ts"],
    // Vitest would leave one core idle, and most tests wait on Postgres or a child process.
    maxWorkers: "100%",
    testTimeout: 60_000,
    hookTimeout: 300_000,
  },
}));
