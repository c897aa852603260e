import { readdir, symlink } from "node:fs/promises";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { ensureBuilt } from "@/test/hub-process";
import { aFolder, aHub, createTeam } from "../process/operator";
import {
  aDatabase,
  aPlugin,
  eventually,
  expectPublished,
  expectRefusal,
  expectWhole,
  failingParts,
  fsckOf,
  isAbsent,
  publish,
  servedSkills,
  untilReady,
} from "./observe";
import { onOwnPostgres } from "./own-postgres";
import { aSmallDisk, canMakeDisks } from "./small-disk";

beforeAll(ensureBuilt);

describe.skipIf(!canMakeDisks())("a full disk", { timeout: 300_000 }, () => {
  test("under uploads and files refuses a publish, serves on, and takes it once there is room", async () => {
    const disk = await aSmallDisk(8);
    const env = { DATABASE_URL: (await aDatabase()).url };
    const hub = await aHub({ env, dataDir: disk.path });
    await createTeam(hub);
    const before = aPlugin("before");
    await expectPublished(hub, before);
    expect(await servedSkills(hub)).toEqual(["before"]);

    // Its zip is tiny, so with a little room the upload arrives and its files do not fit.
    const large = aPlugin("large", { more: { "zeros.bin": new Uint8Array(2 ** 20) } });
    for (const leaving of [0, 2 ** 18]) {
      await disk.fill({ leaving });
      expectRefusal(await publish(hub, large), "storage_unavailable", /disk is full/);
      expect(await isAbsent(hub, large)).toBe(true);
      await expectWhole(hub, before);
      expect(await servedSkills(hub)).toEqual(["before"]);
    }
    expect(await readdir(join(disk.path, "upload-spool"))).toEqual([]);

    await disk.makeRoom();
    await expectPublished(hub, large);
    await expectWhole(hub, large);
    expect((await fsckOf(hub, env)).problems).toEqual([]);
  });

  test("under the hub's own Postgres refuses a publish, even stops Postgres, and mends with room", async () => {
    const disk = await aSmallDisk(160);
    const dataDir = await aFolder();
    await symlink(disk.path, join(dataDir, "postgres"));
    const hub = await aHub({ dataDir });
    await createTeam(hub);
    const before = aPlugin("before");
    await expectPublished(hub, before, { approve: false });

    await disk.fill();
    const wide = aPlugin("wide", { notes: 300 });
    expectRefusal(await publish(hub, wide), "database_full", /disk is full/);
    expect(await isAbsent(hub, wide)).toBe(true);
    await expectWhole(hub, before);

    // Postgres gives up when it has no room for the next file of its log, and then cannot start either.
    await onOwnPostgres(dataDir, async (sql) => {
      for (;;) await sql`select pg_logical_emit_message(true, 'filler', 'x'), pg_switch_wal()`;
    }).catch((error) => expect(error.message).toMatch(/No space left|CONNECTION_CLOSED/));
    await eventually(() => expect(hub.output()).toMatch(/Postgres did not start.*No space left/));
    expectRefusal(await publish(hub, wide), "database_unavailable");
    expect(await failingParts(hub)).toContain("database");

    await disk.makeRoom();
    await untilReady(hub);
    await expectPublished(hub, wide, { approve: false });
    for (const plugin of [before, wide]) await expectWhole(hub, plugin);
    expect((await fsckOf(hub)).problems).toEqual([]);
  });
});
