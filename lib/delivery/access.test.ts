import { expect, onTestFinished, test, vi } from "vitest";
import { changeCollection } from "@/lib/services/distribution/collections/change";
import { copyCollection } from "@/lib/services/distribution/collections/create";
import { revokeKey } from "@/lib/services/distribution/keys/revoke";
import { removeMember } from "@/lib/services/identity/teams/members";
import { changeHubSettings } from "@/lib/services/platform/settings";
import { changePackage } from "@/lib/services/review/change-package";
import { ALL, aServedTeam, clientOf } from "@/test/delivery";
import { skillNamed } from "@/test/hub";
import { DELIVERY_ROUTES } from "./routes";

const INDEX = "skills/index.json";
const bearer = (secret) => ({ authorization: `Bearer ${secret}` });
const basic = (pair) => ({ authorization: `Basic ${btoa(pair)}` });

async function answerOf(client, method, path) {
  const response = await client.get(path.replace(/\{\w+\}/g, "x"), { method });
  const challenge = response.headers.get("www-authenticate");
  return { status: response.status, challenge, body: await response.text() };
}

test("on every route, a private collection looks the same as one that does not exist", async () => {
  const { origin, outsider } = await aServedTeam();
  const callers = [
    [{}, { status: 401, challenge: expect.stringMatching(/^Basic /) }],
    [bearer("wrong"), { status: 401 }],
    [bearer(await outsider.token()), { status: 404 }],
  ];
  for (const [headers, expected] of callers) {
    for (const { method, path } of DELIVERY_ROUTES) {
      const real = await answerOf(clientOf(`${origin}/c/acme/all`, headers), method, path);
      expect(real).toMatchObject(expected);
      expect(await answerOf(clientOf(`${origin}/c/acme/none`, headers), method, path)).toEqual(real);
    }
  }
});

test("a key works in the path, as Bearer and as Basic, for its own collection alone", async () => {
  const { origin, client, reviewer, reader } = await aServedTeam();
  const { key } = client.key;
  await reviewer.does(copyCollection, ALL, { name: "other", visibility: "hub" });

  for (const headers of [bearer(key), basic(`any:${key}`), basic(`${key}:`)]) {
    expect(await clientOf(`${origin}/c/acme/all`, headers).status(INDEX)).toBe(200);
    expect(await clientOf(`${origin}/c/acme/other`, headers).status(INDEX)).toBe(404);
  }
  expect(await clientOf(`${origin}/k/${key}/`).status(INDEX)).toBe(200);
  expect(await clientOf(`${origin}/k/${await reader.token()}`).status(INDEX)).toBe(404);
  expect((await fetch(`${origin}/collections/acme`)).status).toBe(418);
});

test("a key stops at once when it is revoked, or its owner leaves the team", async () => {
  const { client, subscribe, reader, publisher, owner } = await aServedTeam();
  const leaver = await subscribe(publisher, ALL);
  expect([await client.status(INDEX), await leaver.status(INDEX)]).toEqual([200, 200]);

  await reader.does(revokeKey, { ...ALL, id: client.key.id });
  expect([await client.status(INDEX), await leaver.status(INDEX)]).toEqual([404, 200]);
  await owner.does(removeMember, "acme", publisher.id);
  expect(await leaver.status(INDEX)).toBe(404);
});

test("a key that expires while it is cached stops", async () => {
  const { subscribe, reader } = await aServedTeam();
  const client = await subscribe(reader, ALL, { expiresInDays: 1 });
  expect(await client.status(INDEX)).toBe(200);

  vi.useFakeTimers({ toFake: ["Date"], now: client.key.expiresAt.getTime() + 1 });
  onTestFinished(() => vi.useRealTimers());
  expect(await client.status(INDEX)).toBe(404);
});

test("a collection's visibility decides who may pull it", async () => {
  const { origin, release, reviewer, admin, outsider } = await aServedTeam();
  await admin.does(changeHubSettings, { allowPublic: true });
  await reviewer.does(changePackage, await release(skillNamed("lint")), { visibility: "public" });
  const open = await reviewer.does(copyCollection, ALL, { name: "open", visibility: "hub" });
  const callers = [{}, bearer(await outsider.token())].map((headers) =>
    clientOf(`${origin}/c/acme/open`, headers),
  );
  const statuses = () => Promise.all(callers.map((caller) => caller.status("skills/lint/SKILL.md")));

  expect(await statuses()).toEqual([401, 200]);
  await reviewer.does(changeCollection, open, { visibility: "public" });
  expect(await statuses()).toEqual([200, 200]);
  await admin.does(changeHubSettings, { allowPublic: false });
  expect(await statuses()).toEqual([401, 200]);
  await reviewer.does(changeCollection, open, { visibility: "team" });
  expect(await statuses()).toEqual([401, 404]);
});

test("answers carry ETags, honour HEAD and gzip, and stay out of shared caches", async () => {
  const { client, release } = await aServedTeam();
  await release(skillNamed("lint", { body: "Long. ".repeat(500) }));
  const path = "skills/lint/SKILL.md";
  const plain = { "accept-encoding": "gzip;q=0, identity" };

  const full = await client.get(path, { headers: plain });
  const text = await full.text();
  const etag = full.headers.get("etag");
  expect(full.headers.get("cache-control")).toBe("private, no-cache");
  expect(full.headers.get("content-encoding")).toBeNull();

  const packed = await client.get(path);
  expect([packed.headers.get("content-encoding"), await packed.text()]).toEqual(["gzip", text]);
  const head = await client.get(path, { method: "HEAD", headers: plain });
  expect([head.headers.get("content-length"), await head.text()]).toEqual([String(text.length), ""]);
  expect((await client.get(path, { headers: { "if-none-match": etag } })).status).toBe(304);
  expect((await client.get(path, { method: "PUT" })).headers.get("allow")).toBe("GET, HEAD");

  await release(skillNamed("lint"));
  expect((await client.get(path, { headers: { "if-none-match": etag } })).status).toBe(200);
});
