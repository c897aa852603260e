import { randomUUID } from "node:crypto";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import pino from "pino";
import { onTestFinished } from "vitest";
import { databaseOn } from "@/db/client";
import { auditEvents } from "@/db/schema/hub";
import { DEFAULT_LIMITS } from "@/lib/core/limits";
import { prepareFirstAdmin } from "@/lib/services/identity/accounts/first-admin";
import { createTeam } from "@/lib/services/identity/teams/teams";
import { runNextJob } from "@/lib/services/operations/jobs/runner";
import { ownContext } from "@/lib/services/platform/context";
import { PageCache } from "@/lib/services/platform/page-cache";
import { tasks } from "@/lib/services/platform/tasks";
import { openDiskStore } from "@/lib/storage/blobs/disk";
import { addPerson } from "./people";
import { createTestDatabase } from "./postgres";

/** A hub in this process, on a new database and blob folder, with no people yet. The caller closes it. */
export async function openHub({ limits = {} } = {}) {
  const { sql, url: databaseUrl, drop } = await createTestDatabase();
  const dir = await mkdtemp(join(tmpdir(), "skillcrib-test-"));
  const hub = {
    db: databaseOn(sql),
    blobs: await openDiskStore(join(dir, "blobs")),
    cache: new PageCache(32 * 1024 * 1024),
    // Cloned both ways, as for a worker thread.
    runTask: async (name, input) => structuredClone(await tasks[name](structuredClone(input))),
    log: pino({ level: "silent" }),
    config: {
      url: "http://localhost:3000",
      urlIsFixed: false,
      limits: { ...DEFAULT_LIMITS, ...limits },
      spoolDir: dir,
      allowedHosts: [],
    },
    signals: new EventTarget(),
  };
  const { setupPath } = await prepareFirstAdmin(hub);
  return {
    hub,
    sql,
    databaseUrl,
    dir,
    setupSecret: setupPath.split("/").at(-1),
    anonymous: ownContext(hub),
    addPerson: (label = randomUUID(), options = {}) => addPerson(hub, label, options),
    auditActions: async () =>
      (await hub.db.select().from(auditEvents).orderBy(auditEvents.id)).map((event) => event.action),
    async runJobs() {
      while (await runNextJob(hub, new AbortController().signal));
    },
    async close() {
      await drop();
      await rm(dir, { recursive: true, force: true });
    },
  };
}

/** A hub that closes when the running test ends. */
export async function aHub(options = {}) {
  const world = await openHub(options);
  onTestFinished(world.close);
  return world;
}

/** Adds a team with one person in each role. */
export async function addTeam(world, slug) {
  const owner = await world.addPerson(`${slug}-owner`);
  await createTeam(await owner.ctx(), { slug });
  const member = (role) => world.addPerson(`${slug}-${role}`, { team: slug, role });
  const [reviewer, publisher, reader] = await Promise.all(["reviewer", "publisher", "reader"].map(member));
  return {
    slug,
    owner,
    reviewer,
    publisher,
    reader,
    /** Publishes one package and approves it. Gives its report, which also serves as a version's reference. */
    async release(entries, { acceptLosses = false, ...options } = {}) {
      const submitted = await publisher.submit(slug, entries, options);
      await reviewer.approve(submitted, { acceptLosses });
      return submitted;
    },
  };
}

/** A hub with the team `acme`, an admin and an outsider. It closes when the running test ends. */
export async function aTeam(options = {}) {
  const world = await aHub(options);
  const admin = await world.addPerson("admin", { isAdmin: true });
  return { ...world, ...(await addTeam(world, "acme")), admin, outsider: await world.addPerson("outsider") };
}

/** The entries of a lone skill, for `submit` and `release`. */
export function skillNamed(name, { body = "Do the thing.", frontmatter = "" } = {}) {
  return {
    [`${name}/SKILL.md`]: `---\nname: ${name}\ndescription: Helps with ${name}.\n${frontmatter}---\n${body}\n`,
  };
}
