import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { createCollection } from "@/lib/services/distribution/collections/create";
import { describeCollection } from "@/lib/services/distribution/collections/describe";
import { setEntry } from "@/lib/services/distribution/collections/edit";
import { changePackage } from "@/lib/services/review/change-package";
import { skillcrib } from "@/test/client";
import { CORPUS, hasCorpus } from "@/test/corpus";
import { serveDelivery } from "@/test/delivery";
import { addTeam } from "@/test/hub";
import { installed } from "@/test/install-roots";
import { openWorld } from "../access/world";
import { connectPage, follow, portOf } from "./connect-page";
import { claude, codex, opencode, startClient, writeFiles } from "./rig";

const EVERYTHING = { team: "platform", name: "everything" };
const SUFFIX = "@platform-everything";
/** A snippet starts the program once for each plugin. */
const LONG = { timeout: 25 * 60_000 };

/** What its model is shown is cut to a budget. Its server lists all. */
async function skillsOfCodex(client) {
  const requests = [
    { id: 1, method: "initialize", params: { clientInfo: { name: "test", version: "1" } } },
    { method: "initialized" },
    { id: 2, method: "skills/list", params: {} },
  ];
  const asked = requests.map((each) => `echo '${JSON.stringify(each)}'`).join("; ");
  await client.paste(
    `(${asked}; until grep -qs '"id":2.*}$' ../skills; do sleep 0.2; done) | codex app-server > ../skills`,
  );
  const answer = await readFile(join(client.sandbox.root, "skills"), "utf8");
  return [...answer.matchAll(/([\w.-]+)\/SKILL\.md"/g)].map(([, name]) => name);
}

describe.skipIf(!hasCorpus)("one collection of nine real repositories", () => {
  let world;
  let platform;
  let described;

  beforeAll(async () => {
    world = await openWorld();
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

  test.for([claude, codex, opencode])(
    "the client installs it all, $command lists every skill, and remove restores every byte",
    LONG,
    async (driver, context) => {
      const client = await startClient(context, driver);
      const { project, home } = client.sandbox;
      await writeFiles(project, {
        "AGENTS.md": "Ours.\n",
        ".claude/agents/code-reviewer.md": "---\nname: code-reviewer\ndescription: Ours.\n---\nOurs.\n",
      });
      const before = installed(project);
      const env = { HOME: home, SKILLCRIB_URL: world.url, SKILLCRIB_TOKEN: await platform.reader.token() };
      const run = async (line) => {
        const { code, stderr } = await skillcrib(
          `${line} --collection platform/everything --yes`.split(" "),
          { cwd: project, env },
        );
        expect(code, stderr.slice(-3000)).toBe(0);
      };
      await run("add --target claude,codex,opencode");
      // Before a harness starts, since OpenCode writes files of its own.
      await run("remove");
      expect(installed(project)).toEqual(before);
      await run("add --target claude,codex,opencode");
      const folder = driver === claude ? ".claude/skills" : ".agents/skills";
      const texts = Object.entries(installed(project)).filter(([path]) =>
        new RegExp(`^${folder}/[^/]+/SKILL.md$`).test(path),
      );
      // Claude Code's list holds what a person can call.
      const expected = texts
        .filter(([, text]) => !/^user-invocable: false/m.test(text))
        .map(([path]) => path.split("/")[2]);
      expect(expected.length).toBeGreaterThan(300);
      const listed = new Set(await (driver === codex ? skillsOfCodex(client) : client.skills()));
      expect(expected.filter((name) => !listed.has(name))).toEqual([]);
    },
  );

  test("Codex installs every plugin", LONG, async (context) => {
    const { listing } = await subscriber(context, codex, "codex");
    const plugins = await listing("codex plugin list --json");
    const enabled = plugins.installed.filter((plugin) => plugin.enabled).map(({ pluginId }) => pluginId);
    expect(enabled.sort()).toEqual(idsFor("codex"));
  });
});
