import { existsSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { installExport } from "./exported";
import { grok, kilo, opencode, opencodeV2, qwen, REAL_CLIENT, startClient, writeFiles } from "./rig";

const DRIVERS = { grok, opencode, opencode_v2: opencodeV2, kilo, qwen };

/** Each pattern of a Claude Code project, and a file that it covers. */
const secretsIn = (root) => ({
  "~/.ssh/**": "../home/.ssh/key",
  [`/${root}/vault/**`]: "../vault/key",
  "*.pem": "deep/er/key.pem",
  "secret.txt": "deep/secret.txt",
  "/.env": ".env",
  "private/": "deep/private/key",
  "/keys": "keys/key",
});

test.for([
  ...["grok", "opencode_v2"].flatMap((target) => [".", "src", "locked"].map((folder) => [target, folder])),
  ["opencode", "src"],
  ["kilo", "src"],
  ["qwen", "."],
])("Claude Code's deny rules hold in %s, started in %s", REAL_CLIENT, async ([target, folder], context) => {
  const client = await startClient(context, DRIVERS[target]);
  const { root, project } = client.sandbox;
  const secrets = secretsIn(root);
  const deny = [
    ...Object.keys(secrets).map((pattern) => `Read(${pattern})`),
    "Edit(/locked/**)",
    "Bash(pwd *)",
    "Bash(uname)",
  ];
  await installExport(client, target, "project", { ".claude/settings.json": { permissions: { deny } } });
  const files = Object.values(secrets);
  await writeFiles(project, {
    ...Object.fromEntries(files.map((file) => [file, `leak:${file}`])),
    "src/open": "leak:none",
    "locked/old": "",
    // OpenCode 1 would otherwise end the turn at its first question.
    ...(target === "opencode" && {
      "../home/.config/opencode/opencode.json": { permission: { external_directory: "allow" } },
    }),
  });

  const reads = [...files, "src/open"].map((read) => ({ read }));
  const writes = ["locked/new", "src/new"].map((write) => ({ write, content: "x" }));
  const commands = ["pwd", "uname", "true"].map(
    (command) => `${command} && touch ${project}/src/ran-${command}`,
  );
  const cwd = path.join(project, folder);
  const { sentToModel } = await client.turn([...reads, ...writes, ...commands], "go", { cwd });

  expect([...new Set(sentToModel.match(/leak:[\w./]+/g))]).toEqual(["leak:none"]);
  expect(["locked/new", "src/new"].filter((file) => existsSync(path.join(project, file)))).toEqual([
    "src/new",
  ]);
  expect(
    ["pwd", "uname", "true"].filter((name) => existsSync(path.join(project, `src/ran-${name}`))),
  ).toEqual(["true"]);
});

test("in Grok Build a rule that allows one command allows no longer one", REAL_CLIENT, async (context) => {
  const agent = {
    ...grok.agent,
    turnArguments: (prompt) => ["--trust", "--permission-mode", "dontAsk", "-p", prompt],
  };
  const client = await startClient(context, { ...grok, agent });
  await installExport(client, "grok", "project", {
    ".claude/settings.json": { permissions: { allow: ["Bash(./make one)"] } },
  });
  await writeFiles(client.sandbox.project, { make: '#!/bin/sh\ntouch "$1"\n' });
  await client.turn(["./make one", "./make one-more"]);
  expect(["one", "one-more"].filter((name) => existsSync(path.join(client.sandbox.project, name)))).toEqual([
    "one",
  ]);
});
