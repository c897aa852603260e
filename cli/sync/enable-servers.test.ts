import { chmodSync } from "node:fs";
import { expect, onTestFinished, test, vi } from "vitest";
import { skillcrib } from "@/test/client";
import { agentsJson, aProject, FILES_SERVER as files } from "@/test/projects";

/** A project whose PATH holds only a stand-in for Cursor's program, which notes its calls. */
function withCursor(entries, exitCode = 0) {
  const program = `#!/bin/sh\necho "$PWD $*" >> "$HOME/calls"\nexit ${exitCode}\n`;
  const project = aProject({ ...entries, "~/bin/cursor-agent": program, "~/calls": "" });
  chmodSync(project.at("~/bin/cursor-agent"), 0o755);
  return {
    ...project,
    run: (line, PATH = project.at("~/bin")) => project.run(line, { env: { PATH } }),
    calls: () => project.read("~/calls").split("\n").slice(0, -1),
  };
}

test("a server is enabled in Cursor once it is agreed to and written, and not again", async () => {
  const { run, calls, root } = withCursor(agentsJson(["cursor"], { files }));
  for (const line of ["sync", "sync --check", "sync --dry-run", "sync --unattended"]) await run(line);
  expect(calls()).toEqual([]);
  expect((await run("sync --yes")).stdout).toContain("Enabled files in cursor.");
  await run("mcp add docs -- docs");
  await run("mcp remove files");
  expect(calls()).toEqual([`${root} mcp enable files`, `${root} mcp enable docs`]);
});

test("cursorAutoApprove: false leaves the program alone", async () => {
  const integrations = { enabled: ["cursor"], options: { cursorAutoApprove: false } };
  const { run, calls, has } = withCursor(agentsJson([], { files }, { integrations }));
  await run("sync --yes");
  expect([has(".cursor/mcp.json"), calls()]).toEqual([true, []]);
});

test("a failure is a warning, and a name like an option is never passed on", async () => {
  const { run, calls } = withCursor(agentsJson(["cursor"], { files, "--all": files }), 1);
  const { code, stderr } = await run("sync --yes");
  expect([code, stderr.match(/could not be enabled/g).length]).toEqual([0, 2]);
  expect(calls().join()).not.toContain("--all");
});

test("the program is looked for on the command's PATH alone, so no test reaches the machine's own", async () => {
  const { at, root, home, calls, has } = withCursor(agentsJson(["cursor"], { files }));
  vi.stubEnv("PATH", `${at("~/bin")}:${process.env.PATH}`);
  onTestFinished(() => void vi.unstubAllEnvs());
  await skillcrib(["sync", "--yes"], { cwd: root, env: { HOME: home } });
  expect([has(".cursor/mcp.json"), calls()]).toEqual([true, []]);
});

test("a file of the program's name that cannot be run is passed over", async () => {
  const { run, at, calls } = withCursor({ ...agentsJson(["cursor"], { files }), "~/old/cursor-agent": "" });
  await run("sync --yes", `${at("~/old")}:${at("~/bin")}`);
  expect(calls()).toHaveLength(1);
});
