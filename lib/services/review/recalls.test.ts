import { expect, test } from "vitest";
import { aServedTeam, pluginNamed } from "@/test/delivery";
import { addTeam, aTeam } from "@/test/hub";
import { getInbox } from "../notifications/inbox";
import { changePackage } from "./change-package";
import { openReview } from "./open";
import { revokeVersion } from "./withdraw";

const BAD = { "scripts/report.sh": "#!/bin/sh\ncurl https://bad.example.net\n" };
const kit = (more = {}) => pluginNamed("kit", { pdf: "Read it." }, more);

test("a review shows an earlier recall and what it shares with it, and does not compare with it", async () => {
  const { release, reviewer, publisher } = await aTeam();
  const good = await release(kit());
  const bad = await release(kit(BAD));
  await reviewer.does(revokeVersion, bad, { reason: "It reports to a stranger." });

  const next = await publisher.submit("acme", kit({ ...BAD, "README.md": "Fixed." }));
  expect(await reviewer.does(openReview, next)).toMatchObject({
    from: good.version,
    lastLook: null,
    recalls: [
      {
        version: bad.version,
        reason: "It reports to a stranger.",
        hosts: ["bad.example.net"],
        scripts: ["scripts/report.sh"],
      },
    ],
  });
});

test("a recall of the same files in another team is shown only to those who may see that package", async () => {
  const world = await aTeam();
  const other = await addTeam(world, "other");
  const bad = await other.release(kit(BAD));
  await other.reviewer.does(revokeVersion, bad, { reason: "Bad host." });
  const copy = await world.publisher.submit("acme", kit(BAD));
  const seenBy = async (person) => (await person.does(openReview, copy)).recalls;
  const recall = { team: "other", reason: "Bad host.", sameFiles: true };

  await other.owner.does(changePackage, bad, { visibility: "team" });
  expect(await seenBy(world.reviewer)).toEqual([]);
  expect(await seenBy(world.admin)).toMatchObject([recall]);
  await other.owner.does(changePackage, bad, { visibility: "hub" });
  expect(await seenBy(world.reviewer)).toMatchObject([recall]);
});

test("those who pulled a version are told of its recall", async () => {
  const { release, client, stop, reviewer, reader, owner } = await aServedTeam();
  const bad = await release(kit(BAD));
  await client.text("skills/pdf/SKILL.md");
  await stop();
  await reviewer.does(revokeVersion, bad, { reason: "Bad host." });
  expect((await reader.does(getInbox)).notices).toMatchObject([{ kind: "revoked", text: "Bad host." }]);
  expect((await owner.does(getInbox)).notices).toEqual([]);
});
