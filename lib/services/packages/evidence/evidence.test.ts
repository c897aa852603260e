import { expect, test } from "vitest";
import { listFiles } from "@/lib/services/distribution/browse-files";
import { downloadBundle } from "@/lib/services/distribution/download";
import { aTeam, skillNamed } from "@/test/hub";
import { getVersion } from "../read";
import { listEvidence } from "./list";
import { recordEvidence } from "./record";

async function aVerifiableVersion() {
  const world = await aTeam();
  const version = await world.release(skillNamed("lint"));
  const { digest: bundleDigest } = await world.reader.does(downloadBundle, version, "claude");
  const report = (facts, person = world.publisher) =>
    person.does(recordEvidence, version, {
      target: "claude",
      release: "2.1.0",
      bundleDigest,
      loaded: true,
      ...facts,
    });
  return { ...world, version, report };
}

test("knownCompatible lists the releases that last loaded the bundle now delivered", async () => {
  const { version, report, reader, publisher, sql } = await aVerifiableVersion();
  const known = async () => (await reader.does(getVersion, version)).knownCompatible;
  expect(await known()).toEqual([]);

  await report({});
  await report({ release: "2.2.0" });
  const { items } = await report({ release: "2.2.0", loaded: false, detail: "Refused the manifest." });
  expect(items).toMatchObject([{ loaded: true }, { loaded: false, detail: "Refused the manifest." }]);
  expect(await known()).toMatchObject([
    { target: "claude", release: "2.1.0", reportedBy: { id: publisher.id } },
  ]);

  await sql`update bundles set status = 'superseded'`;
  expect(await known()).toEqual([]);
});

test("evidence must name a real bundle of a version that is not recalled, and come from a publisher", async () => {
  const { version, report, reader, reviewer } = await aVerifiableVersion();
  const refused = (promise, code) => expect(promise).rejects.toMatchObject({ code });

  await refused(report({}, reader), "forbidden");
  await refused(report({ target: "nonsense" }), "unknown_target");
  await refused(report({ target: "agent-plugins" }), "unknown_bundle");
  await refused(report({ bundleDigest: version.digest }), "unknown_bundle");
  await reviewer.revoke(version);
  await refused(report({}), "not_approved");
});

test("a report with a failed check never makes a release known as compatible", async () => {
  const { report } = await aVerifiableVersion();
  const checks = [{ kind: "hook", name: "before-tool", result: "failed", summary: "crashed" }];
  expect(await report({ loaded: true, checks })).toMatchObject({
    knownCompatible: [],
    items: [{ loaded: false, checks }],
  });
});

test("a report on a pending version holds for as long as its bundle comes out the same", async () => {
  const { publisher, reviewer, sql } = await aTeam();
  const version = await publisher.submit("acme", skillNamed("lint"));
  const { digest: bundleDigest } = await reviewer.does(listFiles, version, "claude");
  await reviewer.does(recordEvidence, version, {
    target: "claude",
    release: "2.1.0",
    bundleDigest,
    loaded: true,
  });
  const isCurrent = async () => (await reviewer.does(listEvidence, version)).items[0].current;
  expect(await isCurrent()).toBe(true);

  await sql`update evidence set unstored = '{"form": "plugin", "revision": 0}'`;
  expect(await isCurrent()).toBe(false);
  await reviewer.approve(version);
  await reviewer.does(downloadBundle, version, "claude");
  expect(await isCurrent()).toBe(true);
});

test("an author's report does not hide a reviewer's failed one", async () => {
  const { report, reviewer } = await aVerifiableVersion();
  await report({ loaded: false }, reviewer);
  const { items, knownCompatible } = await report({});
  expect([items.map(({ loaded }) => loaded).sort(), knownCompatible]).toEqual([[false, true], []]);
  expect((await report({}, reviewer)).knownCompatible).toMatchObject([{ reportedBy: { id: reviewer.id } }]);
});
