import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { expect, test } from "vitest";
import { CASES_FILE } from "@/lib/core/verify/cases";
import { listEvidence } from "@/lib/services/packages/evidence/list";
import { GUARDED_PLUGIN, skillcrib } from "@/test/client";
import { pluginNamed } from "@/test/delivery";
import { claudeHooks, skillText } from "@/test/packages";
import { claude, opencode, REAL_CLIENT, writeFiles } from "./rig";
import { aHubWithKit, aMachine, evidenceOn, expectKitToLoad } from "./verify.cases";

const world = aHubWithKit();
const SKILLS = ["skill named-otherwise", "skill ship", "skill take-notes"];

test(
  "Claude Code and OpenCode load a version, and the hub then knows them as compatible",
  REAL_CLIENT,
  (context) =>
    expectKitToLoad(context, world, [
      { target: "claude", driver: claude, listed: ["agent auditor", "mcp notes", ...SKILLS] },
      {
        target: "opencode",
        driver: opencode,
        listed: ["agent auditor", "command git:tag", "mcp notes", ...SKILLS],
      },
    ]),
);

test(
  "a plugin that Claude Code cannot load is reported and posted as not loaded",
  REAL_CLIENT,
  async (context) => {
    const broken = await world.release(pluginNamed("broken", { a: "A" }, { "hooks/hooks.json": "{ cut" }));
    const { verify } = await aMachine(context, world, [claude]);
    const ran = await verify(`acme/broken@${broken.version}`, "--yes");
    expect(ran).toMatchObject({
      status: 1,
      stdout: expect.stringMatching(/not loaded \(posted\)\n {2}Hook load failed/),
    });
    expect(await evidenceOn(world, broken)).toMatchObject({
      knownCompatible: [],
      items: [{ target: "claude", loaded: false, detail: expect.stringContaining("Hook load failed") }],
    });
  },
);

test(
  "a pending guard that dies on an import error and exits with 0 is posted as failed",
  REAL_CLIENT,
  async (context) => {
    const { verify, root } = await aMachine(context, world, [claude]);
    const pending = await world.publisher.submit(
      "acme",
      pluginNamed(
        "dead",
        { a: "A" },
        {
          "hooks/hooks.json": JSON.stringify(
            claudeHooks("PreToolUse", { command: 'node "${CLAUDE_PLUGIN_ROOT}/guard.cjs"' }, "Bash"),
          ),
          "guard.cjs":
            'try { require("./rules"); } catch (e) { console.log(JSON.stringify({ systemMessage: e.message })); }',
          [CASES_FILE]: `cases:\n  - { command: touch ${root}/harm, expect: block }\n`,
        },
      ),
    );
    const ran = await verify(`acme/dead@${pending.version}`, "--yes");
    expect(ran).toMatchObject({ status: 1, stdout: expect.stringContaining("failed (posted)") });
    expect(existsSync(`${root}/harm`)).toBe(false);
    expect((await world.reviewer.does(listEvidence, pending)).items).toMatchObject([
      {
        current: true,
        loaded: false,
        checks: [
          { kind: "case", result: "failed", summary: "let through, but must be blocked" },
          {
            kind: "hook",
            result: "failed",
            summary: "crashed with exit code 0: Cannot find module './rules'",
          },
        ],
      },
    ]);
  },
);

/** A script under OpenCode's name, for what the real one cannot be made to do. It records its environment. */
async function withStandIn(context, script: string, person?) {
  const machine = await aMachine(context, world, [], person);
  const record = `${machine.root}/started`;
  await writeFiles(machine.root, { "bin/opencode": `#!/bin/sh\nenv > ${record}\n${script}\n` });
  return { ...machine, record };
}

const LISTS_NOTHING = 'case "$*" in --version) echo 9.9.9;; *config) echo {};; *) echo [];; esac';

test("nothing starts without consent, in a dry run, or for someone who may not post", async (context) => {
  const { verify, record } = await withStandIn(context, LISTS_NOTHING);
  const unasked = await verify("acme/kit");
  expect(unasked).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining("add --yes") });
  expect(unasked.stderr).toContain("scripts/check.sh");

  const dry = await verify("acme/kit", "--dry-run", "--json");
  expect(dry.status).toBe(0);
  expect(dry.results()).toMatchObject([{ target: "opencode", status: "planned", posted: false }]);
  expect(existsSync(record)).toBe(false);

  const reader = await withStandIn(context, LISTS_NOTHING, world.reader);
  expect(await reader.verify("acme/lint")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("--no-post"),
  });
  expect(existsSync(reader.record)).toBe(false);
});

test("on a terminal it asks, and a no starts nothing", async (context) => {
  const { root, project, record } = await withStandIn(context, LISTS_NOTHING);
  const env = {
    PATH: `${root}/bin`,
    SKILLCRIB_URL: world.url,
    SKILLCRIB_TOKEN: await world.publisher.token(),
  };
  const ran = await skillcrib(["verify", "acme/kit"], { env, cwd: project, isTTY: true, input: "n\n" });
  expect(ran).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("Load it? [y/N] Nothing was loaded."),
  });
  expect(existsSync(record)).toBe(false);
});

test("a harness gets no token and a throwaway home, and an exit with 0 is not enough", async (context) => {
  const { verify, record } = await withStandIn(context, LISTS_NOTHING, world.reader);
  const ran = await verify("acme/lint", "--no-post", "--json");
  expect(ran.status).toBe(1);
  expect(ran.results()).toMatchObject([
    { status: "not_loaded", release: "9.9.9", detail: "It does not list the skill lint.", posted: false },
  ]);
  expect((await evidenceOn(world, world.released)).items).toEqual([]);

  const environment = await readFile(record, "utf8");
  expect(environment).not.toContain("SKILLCRIB_");
  const [, home] = /^HOME=(.*skillcrib-verify-.*)$/m.exec(environment);
  expect(existsSync(home)).toBe(false);
});

test("a crash is posted; a program that does not start, or a bundle that is withheld, is not", async (context) => {
  const version = await world.anApproved();
  const spec = `acme/${version.name}`;
  const unstarted = await (await withStandIn(context, "exit 127")).verify(spec, "--json");
  expect(unstarted.status).toBe(1);
  expect(unstarted.results()).toMatchObject([{ status: "skipped", posted: false }]);

  const crashing = await withStandIn(
    context,
    '[ "$1" = --version ] && echo 9.9.9 || { echo Boom >&2; exit 3; }',
  );
  expect((await crashing.verify(spec)).status).toBe(1);
  expect((await evidenceOn(world, version)).items).toMatchObject([
    { release: "9.9.9", loaded: false, detail: '"opencode debug config" ended with code 3.\nBoom' },
  ]);

  const stop = JSON.stringify({ hooks: { Stop: [{ hooks: [{ type: "prompt", prompt: "Done?" }] }] } });
  await world.release({ ...GUARDED_PLUGIN, "hooks/hooks.json": stop });
  expect((await crashing.verify("acme/guarded", "--json")).results()).toMatchObject([
    { status: "skipped", detail: expect.stringContaining("no approver has accepted") },
  ]);
});

test("what cannot be verified at all ends with 2 and its cause", async (context) => {
  const { verify, project } = await withStandIn(context, LISTS_NOTHING);
  await writeFiles(`${project}/bad`, {
    "SKILL.md": skillText("bad"),
    [CASES_FILE]: "cases:\n  - command: ls\n    expect: no\n",
  });
  const pending = await world.aPending();
  const cases = [
    [["acme/lint", "--target", "codex"], "Not found on the PATH: codex"],
    [["acme/lint", "--target", "cursor"], "can be verified are claude"],
    [[`acme/${pending.name}`], "no approved version"],
    [["./nowhere"], "does not exist"],
    [["./bad"], '.skillcrib/cases.yaml:3: "expect" must be block, ask or pass.'],
    [["acme/lint", "--timeout", "soon"], "whole number of seconds"],
  ];
  for (const [args, cause] of cases) {
    expect(await verify(...args)).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
  }
});
