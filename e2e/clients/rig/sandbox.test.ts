import { readdir } from "node:fs/promises";
import { expect, onTestFinished, test, vi } from "vitest";
import { startScriptedModel } from "@/cli/verify/scripted-model";
import { announceSkip } from "@/test/tools";
import { canIsolate } from "./network";
import { createSandbox } from "./sandbox";

async function aSandbox(ports = []) {
  const sandbox = await createSandbox({ programs: {}, ports });
  onTestFinished(sandbox.dispose);
  return sandbox;
}

test("a program inherits no variable, home or command from the machine", async () => {
  vi.stubEnv("SKILLCRIB_OUTSIDE", "leaked");
  onTestFinished(() => vi.unstubAllEnvs());
  const sandbox = await aSandbox();

  const { stdout } = await sandbox.run(["env"]);
  expect(stdout).not.toContain("leaked");
  expect(stdout).toContain(`HOME=${sandbox.home}\n`);
  expect(await readdir(sandbox.home)).toEqual([]);
  expect((await sandbox.attempt(["sh", "-c", "npm --version"])).status).toBe(127);
});

test("a failing command throws with its output", async () => {
  const sandbox = await aSandbox();
  await expect(sandbox.run(["sh", "-c", "cat >&2; exit 3"], { input: "broken" })).rejects.toThrow(
    /with 3:\s+broken/,
  );
});

if (!canIsolate()) announceSkip("the test of network isolation", "No namespace can be made here.");

test.skipIf(!canIsolate())("of two servers outside, only the bridged one can be reached", async () => {
  const [bridged, other] = await Promise.all([startScriptedModel(), startScriptedModel()]);
  onTestFinished(bridged.stop);
  onTestFinished(other.stop);
  const sandbox = await aSandbox([bridged.port]);
  const script = "fetch(process.argv[1]).then((r) => r.status, (e) => e.cause.code).then(console.log)";

  expect((await sandbox.run(["node", "-e", script, bridged.url])).stdout).toBe("404\n");
  expect((await sandbox.run(["node", "-e", script, other.url])).stdout).toBe("ECONNREFUSED\n");
});
