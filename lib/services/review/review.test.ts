import { expect, test } from "vitest";
import { addTeam, aTeam, skillNamed } from "@/test/hub";
import { contextOfSecret } from "@/test/people";
import { readFile } from "../distribution/browse-files";
import { downloadBundle } from "../distribution/download";
import { listAuditEvents } from "../operations/audit/list";
import { getPackage, getVersion } from "../packages/read";
import { approveVersion } from "./approve";
import { countReviewQueue, listReviewQueue } from "./queue";
import { rejectVersion, unyankVersion, yankVersion } from "./withdraw";

const guarded = {
  "guard/.claude-plugin/plugin.json": '{"name":"guard"}',
  "guard/skills/deploy/SKILL.md": skillNamed("deploy", { frontmatter: "disable-model-invocation: true\n" })[
    "deploy/SKILL.md"
  ],
  "guard/hooks/hooks.json": JSON.stringify({
    hooks: { PreToolUse: [{ matcher: "Bash", hooks: [{ type: "command", command: "exit 2" }] }] },
  }),
};

test("an approval is audited with who approved which bytes", async () => {
  const { release, admin, reviewer } = await aTeam();
  const { digest } = await release(skillNamed("lint"));
  const { items } = await admin.does(listAuditEvents, { subject: "acme/lint@0.1.0" });
  expect(items).toMatchObject([
    { action: "version.approved", actor: { email: reviewer.email }, details: { digest } },
    { action: "version.submitted", details: { digest } },
  ]);
});

test("a decision whose audit event cannot be written does not happen", async () => {
  const { publisher, reviewer, sql } = await aTeam();
  const submitted = await publisher.submit("acme", skillNamed("lint"));
  await sql`alter table audit_events add check (action <> 'version.approved')`;
  await expect(reviewer.approve(submitted)).rejects.toThrow();
  expect(await reviewer.does(getVersion, submitted)).toMatchObject({ state: "pending" });
});

test("an approval names the digest that was reviewed", async () => {
  const { publisher, reviewer } = await aTeam();
  const first = await publisher.submit("acme", skillNamed("lint"));
  const second = await publisher.submit("acme", skillNamed("lint", { body: "Changed." }));
  await expect(reviewer.approve(second, { digest: first.digest })).rejects.toMatchObject({
    code: "digest_mismatch",
  });
});

test("authors cannot approve their own version, through a token or with an override", async () => {
  const { owner, hub } = await aTeam();
  const submitted = await owner.submit("acme", skillNamed("lint"));
  const byToken = await contextOfSecret(hub, await owner.token());
  await expect(owner.approve(submitted, { override: "Urgent." })).rejects.toMatchObject({
    code: "own_version",
  });
  await expect(approveVersion(byToken, submitted, submitted)).rejects.toMatchObject({ code: "own_version" });
});

test("an admin approves their own version only with a reason, which is recorded", async () => {
  const { admin } = await aTeam();
  const submitted = await admin.submit("acme", skillNamed("lint"));
  await expect(admin.approve(submitted)).rejects.toMatchObject({ code: "own_version" });
  expect(await admin.approve(submitted, { override: "Hotfix." })).toMatchObject({
    state: "approved",
    override: "Hotfix.",
  });
});

test("racing decisions leave one outcome", async () => {
  const { publisher, reviewer, owner, auditActions } = await aTeam();
  const submitted = await publisher.submit("acme", skillNamed("lint"));
  const outcomes = await Promise.allSettled([
    reviewer.approve(submitted),
    owner.does(rejectVersion, submitted, { reason: "No." }),
  ]);
  expect(outcomes.flatMap((outcome) => outcome.reason?.code ?? [])).toEqual(["wrong_state"]);
  expect((await auditActions()).filter((action) => /approved|rejected/.test(action))).toHaveLength(1);
});

test("an unapproved version gives no bundle, and its source only to its author and reviewers", async () => {
  const { publisher, reviewer, reader, addPerson, release } = await aTeam();
  const colleague = await addPerson("colleague", { team: "acme", role: "publisher" });
  await release(skillNamed("lint"));
  const pending = await publisher.submit("acme", skillNamed("lint", { body: "Unreviewed." }));

  for (const person of [publisher, reviewer]) {
    expect((await person.does(downloadBundle, pending, "source")).digest).toBe(pending.digest);
    await expect(person.does(downloadBundle, pending, "claude")).rejects.toMatchObject({
      code: "not_approved",
    });
  }
  await expect(colleague.does(downloadBundle, pending, "source")).rejects.toMatchObject({
    code: "not_approved",
  });
  expect(await colleague.does(getVersion, pending)).not.toHaveProperty("components");
  await expect(reader.does(getVersion, pending)).rejects.toMatchObject({ code: "not_found" });
  expect((await reader.does(getPackage, pending)).versions.map((each) => each.version)).toEqual(["0.1.0"]);
});

test("a revoked version shows its reason, gives readers nothing, and cannot come back", async () => {
  const { publisher, reviewer, reader, release } = await aTeam();
  await release(skillNamed("lint"));
  const bad = await release(skillNamed("lint", { body: "Bad." }));
  await reviewer.revoke(bad, "Leaks a key.");

  expect(await reader.does(getPackage, bad)).toMatchObject({ latest: "0.1.0" });
  expect(await reader.does(getVersion, bad)).toMatchObject({
    state: "revoked",
    stateReason: "Leaks a key.",
    readable: false,
  });
  for (const target of ["source", "claude"]) {
    await expect(reader.does(downloadBundle, bad, target)).rejects.toMatchObject({ code: "not_approved" });
    await expect(reader.does(readFile, bad, "SKILL.md", target)).rejects.toMatchObject({
      code: "not_approved",
    });
  }
  await expect(reviewer.approve(bad)).rejects.toMatchObject({ code: "wrong_state" });
  await expect(publisher.submit("acme", skillNamed("lint", { body: "Bad." }))).rejects.toMatchObject({
    code: "digest_revoked",
  });
});

test("revoking a revert also revokes the earlier version of the same files", async () => {
  const { reviewer, release } = await aTeam();
  await release(skillNamed("lint"));
  await release(skillNamed("lint", { body: "Other." }));
  const revert = await release(skillNamed("lint"));
  await reviewer.revoke(revert);
  const { versions } = await reviewer.does(getPackage, revert);
  expect(versions.map((each) => each.state)).toEqual(["revoked", "approved", "revoked"]);
});

test("a yanked version stops being the newest but can still be fetched", async () => {
  const { reviewer, reader, release } = await aTeam();
  await release(skillNamed("lint"));
  const second = await release(skillNamed("lint", { body: "Second." }));
  await reviewer.does(yankVersion, second, { reason: "Noisy." });
  expect((await reader.does(getPackage, second)).latest).toBe("0.1.0");
  expect((await reader.does(downloadBundle, second, "claude")).zip.length).toBeGreaterThan(0);
  await reviewer.does(unyankVersion, second);
  expect((await reader.does(getPackage, second)).latest).toBe("0.1.1");
});

test("a target that loses a restriction gets nothing until each loss is accepted", async () => {
  const { publisher, reviewer, reader, auditActions } = await aTeam();
  const submitted = await publisher.submit("acme", guarded);
  const delivered = (target) =>
    reader.does(downloadBundle, submitted, target).then(
      () => true,
      (error) => error.code,
    );

  const approved = await reviewer.approve(submitted);
  expect(await delivered("claude")).toBe(true);
  expect(await delivered("skills")).toBe("losses_not_accepted");
  expect(await delivered("agent-plugins")).toBe("losses_not_accepted");

  const [first, ...rest] = approved.compatibility.find((entry) => entry.target === "skills").unaccepted;
  expect(rest).not.toEqual([]);
  await reviewer.approve(submitted, { acceptNotes: [{ target: "skills", id: first }] });
  expect(await delivered("skills")).toBe("losses_not_accepted");

  await reviewer.approve(submitted, { acceptLosses: ["skills"] });
  expect(await delivered("skills")).toBe(true);
  expect(await delivered("agent-plugins")).toBe("losses_not_accepted");

  await reviewer.approve(submitted, { acceptLosses: true });
  expect(await delivered("agent-plugins")).toBe(true);
  expect((await auditActions()).filter((action) => action === "version.losses_accepted")).toHaveLength(3);
});

test.each([
  [{ acceptLosses: ["clod"] }, "unknown_target"],
  [{ acceptNotes: [{ target: "skills", id: "nothing" }] }, "unknown_note"],
  [{ acceptLosses: "yes" }, "invalid_input"],
])("approving with %j is refused, and approves nothing", async (options, code) => {
  const { publisher, reviewer } = await aTeam();
  const submitted = await publisher.submit("acme", guarded);
  await expect(reviewer.approve(submitted, options)).rejects.toMatchObject({ code });
  expect(await countReviewQueue(await reviewer.ctx())).toBe(1);
});

test("the queue holds the pending versions of the teams where one reviews, oldest first", async () => {
  const world = await aTeam();
  const other = await addTeam(world, "other");
  await world.release(skillNamed("done"));
  for (const name of ["c", "a", "b"]) await world.publisher.submit("acme", skillNamed(name));
  await other.publisher.submit("other", skillNamed("elsewhere"));

  const first = await world.reviewer.does(listReviewQueue, { limit: 2 });
  const second = await world.reviewer.does(listReviewQueue, { limit: 2, cursor: first.nextCursor });
  expect([...first.items, ...second.items].map((item) => item.name)).toEqual(["c", "a", "b"]);
  expect(second.nextCursor).toBeNull();
  expect(await world.publisher.does(countReviewQueue)).toBe(0);
  expect(await world.admin.does(countReviewQueue)).toBe(4);
});
