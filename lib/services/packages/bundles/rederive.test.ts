import { expect, test } from "vitest";
import { entryOf, makeFile, treeDigest } from "@/lib/core/files/tree";
import { downloadBundle } from "@/lib/services/distribution/download";
import { listHeldBundles, releaseHeldBundles } from "@/lib/services/distribution/held";
import { aTeam, skillNamed } from "@/test/hub";
import { getVersion } from "../read";
import { rederiveOutdated } from "./rederive";

const loss = { id: "new-loss", at: "skill:lint", outcome: "dropped", weakens: true, why: "A limit is lost." };

function withFile(path) {
  const file = makeFile(path, "new\n");
  return (rendering) => {
    const entries = [...rendering.entries, entryOf(file)];
    return { ...rendering, entries, digest: treeDigest(entries), newFiles: [...rendering.newFiles, file] };
  };
}

/** A delivered bundle, and a hub whose newer code renders it as `change` says. */
async function upgraded(change) {
  const world = await aTeam();
  const { hub, sql, reader } = world;
  const pkg = await world.release(skillNamed("lint"));
  const served = async () => (await reader.does(downloadBundle, pkg, "claude")).digest;
  const before = await served();

  await sql`update bundles set revision = 0`;
  const runTask = async (name, input) => {
    const result = await hub.runTask(name, input);
    return name === "renderBundles" ? { ...result, rendered: [await change(result.rendered[0])] } : result;
  };
  const rederive = () => rederiveOutdated({ ...hub, runTask }, new AbortController().signal);
  await rederive();
  return { ...world, pkg, before, served, rederive };
}

test("an outdated analysis is derived again", async () => {
  const { sql, reader, pkg, rederive } = await upgraded((same) => same);
  await sql`update analyses set revision = 0, analysis = '{"components":[],"runs":[],"compatibility":[]}'`;
  await rederive();
  expect((await reader.does(getVersion, pkg)).compatibility).toMatchObject(pkg.compatibility);
});

test("a rendering that did not change leaves no trace", async () => {
  const { served, before, auditActions } = await upgraded((same) => same);
  expect(await served()).toBe(before);
  expect((await auditActions()).at(-1)).toBe("version.approved");
});

test("a rendering that changes only text replaces the old one", async () => {
  const { served, before, auditActions } = await upgraded(withFile("NOTES.md"));
  expect(await served()).not.toBe(before);
  expect((await auditActions()).at(-1)).toBe("bundle.replaced");
});

test("a rendering that fails leaves the old one in service", async () => {
  const { served, before } = await upgraded(() => Promise.reject(new Error("exporter bug")));
  expect(await served()).toBe(before);
});

test.each([
  ["changes generated code", withFile("adapter.mjs")],
  [
    "runs something new",
    (r) => ({ ...withFile("hooks.json")(r), runs: [{ kind: "hook", path: "hooks.json", command: "x" }] }),
  ],
  ["loses a restriction", (r) => ({ ...withFile("NOTES.md")(r), losses: [loss] })],
])("a rendering that %s waits for a reviewer", async (_, change) => {
  const { served, before, reviewer, publisher, rederive } = await upgraded(change);
  await rederive();
  expect(await served()).toBe(before);

  const { items } = await reviewer.does(listHeldBundles);
  expect(items).toMatchObject([{ name: "lint", target: "claude", changedFiles: [expect.any(String)] }]);
  const ids = items.map((item) => item.id);
  await expect(publisher.does(releaseHeldBundles, { ids })).rejects.toMatchObject({ code: "forbidden" });
  await reviewer.does(releaseHeldBundles, { ids });
  expect(await served()).toBe(items[0].digest);
  expect((await reviewer.does(listHeldBundles)).items).toEqual([]);
});
