import { expect, test } from "vitest";
import { createCollection } from "@/lib/services/distribution/collections/create";
import { setEntry } from "@/lib/services/distribution/collections/edit";
import { recallVersions } from "@/lib/services/distribution/recall/recall";
import { aServedTeam, clientOf, pluginNamed } from "@/test/delivery";
import { GUARD } from "@/test/packages";
import { connectPage, follow, portOf } from "./connect-page";
import { type Client, type Driver, REAL_CLIENT, startClient } from "./rig";

/** A program, and the commands that its Connect page names. NAME stands for a plugin. */
export type Subscriber = {
  target: string;
  driver: Driver;
  /** What brings updates and recalls. None, where they come by themselves. */
  refresh: string[];
  /** What brings a later package: a command, or the snippet once more. None, where it comes with the updates. */
  later?: { run: string } | "snippet";
  /** It gets hooks too, so a guard is tried. */
  guards?: boolean;
  prepare?(client: Client): Promise<unknown>;
};

const SET = { team: "acme", name: "set" };
const CONSENT = { input: "y\n" };
const HOOKS = {
  "hooks/hooks.json": JSON.stringify(GUARD["hooks/hooks.json"]),
  "hooks/guard.sh": { content: GUARD["hooks/guard.sh"], mode: "755" },
};

/** A plugin with one skill, whose description tells the versions apart. */
function marked(name: string, mark: string, more = {}) {
  const skill = `---\nname: ${name}\ndescription: mark-${mark}\n---\nFollow the checklist.\n`;
  return pluginNamed(name, {}, { [`skills/${name}/SKILL.md`]: skill, ...more });
}

/** A private collection of `notes` and `checks`, which also have versions that nobody may get. */
async function aCollection(checksHold: object) {
  const team = await aServedTeam();
  const { release, publisher, reviewer } = team;
  await reviewer.does(createCollection, SET);
  const first = await release(marked("notes", "first"));
  await publisher.submit("acme", marked("notes", "pending"));
  const checks = await release(marked("checks", "checks", checksHold));
  await reviewer.revoke(await release(marked("checks", "revoked")));
  await release(marked("outside", "outside"));
  for (const pkg of [first, checks]) await reviewer.does(setEntry, SET, pkg);
  return { ...team, first, checks };
}

export function testLifeCycle({ target, driver, refresh, later, guards, prepare }: Subscriber) {
  const title = `${driver.command} installs by the Connect page, and follows an update, an addition, a rollback and a recall`;
  test(title, REAL_CLIENT, async (context) => {
    const { origin, reader, reviewer, release, first, checks } = await aCollection(guards ? HOOKS : {});
    expect(await clientOf(`${origin}/c/acme/set`).status("skills/index.json")).toBe(401);
    const client = await startClient(context, driver, { ports: [portOf(origin)] });
    await prepare?.(client);
    const page = await connectPage(reader, SET, origin, target);

    const seen = async () => [...new Set((await client.descriptions()).match(/(?<=mark-)[a-z]+/g))].sort();
    const runNamed = (command: string, plugin: string) => {
      expect(page.cautions.join(" ")).toContain(`"${command}"`);
      return client.paste(command.replace("NAME", plugin), CONSENT);
    };
    const update = async (plugin: string) => {
      for (const command of refresh) await runNamed(command, plugin);
    };

    await follow(client, page, CONSENT);
    expect(await seen(), "installed").toEqual(["checks", "first"]);
    if (guards) {
      await client.turn(["touch forbidden", "touch harmless"]);
      expect((await client.paste("ls")).stdout).toBe("harmless\n");
    }

    await release(marked("notes", "second"));
    await update("notes");
    expect(await seen(), "updated").toEqual(["checks", "second"]);

    await reviewer.does(setEntry, SET, await release(marked("later", "later")));
    if (later === "snippet") {
      expect(page.cautions.join(" ")).toContain("Run the same command again");
      await follow(client, page, CONSENT);
    } else {
      await update("notes");
      if (later) await runNamed(later.run, "later");
    }
    await reviewer.does(setEntry, SET, first, { pin: first.version });
    await update("notes");
    expect(await seen(), "added to, and rolled back").toEqual(["checks", "first", "later"]);

    await reviewer.does(recallVersions, checks, { range: "*", reason: "Wrong advice" });
    await update("checks");
    expect(await seen(), "recalled").toEqual(["first", "later"]);
    if (guards) {
      await client.turn(["touch forbidden"]);
      expect((await client.paste("ls")).stdout).toBe("forbidden\nharmless\n");
    }
  });
}
