import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { createCollection } from "@/lib/services/distribution/collections/create";
import { describeCollection } from "@/lib/services/distribution/collections/describe";
import { setEntry } from "@/lib/services/distribution/collections/edit";
import { changePackage } from "@/lib/services/packages/change";
import { CORPUS, hasCorpus } from "@/test/corpus";
import { serveDelivery } from "@/test/delivery";
import { addTeam, openHub } from "@/test/hub";
import { connectPage, follow, portOf } from "./connect-page";
import { claude, codex, opencode, startClient } from "./rig";

const EVERYTHING = { team: "platform", name: "everything" };
const SUFFIX = "@platform-everything";
/** A snippet starts the program once for each plugin. */
const LONG = { timeout: 25 * 60_000 };

describe.skipIf(!hasCorpus)("one collection of nine real repositories", () => {
  let world;
  let platform;
  let described;

  beforeAll(async () => {
    world = await openHub();
    platform = await addTeam(world, EVERYTHING.team);
    await platform.reviewer.does(createCollection, EVERYTHING);
    const archives = (await readdir(CORPUS)).filter((name) => name.endsWith(".tar.gz")).sort();
    expect(archives).toHaveLength(9);
    for (const archive of archives) {
      const slug = archive.replace(".tar.gz", "").replace(/^.*_/, "").toLowerCase();
      const { publisher, reviewer, owner } = await addTeam(world, slug);
      const { packages } = await publisher.upload(slug, await readFile(join(CORPUS, archive)), {
        fileName: archive,
      });
      for (const pkg of packages) {
        await reviewer.approve(pkg, { acceptLosses: true });
        await owner.does(changePackage, pkg, { visibility: "hub" });
        await platform.reviewer.does(setEntry, EVERYTHING, pkg);
      }
    }
    described = await platform.reader.does(describeCollection, EVERYTHING);
  }, LONG.timeout);
  afterAll(() => world?.close());

  const offeredTo = (target) => described.targets.find(({ id }) => id === target);
  const idsFor = (target) =>
    offeredTo(target)
      .plugins.map((name) => name + SUFFIX)
      .sort();

  async function subscriber(context, driver, target) {
    const { origin } = await serveDelivery(world.hub);
    const client = await startClient(context, driver, { ports: [portOf(origin)] });
    const page = await connectPage(platform.reader, EVERYTHING, origin, target);
    await follow(client, page, { timeoutMs: LONG.timeout });
    async function listing(command) {
      await client.paste(`${command} > listing.json`);
      return JSON.parse(await readFile(join(client.sandbox.project, "listing.json"), "utf8"));
    }
    return { client, listing };
  }

  test("the hub offers each harness all that it can use", () => {
    expect(described.entries).toHaveLength(178);
    const counts = (target) => [offeredTo(target).plugins.length, offeredTo(target).skillCount];
    expect(["claude", "codex", "skills"].map(counts)).toEqual([
      [177, 592],
      [146, 649],
      [83, 330],
    ]);
    const reasons = described.entries.flatMap(({ withheld }) => withheld.map(({ code }) => code));
    expect(new Set(reasons)).toEqual(new Set(["unsupported"]));
  });

  test("OpenCode lists every skill", LONG, async (context) => {
    const { client } = await subscriber(context, opencode, "opencode");
    const served = described.entries.flatMap(({ skills }) => skills.map(({ name }) => name));
    const fromHub = JSON.parse(await client.descriptions()).filter(
      ({ location }) => location !== "<built-in>",
    );
    expect(fromHub.map(({ name }) => name).sort()).toEqual(served.sort());
  });

  test("Claude Code installs every plugin", LONG, async (context) => {
    const { listing } = await subscriber(context, claude, "claude");
    const plugins = (await listing("claude plugin list --json")).filter(({ id }) => id.endsWith(SUFFIX));
    expect(plugins.map(({ id }) => id).sort()).toEqual(idsFor("claude"));
    expect(plugins.filter(({ enabled, errors }) => !enabled || errors)).toEqual([]);
  });

  test("Codex installs every plugin", LONG, async (context) => {
    const { listing } = await subscriber(context, codex, "codex");
    const { installed } = await listing("codex plugin list --json");
    const enabled = installed.filter((plugin) => plugin.enabled).map(({ pluginId }) => pluginId);
    expect(enabled.sort()).toEqual(idsFor("codex"));
  });
});
