import { Webhook } from "standardwebhooks";
import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import { zipOf } from "@/test/archives";
import { openReceiver } from "@/test/loopback";
import { hexHash, hubFacts } from "./facts";
import { skillsPlugin } from "./record/packages";
import { RELEASES, startOnRelease } from "./stored";

const CASES = RELEASES.flatMap((release) =>
  ["database", "backup"].map((from) => [from, release.name, release]),
);

describe.each(CASES)("today's hub, on the %s of %s", (from, _, release) => {
  const { credentials, facts: recorded } = release;
  let hub;
  let receiver;
  let today;

  beforeAll(async () => {
    receiver = await openReceiver();
    hub = await startOnRelease(release, from, { SKILLCRIB_ALLOWED_HOSTS: receiver.host });
    today = hubFacts(hub.url, credentials);
  });
  afterAll(async () => {
    await hub?.close();
    await receiver.close();
  });

  async function asRecorded(name: string) {
    const found = await today[name]();
    expect(found).toMatchObject(recorded[name]);
    return found;
  }

  test("fsck finds no fault", async () => {
    const { code, stdout } = await hub.command("fsck", "--json");
    expect({ code, ...JSON.parse(stdout) }).toMatchObject({ code: 0, problems: [] });
  });

  test("each version keeps its state, its files and its digest", async () => {
    const { "platform/lint": lint, "platform/guard": guard } = await asRecorded("versions");
    expect(new Set(Object.values(lint).map(({ state }) => state)).size).toBeGreaterThanOrEqual(7);
    const { files, digest } = guard["1.0.0"];
    expect(digest).toBe(`sha256:${hexHash(files.map((line) => `${line}\n`).join(""))}`);
  });

  test("people sign in with their passwords, unless they were suspended", async () => {
    expect(await asRecorded("passwords")).toMatchObject({
      reviewer: { teams: ["platform: reviewer"] },
      suspended: "refused",
    });
  });

  test("tokens work, unless they were revoked", async () => {
    expect(await asRecorded("tokens")).toMatchObject({
      service: { teams: ["platform: publisher"] },
      revoked: "refused",
    });
  });

  test("each person sees the same packages", async () => {
    const { owner, reader } = await asRecorded("visiblePackages");
    expect(owner).toContain("data/private@0.1.0");
    expect(reader).not.toContain("data/private@0.1.0");
  });

  test("a pull key opens its one collection, unless it was revoked", async () => {
    expect(await asRecorded("pullKeys")).toMatchObject({
      service: { "platform/stable": 200, "platform/all": 404 },
      revoked: { "platform/stable": 401 },
    });
  });

  test("collections keep their versions, their names and what they withhold", async () => {
    expect((await asRecorded("collections"))["platform/stable"]).toMatchObject({
      entries: {
        "platform/lint": { version: "1.0.0" },
        "data/kit": { skills: expect.arrayContaining(["review as kit-review"]) },
        "platform/guard": {
          withheld: { skills: null, hermes: expect.stringMatching(/^losses_not_accepted/) },
        },
      },
      withdrawn: ["plugin retired", "skill retired"],
    });
  });

  test("the indexes serve the same names and files, and a stub for the withdrawn name", async () => {
    const { skills, wellKnown } = (await asRecorded("skillIndexes"))["platform/stable"];
    expect(skills).toContain("kit-review");
    expect(wellKnown.filter((name) => !skills.includes(name))).toEqual(["retired"]);
  });

  test("a guard's plugin is served, byte for byte, only where it loses nothing or the loss was accepted", async () => {
    const zips = (await asRecorded("pluginZips"))["platform/stable"]["platform/guard@1.0.0"];
    expect(zips).toMatchObject({ claude: expect.any(String), skills: expect.any(String), hermes: null });
  });

  test("the client is offered the same bundles, and refused the same", async () => {
    const anew = expect.stringMatching(/^sha256:/);
    const { project, home } = recorded.installs;
    // OpenCode 2 could now run the guard, but that waits for a reviewer.
    expect(project.guard).toMatchObject({ opencode: anew, opencode_v2: "losses_not_accepted" });
    // Claude Code gets the rest of the guard's files, and these rules are written so that they hold in subfolders.
    expect(await today.installs()).toMatchObject({
      project: {
        guard: { ...project.guard, claude: anew },
        "house-rules": { ...project["house-rules"], opencode_v2: anew, grok: anew },
      },
      home: { ...home, guard: { ...home.guard, claude: anew } },
    });
  });

  test("inboxes keep their notices", async () => {
    const { publisher } = await asRecorded("notices");
    expect(publisher.notices).toContainEqual(expect.objectContaining({ kind: "rejected", version: "1.4.0" }));
  });

  test("the audit log's events read as they did, are found by its filters, and cannot be changed", async () => {
    const events = Object.values(await asRecorded("audit"));
    const revoked = events.filter(({ action }) => action === "version.revoked");
    const query = "team=platform&subject=platform/lint&action=version.revoked&actor=reviewer";
    expect(revoked).toHaveLength(1);
    expect((await hub.as("admin")(`GET /audit?${query}`)).items).toEqual(revoked);
    await expect(hub.sql`update audit_events set action = 'none'`).rejects.toThrow(/append-only/);
    await expect(hub.sql`delete from audit_events`).rejects.toThrow(/append-only/);
  });

  // The tests from here on change the hub.

  test("the pending version can be approved, and the webhook tells of it under its old secret", async () => {
    const { id, secret } = credentials.webhook;
    const { digest } = recorded.versions["platform/lint"]["2.0.0"];
    await hub.as("admin")(`PATCH /teams/platform/webhooks/${id}`, { url: receiver.url });
    await hub.as("reviewer")("POST /packages/platform/lint/versions/2.0.0/approve", { digest });

    expect(await today.pluginZips()).toHaveProperty(["platform/all", "platform/lint@2.0.0"]);
    const [newest] = (await hub.as("admin")("GET /audit?action=version.approved")).items;
    expect(newest).toMatchObject({ subject: "platform/lint@2.0.0", digest });
    await vi.waitFor(() => expect(receiver.requests).toHaveLength(1), { timeout: 30_000 });
    const [{ body, headers }] = receiver.requests;
    expect(new Webhook(secret).verify(body, headers)).toMatchObject({
      type: "version.approved",
      data: { digest },
    });
  });

  test("a name that was served, even a withdrawn one, is not given to another package", async () => {
    const upload = zipOf(skillsPlugin("later", "1.0.0", ["retired", "review"]));
    const [{ digest }] = (await hub.as("publisher")("POST /teams/platform/uploads", upload)).packages;
    await hub.as("reviewer")("POST /packages/platform/later/versions/1.0.0/approve", { digest });
    await hub.as("reviewer")("PUT /collections/platform/stable/entries/platform/later", {});

    const { skills } = (await today.collections())["platform/stable"].entries["platform/later"];
    expect(skills).toEqual(["retired as later-retired", "review as later-review"]);
  });
});
