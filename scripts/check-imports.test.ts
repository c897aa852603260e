import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { brokenImports } from "./import-rules.mjs";

test.each([
  ["lib/core/a.ts", 'import { b } from "@/lib/services/platform/hub";'],
  ["lib/core/a.ts", 'import type { B } from "../storage/blobs/store";'],
  ["lib/core/a.ts", 'type B = import("@/db/client").Database;'],
  ["lib/core/a.ts", 'import "node:fs";'],
  ["lib/harnesses/claude/a.ts", 'import { join } from "path";'],
  ["lib/storage/a.ts", 'export * from "@/db/client";'],
  ["lib/services/a.ts", 'const b = await import("@/lib/delivery");'],
  ["lib/services/a.ts", 'import { b } from "@/test/postgres";'],
  ["lib/delivery/a.ts", 'import { headers } from "next/headers";'],
  ["cli/a.ts", 'import { b } from "@/lib/core/../../db/client";'],
  ["app/page.tsx", 'import { b } from "@/lib/server/serve"; export default () => <p />;'],
  ["lib/unplaced/a.ts", ""],
])("%s may not hold: %s", (path, source) => {
  expect(brokenImports(path, source)).toEqual([expect.stringContaining(`${path}:1: `)]);
});

test.each([
  ["lib/core/a.ts", 'import { z } from "zod"; import { b } from "./b";'],
  ["lib/harnesses/a.ts", 'const plugin = `\nimport fs from "node:fs";`;'],
  ["lib/server/a.ts", 'import { b } from "@/lib/delivery"; import "node:http";'],
  ["cli/a.ts", 'import { b } from "@/lib/storage/archives/read"; import "@/package.json";'],
])("%s may hold: %s", (path, source) => {
  expect(brokenImports(path, source)).toEqual([]);
});

test("the check fails a tree with a wrong import, and names its place", () => {
  const root = mkdtempSync(join(tmpdir(), "imports-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  mkdirSync(join(root, "lib/core"), { recursive: true });
  const check = (source: string) => {
    writeFileSync(join(root, "lib/core/a.ts"), source);
    return spawnSync(process.execPath, [join(import.meta.dirname, "check-imports.mjs"), root], {
      encoding: "utf8",
    });
  };

  expect(check('import "zod";').status).toBe(0);
  expect(check('\nimport "@/db/client";')).toMatchObject({
    status: 1,
    stderr: "lib/core/a.ts:2: lib/core may not import @/db/client\n",
  });
});
