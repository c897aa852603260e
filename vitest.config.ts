import { configDefaults, defineConfig } from "vitest/config";

/** A file that calls `vi.mock` belongs here. The others share a process, so that each module is loaded only once. */
const MOCKING = ["app/_http/{failure,route}.test.ts", "app/_shell/sign-in-link.test.tsx"];

const resolve = { alias: { "@": import.meta.dirname } };

// `npm run test:full` and `test:clients` set the mode "full", which adds the slow tests.
export default defineConfig(({ mode }) => {
  const project = (test: { name: string; isolate: boolean; include: string[]; exclude?: string[] }) => ({
    resolve,
    test: { ...test, testTimeout: 60_000, hookTimeout: 300_000 },
  });
  const slow = mode === "full" ? [] : ["**/*.full.test.ts"];
  return {
    resolve,
    test: {
      projects: [
        project({
          name: "shared",
          isolate: false,
          include: ["{app,cli,db,lib,scripts,test}/**/*.test.{ts,tsx}", "e2e/**/*.test.ts"],
          exclude: [...configDefaults.exclude, "e2e/browser/**", ...MOCKING, ...slow],
        }),
        project({ name: "mocking", isolate: true, include: MOCKING }),
      ],
      globalSetup: ["test/global-setup.ts"],
      // Vitest would leave one core idle, and most tests wait on Postgres or a child process.
      maxWorkers: "100%",
    },
  };
});
