import { expect, test } from "vitest";
import { aTeam } from "@/test/hub";
import { listIntegrations, reportIntegration } from "./health";

test("a failure is listed first with its whole cause, which stays after a recovery", async () => {
  const { hub, admin } = await aTeam();
  const cause = new Error("https://user:secret@git.example.com failed", { cause: new Error("no\0\nroute") });
  await reportIntegration(hub, "A provider", { ok: true });
  for (const _ of [1, 2]) await reportIntegration(hub, "Git", { ok: false, cause });
  const told = "https://***@git.example.com failed: no route";
  expect((await admin.does(listIntegrations)).items).toMatchObject([
    { name: "Git", ok: false, failuresInARow: 2, cause: told, lastWorkedAt: null },
    { name: "A provider", ok: true, cause: null },
  ]);

  await reportIntegration(hub, "Git", { ok: true });
  expect((await admin.does(listIntegrations)).items[1]).toMatchObject({ name: "Git", ok: true, cause: told });
});
