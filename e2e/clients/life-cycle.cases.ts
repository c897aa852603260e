import { existsSync } from "node:fs";
import { expect, test } from "vitest";
import { createCollection } from "@/lib/services/distribution/collections/create";
import { setEntry } from "@/lib/services/distribution/collections/edit";
import { revokeKey } from "@/lib/services/distribution/keys/revoke";
import { recallVersions } from "@/lib/services/distribution/recall/recall";
import { aServedTeam, clientOf, pluginNamed } from "@/test/delivery";
import { GUARD } from "@/test/packages";
import { connectPage, follow, portOf } from "./connect-page";
import { type Client, type Driver, REAL_CLIENT, startClient, writeFiles } from "./rig";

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
  /** Where it keeps the data of the plugin `notes`, under the home folder. */
  data?: string;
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
  return pluginNamed(name, {}, { ...markedSkill(name, mark), ...more });
}

function markedSkill(name: string, mark = name) {
  const text = `---\nname: ${name}\ndescription: mark-${mark}\n---\nFollow the checklist.\n`;
  return { [`skills/${name}/SKILL.md`]: text };
}

/** The plugin `notes`, with a restriction that the target cannot keep: it was written for another harness. */
function restricted(target: string, mark: string) {
  if (target === "gemini") {
    const guard = { matcher: "Bash", hooks: [{ type: "prompt", prompt: "Refuse what deletes files." }] };
    return marked("notes", mark, { "hooks/hooks.json": JSON.stringify({ hooks: { PreToolUse: [guard] } }) });
  }
  const manifest = JSON.stringify({ name: "notes", excludeTools: ["web_fetch"] });
  return { ...markedSkill("notes", mark), "gemini-extension.json": manifest };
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

/** The marks of the skills that the program loads. */
async function marksIn(client: Client) {
  return [...new Set((await client.descriptions()).match(/(?<=mark-)[a-z]+/g))].sort();
}

export function testLifeCycle(subscriber: Subscriber) {
  testUpdates(subscriber);
  testSecondWeek(subscriber);
}

function testUpdates({ target, driver, refresh, later, guards, prepare }: Subscriber) {
  const title = `${driver.command} installs by the Connect page, and follows an update, an addition, a rollback and a recall`;
  test(title, REAL_CLIENT, async (context) => {
    const { origin, reader, reviewer, release, first, checks } = await aCollection(guards ? HOOKS : {});
    expect(await clientOf(`${origin}/c/acme/set`).status("skills/index.json")).toBe(401);
    const client = await startClient(context, driver, { ports: [portOf(origin)] });
    await prepare?.(client);
    const page = await connectPage(reader, SET, origin, target);

    const seen = () => marksIn(client);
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

function testSecondWeek({ target, driver, refresh, data, prepare }: Subscriber) {
  const title = `${driver.command} loads a selection, moves to a new key, and takes a plainly approved update that has an accepted loss`;
  test(title, REAL_CLIENT, async (context) => {
    const { origin, reader, reviewer, release } = await aServedTeam();
    const connect = () => connectPage(reader, SET, origin, target);
    await reviewer.does(createCollection, SET);
    await reviewer.does(setEntry, SET, await release(restricted(target, "unaccepted")));
    expect((await connect()).withheld, "the loss concerns this route").toMatchObject({ count: 1 });
    await release(restricted(target, "accepted"), { acceptLosses: true });
    const kit = await release(marked("kit", "kit", { ...markedSkill("one"), ...markedSkill("two") }));
    await reviewer.does(setEntry, SET, kit, { only: ["skill:one", "skill:two"] });

    const client = await startClient(context, driver, { ports: [portOf(origin)] });
    await prepare?.(client);
    const [old, fresh] = [await connect(), await connect()];
    await follow(client, old, CONSENT);
    expect(await marksIn(client), "selected").toEqual(["accepted", "one", "two"]);
    if (data) await writeFiles(client.sandbox.home, { [`${data}/kept.txt`]: "Kept" });

    await follow(client, fresh, CONSENT);
    await reader.does(revokeKey, { ...SET, id: old.keyId });
    await follow(client, fresh, CONSENT);
    // A snippet whose key has ended must fail before it removes anything.
    if (refresh.length > 0) await expect(follow(client, old, CONSENT)).rejects.toThrow();

    await release(restricted(target, "updated"));
    for (const command of refresh) await client.paste(command.replace("NAME", "notes"), CONSENT);
    expect(await marksIn(client), "updated by the new key").toEqual(["one", "two", "updated"]);
    if (data) expect(existsSync(`${client.sandbox.home}/${data}/kept.txt`), "its data is kept").toBe(true);
  });
}
