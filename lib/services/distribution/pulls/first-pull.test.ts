import { expect, test } from "vitest";
import { UsageLog } from "@/lib/delivery/usage";
import { ALL, aGitFolder, aServedTeam } from "@/test/delivery";
import { aTeam, skillNamed } from "@/test/hub";
import { createCollection } from "../collections/create";
import { packBundles } from "../installs/pack";
import { resolveInstall } from "../installs/resolve";
import { revokeKey } from "../keys/revoke";
import { rotateKey } from "../keys/rotate";
import { firstPull } from "./first-pull";

const SAVED = { timeout: 20_000 };

test("a key has pulled once a clone is done or an index is read, and not after git ls-remote", async () => {
  const { client, reader, owner, release, subscribe } = await aServedTeam();
  await release(skillNamed("lint"));
  const stateOf = async ({ key }, person = reader) =>
    (await person.does(firstPull, ALL, { key: key.id })).state;
  expect(await stateOf(client)).toBe("waiting");

  await (await aGitFolder()).git("ls-remote", `${client.base}/git/claude.git`);
  await expect.poll(() => stateOf(client), SAVED).toBe("reached");
  await client.clone("claude");
  await expect.poll(() => stateOf(client), SAVED).toBe("pulled");
  expect(await stateOf(client, owner), "someone else's key").toBe("ended");

  const second = await subscribe(reader, ALL);
  expect(await stateOf(second)).toBe("waiting");
  await second.skillNames();
  await expect.poll(() => stateOf(second), SAVED).toBe("pulled");

  await reader.does(revokeKey, { ...ALL, id: client.key.id });
  await reader.does(rotateKey, { ...ALL, id: second.key.id }, { overlapHours: 0 });
  expect([await stateOf(client), await stateOf(second)]).toEqual(["ended", "ended"]);
});

test("the client's download counts for its user, for a collection with the package, and from the given time", async () => {
  const { hub, reader, reviewer, release } = await aTeam();
  const { team, name, version } = await release(skillNamed("lint"));
  const empty = { team: "acme", name: "empty" };
  await reviewer.does(createCollection, empty);
  const stateOf = async (person, ref, since: number) =>
    (await person.does(firstPull, ref, { since: new Date(since).toISOString() })).state;
  const before = Date.now();
  expect(await stateOf(reader, ALL, before)).toBe("waiting");

  const log = new UsageLog(hub);
  const { packages } = await reader.does(resolveInstall, {
    packages: [{ team, name, version, targets: ["claude"] }],
  });
  const { digest } = packages[0].bundles.claude;
  await reader.does(packBundles, { bundles: [{ team, name, version, target: "claude", digest }] });
  await log.close();

  expect(await stateOf(reader, ALL, before)).toBe("pulled");
  expect(await stateOf(reader, ALL, Date.now() + 1000)).toBe("waiting");
  expect(await stateOf(reader, empty, before)).toBe("waiting");
  expect(await stateOf(reviewer, ALL, before)).toBe("waiting");
});
