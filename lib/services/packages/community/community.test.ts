import { expect, test } from "vitest";
import { getInbox } from "@/lib/services/notifications/inbox";
import { changePackage } from "@/lib/services/review/change-package";
import { aTeam, skillNamed } from "@/test/hub";
import { getPackage } from "../read";
import { changeReleaseNotes } from "../release-notes";
import { closeFeedback, listFeedback, sendFeedback } from "./feedback";
import { listFollowed, setFollowing } from "./follow";

const noticesOf = async (person) =>
  (await person.does(getInbox)).notices.map(({ kind, version }) => `${kind} ${version}`);

test("a follower hears of approved versions and recalls, for as long as they may see the package", async () => {
  const { release, publisher, reviewer, outsider } = await aTeam();
  const pkg = await release(skillNamed("lint"));
  await reviewer.does(changePackage, pkg, { visibility: "hub" });
  await outsider.does(setFollowing, pkg, true);
  expect(await outsider.does(getPackage, pkg)).toMatchObject({ following: true });

  await reviewer.revoke(await publisher.submit("acme", skillNamed("lint", { body: "Never approved." })));
  await reviewer.revoke(await release(skillNamed("lint", { body: "Third." })));
  expect(await noticesOf(outsider)).toEqual(["revoked 0.1.2", "released 0.1.2"]);

  await reviewer.does(changePackage, pkg, { visibility: "team" });
  await release(skillNamed("lint", { body: "Private." }));
  expect(await noticesOf(outsider)).toEqual([]);
  expect((await outsider.does(listFollowed)).items).toEqual([]);
  await reviewer.does(changePackage, pkg, { visibility: "hub" });
  expect(await noticesOf(outsider)).toHaveLength(2);
});

test("feedback reaches the maintainers and no other reader, and the answer reaches its sender", async () => {
  const { release, owner, publisher, reviewer, reader, outsider } = await aTeam();
  const pkg = await release(skillNamed("lint"));
  await reviewer.does(changePackage, pkg, { visibility: "hub" });
  const { id } = await outsider.does(sendFeedback, pkg, { body: "Too wordy." });
  for (const maintainer of [owner, publisher])
    expect(await noticesOf(maintainer)).toContain("feedback 0.1.0");
  expect((await reader.does(listFeedback, pkg)).items).toEqual([]);

  await publisher.does(closeFeedback, pkg, id, { answer: "Trimmed." });
  expect((await outsider.does(listFeedback, pkg)).items).toMatchObject([
    { body: "Too wordy.", answer: "Trimmed." },
  ]);
  expect(await noticesOf(outsider)).toEqual(["feedback_closed 0.1.0"]);
});

test("release notes come with an upload, and their author can mend them", async () => {
  const { release, publisher, reader } = await aTeam();
  const pkg = await release(skillNamed("lint"), { notes: "Frist." });
  const notes = async () => (await reader.does(getPackage, pkg)).versions[0].releaseNotes;
  expect(await notes()).toBe("Frist.");
  await publisher.does(changeReleaseNotes, pkg, { releaseNotes: "First." });
  expect(await notes()).toBe("First.");
});
