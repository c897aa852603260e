import { expect, test } from "vitest";
import { deleteCollection } from "@/lib/services/distribution/collections/change";
import { createCollection } from "@/lib/services/distribution/collections/create";
import { aTeam } from "@/test/hub";
import { marketplaceNameOf } from "./collection-names";
import { createTeam } from "./teams";

const taken = (promise, field) =>
  expect(promise).rejects.toMatchObject({ code: "marketplace_name_taken", details: { field } });

test.for([
  ["acme", "all", "acme-all"],
  ["claude-users", "all", "claude-users-all"],
  ["agent", "skills", "hub-agent-skills"],
  ["claudeai", "all", "hub-claudeai-all"],
  ["claude-plugins-official", "all", "hub-claude-plugins-official-all"],
  ["acme", "official-claude", "hub-acme-own-claude"],
])("%s/%s is the marketplace %s", ([team, name, marketplace]) => {
  expect(marketplaceNameOf({ team, name })).toBe(marketplace);
});

test("no two collections share a marketplace name, even after one is deleted", async () => {
  const { owner } = await aTeam();
  await owner.does(createTeam, { slug: "acme-web" });
  const first = await owner.does(createCollection, { team: "acme", name: "web-tools" });
  const clashing = { team: "acme-web", name: "tools" };
  await taken(owner.does(createCollection, clashing), "name");
  await taken(owner.does(createCollection, { team: "acme", name: "web-all" }), "name");

  await owner.does(deleteCollection, first);
  await taken(owner.does(createCollection, clashing), "name");
  const again = await owner.does(createCollection, { team: "acme", name: "web-tools" });
  expect(again.marketplace).toBe("acme-web-tools");

  await owner.does(createCollection, { team: "acme", name: "ops-all" });
  await taken(owner.does(createTeam, { slug: "acme-ops" }), "slug");
});
