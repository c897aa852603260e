import { expect, test } from "vitest";
import { changeHubSettings, getHubSettings } from "@/lib/services/platform/settings";
import { aTeam } from "@/test/hub";
import { changeTeam, getTeam, listTeams } from "./teams";

test("a team follows the hub's harnesses until it chooses its own, and can go back", async () => {
  const { admin, owner } = await aTeam();
  expect(await owner.does(getTeam, "acme")).toMatchObject({ harnesses: null, usedHarnesses: [] });
  await admin.does(changeHubSettings, { harnesses: ["codex", "claude", "codex"] });
  expect((await owner.does(listTeams)).items).toMatchObject([{ usedHarnesses: ["claude", "codex"] }]);

  for (const harnesses of [null, []]) {
    expect((await owner.does(changeTeam, "acme", { harnesses: ["zed"] })).usedHarnesses).toEqual(["zed"]);
    const team = await owner.does(changeTeam, "acme", { harnesses });
    expect(team).toMatchObject({ harnesses: null, usedHarnesses: ["claude", "codex"] });
  }
});

test("a change leaves alone what it does not name", async () => {
  const { admin, owner } = await aTeam();
  const both = { allowPublic: true, harnesses: ["zed"] };
  await admin.does(changeHubSettings, { allowPublic: true });
  expect(await admin.does(changeHubSettings, { harnesses: ["zed"] })).toEqual(both);
  await admin.does(changeHubSettings, { allowPublic: true });
  expect(await owner.does(getHubSettings)).toEqual(both);

  await owner.does(changeTeam, "acme", { harnesses: ["kilo"] });
  expect((await owner.does(changeTeam, "acme", { description: "Ours" })).harnesses).toEqual(["kilo"]);
  expect((await owner.does(changeTeam, "acme", { harnesses: ["amp"] })).description).toBe("Ours");
});

test("an unknown harness is refused with the known ones, and so is a change of nothing", async () => {
  const { admin, owner } = await aTeam();
  for (const change of [
    (body) => admin.does(changeHubSettings, body),
    (body) => owner.does(changeTeam, "acme", body),
  ]) {
    await expect(change({ harnesses: ["claude", "emacs"] })).rejects.toThrow(/"emacs".*claude, codex/);
    await expect(change({})).rejects.toMatchObject({ code: "invalid_input" });
  }
});
