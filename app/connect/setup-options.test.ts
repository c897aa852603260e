import { expect, test } from "vitest";
import { teams } from "@/db/schema/accounts";
import { DEFAULT_HARNESSES } from "@/lib/harnesses";
import { describeCollection } from "@/lib/services/distribution/collections/describe";
import { ALL, pluginNamed } from "@/test/delivery";
import { aTeam } from "@/test/hub";
import { GUARD } from "@/test/packages";
import { setupOptionsOf } from "./setup-options";

const ADDRESSES = { hubUrl: "https://hub.example", clientUrl: "https://hub.example/client.tgz", key: "KEY" };
const HOOKS = { ...GUARD, "hooks/hooks.json": JSON.stringify(GUARD["hooks/hooks.json"]) };
const MANUAL = "---\nname: ship\ndescription: Ships.\ndisable-model-invocation: true\n---\nShip it.\n";

test("only a package that does not come at all is counted as withheld", async () => {
  const { release, reader } = await aTeam();
  await release(pluginNamed("kept", { kept: "First" }));
  await release(pluginNamed("kept", { kept: "Second" }, HOOKS));
  await release(pluginNamed("partly", { partly: "Text" }, { "skills/ship/SKILL.md": MANUAL }));
  await release(pluginNamed("guarded", { guarded: "Text" }, HOOKS));

  const setups = setupOptionsOf(await reader.does(describeCollection, ALL), ADDRESSES);
  const withheldFrom = (harness: string) =>
    setups.find(({ id }) => id === harness).options[0].withheld?.count;
  expect([withheldFrom("opencode"), withheldFrom("claude")]).toEqual([1, undefined]);
});

test("the team's harnesses lead, or else those that were tried", async () => {
  const { hub, reader } = await aTeam();
  const leading = async () =>
    setupOptionsOf(await reader.does(describeCollection, ALL), ADDRESSES).flatMap(({ id, isUsed }) =>
      isUsed ? [id] : [],
    );
  expect(await leading()).toEqual(DEFAULT_HARNESSES);
  await hub.db.update(teams).set({ harnesses: ["cursor", "codex"] });
  expect(await leading()).toEqual(["codex", "cursor"]);
});
