import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { brokenImports } from "./import-rules.mjs";

test.each([
  ["lib/core/a.ts", 'import { b } from "@/lib/services/platform/hub";'],
  ["lib/core/a.ts", 'import type { B } from "../storage/blobs/store";'],
  ["lib/core/a.ts", 'type B = import("@/db/client").Database;'],
  ["lib/core/a.ts", 'import "node:fs";'],
  ["lib/harnesses/claude/a.ts", 'import { join } from "path";'],
  ["lib/storage/a.ts", 'export * from "@/db/client";'],
  ["lib/services/review/a.ts", 'const b = await import("@/lib/delivery");'],
  ["lib/services/review/a.ts", 'import { b } from "@/test/postgres";'],
  ["lib/delivery/a.ts", 'import { headers } from "next/headers";'],
  ["cli/a.ts", 'import { b } from "@/lib/core/../../db/client";'],
  ["app/page.tsx", 'import { b } from "@/lib/server/serve"; export default () => <p />;'],
  ["lib/services/packages/a.ts", 'import { b } from "../review/approve";'],
  ["lib/api/a.ts", 'import type { B } from "@/lib/services/review/approve";'],
  ["lib/services/unplaced/a.ts", ""],
  ["lib/delivery/a.ts", 'import { loadTree } from "@/lib/services/packages/content/trees";'],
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

function check(files: Record<string, string>) {
  const root = mkdtempSync(join(tmpdir(), "imports-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const [path, source] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), source);
  }
  return spawnSync(process.execPath, [join(import.meta.dirname, "check-imports.mjs"), root], {
    encoding: "utf8",
  });
}

test("the check fails a tree with a wrong import, and names its place", () => {
  expect(check({ "lib/core/a.ts": 'import "zod";' }).status).toBe(0);
  expect(check({ "lib/core/a.ts": '\nimport "@/db/client";' })).toMatchObject({
    status: 1,
    stderr: "lib/core/a.ts:2: lib/core may not import @/db/client\n",
  });
});

test("the check fails a circle of files, also one that only a type closes", () => {
  const chain = { "lib/core/a.ts": 'import "./b";', "lib/core/b.ts": 'import "@/lib/core/c";' };
  expect(check({ ...chain, "lib/core/c.ts": "" }).status).toBe(0);
  expect(check({ ...chain, "lib/core/c.ts": 'import type { A } from "./a";' })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("lib/core/a.ts -> lib/core/b.ts -> lib/core/c.ts -> lib/core/a.ts"),
  });
});

test("the check fails two folders that import each other, though no file is in a circle", () => {
  const { status, stderr } = check({
    "cli/one/a.ts": 'import "../two";',
    "cli/one/b.ts": "",
    "cli/two/index.ts": "",
    "cli/two/c.ts": 'import "../one/b";',
  });
  expect(status).toBe(1);
  expect(stderr.trimEnd().split("\n")).toEqual([
    "Import circle: cli/one -> cli/two -> cli/one",
    "  cli/one/a.ts:1 imports cli/two/index.ts",
    "  cli/two/c.ts:1 imports cli/one/b.ts",
  ]);
});
