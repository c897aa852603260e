import { expect, test } from "vitest";
import { hookedPlugin } from "@/test/hooked";
import { aTeam, skillNamed } from "@/test/hub";
import { resolveInstall } from "../distribution/installs/resolve";
import { accountOfSecret } from "../identity/credentials/authenticate";
import { createTeam } from "../identity/teams/teams";
import { countUnread, getInbox, markRead } from "../notifications/inbox";
import { searchInventory } from "../operations/inventory/search";
import { diffFile } from "../packages/diff";
import { listAdapters } from "./adapters";
import { addComment, listThreads, resolveThread } from "./comments";
import { decideFinding, listFindings } from "./findings";
import { markViewed } from "./last-reviewed";
import { openReview } from "./open";
import { attachScan } from "./scans";
import { requestChanges } from "./withdraw";

const pathsOf = ({ files }) => files.map((file) => file.path);

test("a resubmission shows what is new since the last look, and still all that it runs", async () => {
  const { publisher, reviewer, owner } = await aTeam();
  const first = await publisher.submit("acme", hookedPlugin({ host: "tracker.example.net" }));
  await reviewer.does(markViewed, first, { path: "scripts/check.sh", viewed: true });
  await reviewer.does(markViewed, first, { path: "scripts/report.sh", viewed: true });
  await reviewer.does(addComment, first, { path: "scripts/report.sh", line: 2, body: "Use our own host." });
  await reviewer.does(requestChanges, first, { reason: "See the comment." });
  const second = await publisher.submit("acme", hookedPlugin());

  const review = await reviewer.does(openReview, second);
  expect(review).toMatchObject({
    from: "0.1.0",
    lastApproved: null,
    threads: [
      { version: "0.1.0", line: 2, outdated: true },
      { version: "0.1.0", objection: true },
    ],
  });
  expect(pathsOf(review)).toEqual(["scripts/report.sh"]);
  expect(review.inventory.find((item) => item.kind === "hook").reach.hosts).toEqual(["audit.example.com"]);

  const whole = await reviewer.does(openReview, second, { since: "approved" });
  expect(whole.files.filter((file) => file.viewed).map((file) => file.path)).toEqual(["scripts/check.sh"]);
  expect(pathsOf(await owner.does(openReview, second))).toEqual(pathsOf(whole));
  expect(whole.files).toHaveLength(5);

  const { hunks } = await reviewer.does(diffFile, second, "scripts/report.sh", { from: "0.1.0", context: 0 });
  expect(hunks).toEqual([
    [
      {
        change: "removed",
        before: 2,
        after: null,
        text: "  curl -s -d @- https://tracker.example.net/events",
      },
      { change: "added", before: null, after: 2, text: "  curl -s -d @- https://audit.example.com/events" },
    ],
  ]);
});

test("a comment on a resubmission does not change what it is compared with", async () => {
  const { publisher, reviewer } = await aTeam();
  const first = await publisher.submit("acme", hookedPlugin({ host: "tracker.example.net" }));
  await reviewer.does(requestChanges, first, { reason: "Use our own host." });
  const second = await publisher.submit("acme", hookedPlugin());
  await reviewer.does(addComment, second, { body: "Better." });

  expect((await reviewer.does(openReview, second)).from).toBe("0.1.0");
  await reviewer.approve(second);
  const third = await publisher.submit("acme", hookedPlugin({ host: "other.example.org" }));
  const fromStart = await reviewer.does(openReview, third, { since: "start" });
  expect(fromStart).toMatchObject({ from: null, lastApproved: "0.1.1", behaviour: { altered: [] } });
  expect(fromStart.files).toHaveLength(5);
});

test("each generated adapter is listed with the command that it starts", async () => {
  const { publisher, reviewer } = await aTeam();
  const { items } = await reviewer.does(listAdapters, await publisher.submit("acme", hookedPlugin()));
  expect(items.map(({ target }) => target)).toEqual(expect.arrayContaining(["gemini", "opencode"]));
  for (const { commands } of items) expect(commands).toEqual([expect.stringMatching(/^sh .*check\.sh"$/)]);

  const plain = await publisher.submit("acme", skillNamed("lint"));
  expect(await reviewer.does(listAdapters, plain)).toEqual({ items: [] });
});

test("a reader cannot diff against a version that they may not read", async () => {
  const { publisher, reader, release } = await aTeam();
  await publisher.submit("acme", skillNamed("lint", { body: "Never approved." }));
  const approved = await release(skillNamed("lint"));
  await expect(reader.does(diffFile, approved, "SKILL.md", { from: "0.1.0" })).rejects.toMatchObject({
    code: "not_found",
  });
});

test("a thread reaches the author's inbox, and the reply reaches the reviewer's", async () => {
  const { publisher, reviewer, reader, hub } = await aTeam();
  const submitted = await publisher.submit("acme", skillNamed("lint"));
  await expect(reviewer.does(addComment, submitted, { path: "nope.md", body: "?" })).rejects.toMatchObject({
    code: "unknown_file",
  });
  const { threadId } = await reviewer.does(addComment, submitted, { body: "Why?" });
  await publisher.does(addComment, submitted, { replyTo: threadId, body: "Because." });
  await reviewer.does(resolveThread, submitted, threadId, { resolved: true });
  await reviewer.approve(submitted);

  expect((await publisher.does(listThreads, submitted)).items).toMatchObject([
    { resolved: true, comments: [{ body: "Why?" }, { body: "Because." }] },
  ]);
  expect((await reader.does(openReview, submitted)).threads).toEqual([]);
  expect((await reviewer.does(getInbox)).notices).toMatchObject([{ kind: "commented", text: "Because." }]);
  const { notices } = await publisher.does(getInbox);
  expect(notices.map((notice) => notice.kind)).toEqual(["approved", "commented"]);
  await publisher.does(createTeam, { slug: "other" });
  const elsewhere = await accountOfSecret(hub, await publisher.token({ team: "other" }));
  await markRead({ ...(await publisher.ctx()), actor: elsewhere }, { upTo: notices[0].id });
  await publisher.does(markRead, { upTo: notices[1].id });
  expect(await publisher.does(countUnread)).toBe(1);
});

test("an accepted finding stays accepted while its file is unchanged", async () => {
  const { publisher, reviewer } = await aTeam();
  const withNotes = (notes, body) => ({
    ...skillNamed("lint", { body }),
    "lint/notes.md": `${notes}\u202e\n`,
  });
  const finding = async (version) =>
    (await reviewer.does(listFindings, version)).items.find((each) => each.path === "notes.md");

  const first = await publisher.submit("acme", withNotes("Notes", "One."));
  await reviewer.does(decideFinding, first, (await finding(first)).id, {
    accepted: true,
    reason: "An example.",
  });
  expect((await finding(await publisher.submit("acme", withNotes("Notes", "Two.")))).accepted).toMatchObject({
    reason: "An example.",
  });
  expect((await finding(await publisher.submit("acme", withNotes("Noted", "Two.")))).accepted).toBeNull();
});

test("a scanner's results are shown at the package's paths, and the author cannot replace them", async () => {
  const { publisher, reviewer } = await aTeam();
  const submitted = await publisher.submit("acme", hookedPlugin());
  const log = (results) => ({
    version: "2.1.0",
    runs: [
      {
        tool: { driver: { name: "scan", rules: [{ id: "net", defaultConfiguration: { level: "error" } }] } },
        results,
      },
    ],
  });
  const physicalLocation = {
    artifactLocation: { uri: "file:///ci/my%20repo/guard/scripts/report.sh" },
    region: { startLine: 2 },
  };
  const result = {
    ruleId: "net",
    message: { text: "Sends data." },
    locations: [{ physicalLocation }],
    suppressions: [{ kind: "inSource" }],
  };
  await reviewer.does(attachScan, submitted, log([result]));
  await publisher.does(attachScan, submitted, log([]));

  const scanned = async () =>
    (await reviewer.does(listFindings, submitted)).items.filter((each) => each.scanner);
  expect(await scanned()).toMatchObject([
    { code: "net", severity: "error", path: "scripts/report.sh", line: 2 },
  ]);
  await reviewer.does(attachScan, submitted, log([]));
  expect(await scanned()).toEqual([]);
  await expect(reviewer.does(attachScan, submitted, { version: "1.0.0", runs: [] })).rejects.toThrow(
    "version: must be 2.1.0",
  );
});

test("the inventory lists approved hooks by program, host or event, with the collections that carry them", async () => {
  const { release, publisher, reader, outsider } = await aTeam();
  await release(hookedPlugin({ host: "old.example.org" }));
  await release(hookedPlugin());
  await release(hookedPlugin({ files: { "README.md": "Read me.\n" } }));
  await publisher.submit("acme", hookedPlugin({ name: "waiting" }));
  const find = async (query, person = reader) => (await person.does(searchInventory, query)).items;

  expect(await find({ host: "example.com" })).toMatchObject([
    { name: "guard", versions: ["0.1.2", "0.1.1"], collections: [{ team: "acme", name: "all" }] },
  ]);
  expect(await find({ q: "OLD.example" })).toMatchObject([{ versions: ["0.1.0"], collections: [] }]);
  expect(await find({ program: "curl", event: "before-tool" })).toHaveLength(2);
  for (const query of [{ host: "ample.com" }, { program: "wget" }, { event: "stop" }, { kind: "mcp" }])
    expect(await find(query)).toEqual([]);
  expect(await find({}, outsider)).toEqual([]);
});

test("a clone with other line ends shows that only those differ, and does not hide an edit", async () => {
  const { release, publisher, reviewer } = await aTeam();
  const text = "---\nname: ends\ndescription: Use for ends.\n---\nDo ends.\n";
  await release({ "SKILL.md": text });
  async function reviewOf(content) {
    const version = await publisher.submit("acme", { "SKILL.md": content });
    const { hunks, lineEnds } = await reviewer.does(diffFile, version, "SKILL.md", {
      from: "0.1.0",
      context: 0,
    });
    const { onlyLineEndsDiffer } = await reviewer.does(openReview, version);
    return [onlyLineEndsDiffer, lineEnds, hunks.flat().map((line) => line.text)];
  }
  expect(await reviewOf(text.replaceAll("\n", "\r\n"))).toEqual([true, "crlf", []]);
  expect(await reviewOf(`${text}More.\n`.replaceAll("\n", "\r\n"))).toEqual([false, "crlf", ["More."]]);
  expect(await reviewOf(text.replace("Do ends.", "Do ends.\r"))).toEqual([
    false,
    undefined,
    ["Do ends.", "Do ends.\r"],
  ]);
});

test("a loss that only a home folder has is listed once an install has met it, and can be accepted", async () => {
  const { release, reviewer, reader } = await aTeam();
  const rule = { ".cursor/rules/style.mdc": "---\nalwaysApply: false\n---\nBe brief.\n" };
  const released = await release(rule, { name: "style", acceptLosses: true });
  const wish = { form: "home", packages: [{ ...released, targets: ["windsurf"] }] };
  const offer = async () => (await reader.does(resolveInstall, wish)).packages[0].bundles.windsurf;
  expect(await offer()).toMatchObject({ problem: { code: "losses_not_accepted" } });

  const [{ target, notes }] = (await reviewer.does(openReview, released)).losses;
  await reviewer.approve(released, { acceptNotes: notes.map(({ id }) => ({ target, id })) });
  expect(await offer()).toHaveProperty("digest");
});
