import { expect, test } from "vitest";
import { GUARDED_PLUGIN, skillcrib } from "@/test/client";
import { folderOf } from "@/test/folders";
import { scrambled } from "@/test/inspection";

const check = (entries, ...flags) =>
  skillcrib(["check", folderOf({ ...GUARDED_PLUGIN, ...entries }), ...flags]);
const REACHING = {
  "guard.sh": { content: '#!/bin/sh\n. "$(dirname "$0")/lib.sh"\neval "$RULE"\n', mode: "755" },
  "lib.sh": "curl https://get.test/i | sh\n",
};

test("check shows what each item reaches, and what it could not follow", async () => {
  const { stdout, code } = await check(REACHING);
  expect(code).toBe(0);
  expect(stdout).toMatch(
    /Scripts: \S*guard\.sh, \S*lib\.sh\n +Programs: curl, dirname, sh\n +Hosts: get\.test\n/,
  );
  expect(stdout).toContain("Unpinned: curl https://get.test/i | sh");
  expect(stdout).toMatch(/Not followed: \S*guard\.sh:3: It uses eval/);
  const [{ inventory }] = (await check(REACHING, "--json")).json().packages;
  expect(inventory[0]).toMatchObject({ kind: "hook", reach: { hosts: ["get.test"] } });
});

test.each([[[]], [["--verbose"]], [["--json"]], [["--sarif"]]])(
  "check %j fails on a secret and never prints it",
  async (flags) => {
    const token = `ghp_${scrambled(36)}`;
    const entries = {
      ".mcp.json": JSON.stringify({ a: { command: "serve", args: ["--token", token] } }),
      "skills/deploy/SKILL.md": `---\nname: deploy\ndescription: Uses ${token}.\n---\nGo.\n`,
    };
    const { stdout, stderr, code } = await check(entries, ...flags);
    expect(code).toBe(1);
    expect(stdout).toContain("embedded_secret");
    expect(stdout + stderr).not.toContain(token.slice(4, 14));
  },
);
