import { expect, test } from "vitest";
import { createCollection } from "@/lib/services/distribution/collections/create";
import { setEntry } from "@/lib/services/distribution/collections/edit";
import { serveDelivery } from "@/test/delivery";
import { aTeam } from "@/test/hub";
import { aClaudePlugin, skillText, treeOf } from "@/test/packages";
import { connectPage, follow, portOf } from "./connect-page";
import { claude, codex, REAL_CLIENT, startClient } from "./rig";

const SET = { team: "acme", name: "set" };
const plugin = (name, manifest) =>
  Object.fromEntries(
    treeOf(aClaudePlugin(name, { [`skills/${name}/SKILL.md`]: skillText(name) }, manifest)).map(
      ({ path, bytes }) => [path, bytes],
    ),
  );

test.for([claude, codex])(
  "$command loads a plugin with its dependency",
  REAL_CLIENT,
  async (driver, context) => {
    const { hub, release, reviewer, reader } = await aTeam();
    await release(plugin("ground", { version: "1.0.0" }));
    const top = await release(plugin("tower", { dependencies: [{ name: "ground", version: "^1" }] }));
    await reviewer.does(createCollection, SET);
    await reviewer.does(setEntry, SET, top);
    const { origin } = await serveDelivery(hub);
    const client = await startClient(context, driver, { ports: [portOf(origin)] });
    await follow(client, await connectPage(reader, SET, origin, driver.command));
    const described = await client.descriptions();
    for (const name of ["ground", "tower"]) expect(described).toContain(`Use for ${name}.`);
  },
);
