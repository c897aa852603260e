import { createHmac } from "node:crypto";
import { expect, test } from "vitest";
import { aServedTeam } from "@/test/delivery";
import { aSkill, inFolder, skillText } from "@/test/packages";
import { allow } from "@/test/receivers";
import { aTeamWithGit, outcomesOf, skillOf, THREE_PLUGINS } from "@/test/sources";
import { changeSource } from "./manage";
import { makePushSecret, receivePush } from "./push";

test("a source shows its packages first, submits those that are chosen, and offers later ones", async () => {
  const { host, follow, poll, pending, settled, publisher } = await aTeamWithGit();
  const repository = await host.addRepository("tools", THREE_PLUGINS);
  const source = await follow({ url: repository.url, newPackages: "offer" });
  const offered = ({ offered }) => offered.map(({ name }) => name).sort();
  expect([offered(source), await pending()]).toEqual([["deploy", "lint", "review"], []]);

  await settled(await publisher.does(changeSource, source, { follow: ["lint"] }));
  expect(await pending()).toEqual([expect.stringMatching(/^lint@/)]);
  await repository.commit({ ...skillOf("deploy", "Newer."), "extra/SKILL.md": skillText("extra") });
  expect(offered(await poll(source))).toEqual(["deploy", "extra", "review"]);
  await expect(publisher.does(changeSource, source, { follow: ["nothing"] })).rejects.toMatchObject({
    code: "unknown_package",
  });
});

test("a package stays tied to its folder when a namesake appears", async () => {
  const { host, follow, poll } = await aTeamWithGit();
  const repository = await host.addRepository("tools", {
    ...inFolder("frontend/review", aSkill("review")),
    ...inFolder("lint", aSkill("lint")),
  });
  const source = await follow({ url: repository.url });
  await repository.commit(inFolder("backend/review", aSkill("review", { "more.md": "More." })));
  const { packages } = await poll(source);
  expect(packages.find(({ name }) => name === "review")).toMatchObject({
    root: "frontend/review",
    outcome: "unchanged",
  });
  expect(packages.find(({ root }) => root === "backend/review")).toMatchObject({ outcome: "submitted" });
});

test("a source does not take over an uploaded namesake until someone confirms it", async () => {
  const { host, follow, pending, settled, publisher } = await aTeamWithGit();
  await publisher.submit("acme", aSkill("review", { "mine.md": "Mine." }));
  const before = await pending();
  const source = await follow({ url: (await host.addRepository("tools", aSkill("review"))).url });
  expect(await pending()).toEqual(before);
  const confirmed = await settled(await publisher.does(changeSource, source, { confirmOrigin: ["review"] }));
  expect(outcomesOf(confirmed)).toEqual({ review: "submitted" });
});

test("an odd file outside every package does not fail a sync", async () => {
  const { host, follow } = await aTeamWithGit();
  const repository = await host.addRepository("tools", {
    ...THREE_PLUGINS,
    "docs/a\\b.md": "Odd.",
    "docs/gone": { link: "../nowhere" },
  });
  expect(outcomesOf(await follow({ url: repository.url }))).toEqual({
    deploy: "submitted",
    lint: "submitted",
    review: "submitted",
  });
});

test("one repository is one source, with or without .git", async () => {
  const { host, follow } = await aTeamWithGit();
  const { url } = await host.addRepository("tools", THREE_PLUGINS);
  await follow({ url });
  const other = url.endsWith(".git") ? url.slice(0, -4) : `${url}.git`;
  await expect(follow({ url: other })).rejects.toMatchObject({ kind: "conflict" });
});

test("a source whose folder holds only loose agents offers them", async () => {
  const { host, follow } = await aTeamWithGit();
  const agent = "---\nname: rust\ndescription: Reviews Rust code.\n---\nReview.\n";
  const { url } = await host.addRepository("tools", { ...THREE_PLUGINS, "agents/rust.agent.md": agent });
  expect(await follow({ url, path: "agents" })).toMatchObject({
    state: "synced",
    offered: [{ name: "rust" }],
  });
});

test("an address with a bare user name works, as it does in git", async () => {
  const { host, follow } = await aTeamWithGit();
  const { url } = await host.addRepository("tools", THREE_PLUGINS);
  expect(await follow({ url: url.replace("//", "//someone@") })).toMatchObject({ state: "synced" });
});

test("a short commit id, and https on a plain server, get words that name the cause", async () => {
  const { host, follow } = await aTeamWithGit();
  const { url, first } = await host.addRepository("tools", THREE_PLUGINS);
  expect((await follow({ url, ref: first.slice(0, 8) })).error.message).toContain("all 40 characters");
  expect((await follow({ url: url.replace("http:", "https:") })).error.message).toContain(
    "does not speak HTTPS",
  );
});

test("a push webhook takes Bitbucket's signature", async () => {
  const { hub, host, follow, publisher } = await aTeamWithGit();
  const source = await follow({ url: (await host.addRepository("tools", THREE_PLUGINS)).url });
  const { secret } = await publisher.does(makePushSecret, source);
  const signedWith = (key) =>
    receivePush(hub, source.id, {
      headers: new Headers({
        "x-hub-signature": `sha256=${createHmac("sha256", key).update("{}").digest("hex")}`,
      }),
      chunks: [Buffer.from("{}")],
    });
  await expect(signedWith("wrong")).rejects.toMatchObject({ code: "invalid_signature" });
  await signedWith(secret);
});

test("a plugin that another hub has recalled is shown as withdrawn, and not submitted", async () => {
  const { hub, follow, poll, pending } = await aTeamWithGit();
  const upstream = await aServedTeam();
  const released = await upstream.release(aSkill("lint"));
  allow(hub, new URL(upstream.origin));
  const source = await follow({ url: `${upstream.client.base}/git/claude.git` });
  const before = await pending();
  await upstream.reviewer.revoke(released);
  expect([outcomesOf(await poll(source)), await pending()]).toEqual([{ lint: "withdrawn" }, before]);
});
