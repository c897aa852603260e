import { expect, test } from "vitest";
import { hookedPlugin, pluginWith } from "@/test/hooked";
import { aTeam, skillNamed } from "@/test/hub";
import { getInbox } from "../notifications/inbox";
import { listReviewQueue } from "./queue";

test("the queue does not offer a backport that removes a hook as text-only", async () => {
  const { release, publisher, reviewer } = await aTeam();
  await release(hookedPlugin(), { version: "1.0.0" });
  await release(pluginWith("guard"), { version: "2.0.0" });
  for (const version of ["1.0.1", "2.0.1"]) {
    await publisher.submit("acme", pluginWith("guard", { "README.md": version }), { version });
  }
  expect((await reviewer.does(listReviewQueue)).items).toMatchObject([
    { version: "1.0.1", textOnly: false },
    { version: "2.0.1", textOnly: true },
  ]);
});

test("a reviewer's own large upload does not push what waits for them out of the inbox", async () => {
  const { publisher, reviewer } = await aTeam();
  const own = Array.from({ length: 100 }, (_, n) => skillNamed(`own-${n}`));
  await reviewer.upload("acme", Object.assign({}, ...own));
  await publisher.submit("acme", skillNamed("lint"));
  expect((await reviewer.does(getInbox)).toReview).toMatchObject([{ name: "lint" }]);
});
