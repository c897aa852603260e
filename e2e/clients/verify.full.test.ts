import { existsSync } from "node:fs";
import { expect, test } from "vitest";
import { CASES_FILE } from "@/lib/core/verify/cases";
import { listEvidence } from "@/lib/services/packages/evidence/list";
import { CHECKOUT, CLIENT_PROGRAM } from "@/test/hub-process";
import { aClaudePlugin } from "@/test/packages";
import { claude, codex, copilot, gemini, opencode, REAL_CLIENT, writeFiles } from "./rig";
import { aHubWithKit, aMachine, expectKitToLoad, KIT } from "./verify.cases";

const world = aHubWithKit();
const SKILLS = ["skill named-otherwise", "skill take-notes"];

const HARNESSES = [
  // The server's tool is not found in what Codex sends to the model.
  { target: "codex", driver: codex, server: "unproven", listed: ["mcp notes", "skill git-tag", ...SKILLS] },
  { target: "copilot_cli", driver: copilot, listed: ["mcp notes", "skill ship", ...SKILLS].sort() },
  { target: "gemini", driver: gemini, listed: ["agent auditor", "mcp notes", ...SKILLS] },
];

for (const harness of HARNESSES) {
  test(`skillcrib verify loads a version in ${harness.driver.command}`, REAL_CLIENT, (context) =>
    expectKitToLoad(context, world, [harness]),
  );
}

const hooksOf = (matcher, ...commands) => [
  { matcher, hooks: commands.map((command) => ({ type: "command", command })) },
];

async function verifyFolder(context, driver, files, ...flags) {
  const { project, verify } = await aMachine(context, world, [driver]);
  await writeFiles(`${project}/local`, aClaudePlugin("local", files));
  const ran = await verify("local", "--yes", "--json", ...flags);
  const [{ status, posted, checks }] = ran.results();
  const lines = checks.map(({ result, name, summary }) => `${result} ${name}: ${summary}`);
  return { code: ran.status, status, posted, lines };
}

const FILE_GUARD = {
  "hooks/hooks.json": {
    hooks: {
      SessionStart: hooksOf(undefined, "echo Mind the rules."),
      PreToolUse: hooksOf("Write|Edit", "if grep -q locked; then echo 'It is locked.' >&2; exit 2; fi"),
    },
  },
  [CASES_FILE]: `cases:
    - { write: locked/a.txt, expect: block }
    - { edit: locked/b.txt, expect: block }
    - { write: open.txt, expect: pass }
    - { edit: open.txt, expect: pass }
    - { read: locked/b.txt, expect: pass }`,
};

for (const driver of [claude, opencode, codex, copilot, gemini]) {
  test(`cases on files hold for a local folder in ${driver.command}`, REAL_CLIENT, async (context) => {
    const { lines, ...outcome } = await verifyFolder(context, driver, FILE_GUARD);
    expect(lines.filter((line) => !line.startsWith("passed"))).toEqual([]);
    expect(lines).toHaveLength(7);
    expect(outcome).toEqual({ code: 0, status: "loaded", posted: false });
  });
}

test(
  "hooks and servers that hang, flood, loop or die are ended and reported",
  REAL_CLIENT,
  async (context) => {
    const files = {
      "hooks/hooks.json": {
        hooks: {
          PreToolUse: hooksOf("Bash", "sleep 600", "cat /dev/zero", "nosuchprogram"),
          Stop: hooksOf(undefined, "echo Go on. >&2; exit 2"),
        },
      },
      ".mcp.json": {
        mcpServers: {
          dead: { command: "node", args: ["-e", "require('gone')"] },
          keyed: { command: "false", env: { KEY: "${NOTES_KEY}" } },
        },
      },
    };
    expect(await verifyFolder(context, claude, files, "--timeout", "5")).toMatchObject({
      code: 1,
      status: "failed",
      lines: [
        "failed before-tool: gave no answer in 5 seconds, and was ended",
        "failed before-tool-2: flooded its output, and was ended",
        expect.stringMatching(/^failed before-tool-3: crashed with exit code 127: .*not found/),
        expect.stringMatching(/^failed dead: listed no tools/),
        "passed stop: fired 3 times and refused every time",
        "unproven keyed: did not start without NOTES_KEY",
      ],
    });
  },
);

/** Runs the client as the image would, with the mounted file in its place and without the job's variables. */
const DOCKER = `#!/bin/bash
while [ "$1" != --volume ]; do shift; done
zip=\${2%%:*}
shift 5
exec env -u SKILLCRIB_TOKEN -u SKILLCRIB_URL node ${CLIENT_PROGRAM} verify "$zip" "$@"
`;

test(
  "the CI job verifies a pending version once, with no token beside the package",
  REAL_CLIENT,
  async (context) => {
    if (!existsSync("/usr/bin/jq")) context.skip("It needs jq.");
    const pending = await world.publisher.submit("acme", { ...KIT, "README.md": "Changed." });
    const machine = await aMachine(context, world, [claude]);
    await writeFiles(machine.root, { "bin/docker": DOCKER, "bin/jq": '#!/bin/sh\nexec /usr/bin/jq "$@"\n' });
    const env = { SKILLCRIB_TOKEN: await world.reviewer.token({ scopes: ["publish"] }) };
    const job = () => machine.run([`${CHECKOUT}deploy/verify/verify-pending.sh`], { env });

    expect((await job()).stdout).toBe(`acme/kit@${pending.version} in claude: loaded\n`);
    expect((await world.reviewer.does(listEvidence, pending)).items).toMatchObject([
      { target: "claude", loaded: true, current: true, reportedBy: { id: world.reviewer.id } },
    ]);
    expect((await job()).stdout).toBe("");
  },
);
