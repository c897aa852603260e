import { readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { folderOf } from "@/test/folders";
import { folderListing } from "./listing";
import { RELEASES, startOnRelease, TODAY, unpack } from "./stored";

const PACKAGES = "platform/guard platform/lint platform/house-rules";

/** The code that runs the sync at a harness's start. It comes from the client, and changes with it. */
const OWN_HOOK = /skillcrib-sync.*\.m?js$/;

const withoutOwnHook = (folder: string) =>
  Object.entries(folderListing(folder)).filter(([path]) => !OWN_HOOK.test(path));

function edit(path: string, change: (text: string) => string) {
  writeFileSync(path, change(readFileSync(path, "utf8")));
}

/** The client believes a ledger only in the very folder where it was written. This one is to pass for that. */
function sealAgain(root: string) {
  const state = join(root, ".skillcrib/state");
  const { ino, birthtimeMs } = statSync(state);
  edit(join(state, "ledger.json"), (text) =>
    JSON.stringify({ ...JSON.parse(text), seal: `${ino} ${birthtimeMs}` }),
  );
}

describe.each(RELEASES.map((release) => [release.name, release]))(
  "today's client, after that of %s",
  (_, release) => {
    const { listings } = release;
    let hub;
    beforeAll(async () => {
      hub = await startOnRelease(release, "database");
    });
    afterAll(() => hub?.close());

    /** The folders that the release's client left, as if their hub had always been at today's address. */
    async function aDeveloper() {
      const folder = folderOf();
      await unpack(release, "client.tar.gz", folder);
      const [project, home] = [join(folder, "project"), join(folder, "home")];
      const moveHub = (text: string) => text.replaceAll(release.url, hub.url);
      edit(join(home, ".config/skillcrib/logins.json"), moveHub);
      for (const root of [project, home]) {
        edit(join(root, ".agents/skillcrib.json"), moveHub);
        sealAgain(root);
      }
      const env = { HOME: home, SKILLCRIB_CACHE_DIR: join(folder, "cache") };
      const run = (line: string) => TODAY.client.output(line.split(" "), { cwd: project, env });
      return { project, home, run, json: async (line: string) => JSON.parse(await run(`${line} --json`)) };
    }

    test("the stored login works", async () => {
      const { json } = await aDeveloper();
      expect(await json("whoami")).toMatchObject({ email: "reader@example.com" });
    });

    test("a sync renews only the client's own hook, and asks about nothing that was agreed to", async () => {
      const { project, home, run, json } = await aDeveloper();
      const before = [withoutOwnHook(project), folderListing(home)];
      const { changes, notices } = await json("sync");
      expect(changes.filter(({ action, path }) => action !== "update" || !OWN_HOOK.test(path))).toEqual([]);
      expect(notices).toEqual([]);
      for (const line of ["sync --check", "sync", "install --frozen", "sync --user"])
        expect(await json(line), line).toMatchObject({ status: "current", changes: [], obstacles: [] });
      expect(await run("sync --unattended")).toBe("");
      expect([withoutOwnHook(project), folderListing(home)]).toEqual(before);
    });

    test("`install --frozen` writes the same bytes again from the lockfile, without state or cache", async () => {
      const { project, json } = await aDeveloper();
      const before = withoutOwnHook(project);
      for (const path of [
        ".skillcrib",
        ".claude/packages",
        ".claude/skills/lint",
        ".codex/packages",
        ".opencode",
      ])
        rmSync(join(project, path), { recursive: true });
      expect(await json("install --frozen --yes")).toMatchObject({ status: "applied" });
      expect(withoutOwnHook(project)).toEqual(before);
    });

    test("`remove` takes the packages out, and `reset` leaves the user's files as they were at first", async () => {
      const { project, run } = await aDeveloper();
      await run("autosync off --yes");
      await run("remove --collection platform/all --yes");
      await run(`remove ${PACKAGES} --yes`);
      expect(folderListing(project)).toEqual(listings.beforePackages);

      await run("reset --hard --yes");
      const { "AGENTS.md": _deletedByHardReset, ...userFiles } = listings.userFiles;
      expect(folderListing(project)).toEqual(userFiles);
    });

    test("`remove --user` restores the home folder", async () => {
      const { home, run } = await aDeveloper();
      await run("remove platform/house-rules platform/lint --user --yes");
      const withLogin = {
        ...listings.homeBeforePackages,
        ".config/skillcrib/logins.json": expect.any(String),
      };
      expect(folderListing(home)).toEqual(withLogin);
    });

    test("a harness.json is read as it was, and still holds its guard", async () => {
      const { json } = await aDeveloper();
      const [{ digest, components, runs, findings, compatibility }] = (await json("check ../exported"))
        .packages;
      expect({ digest, components }).toMatchObject({
        digest: release.exported.digest,
        components: release.exported.components,
      });
      expect(runs).toMatchObject(release.exported.runs.map(({ kind, command }) => ({ kind, command })));
      expect(findings).toEqual([]);
      const { notes } = compatibility.find(({ target }) => target === "skills");
      expect(notes).toContainEqual(
        expect.objectContaining({ at: expect.stringContaining("hook"), weakens: true }),
      );
    });
  },
);
