import { expect, test } from "vitest";
import { readShown } from "@/lib/services/distribution/browse-files";
import { changePackage } from "@/lib/services/review/change-package";
import { withdrawVersion } from "@/lib/services/review/submission";
import { addTeam, aTeam, skillNamed } from "@/test/hub";
import { refusedAs } from "@/test/refusals";
import { editPackage, getDraft, readDraftFile, renameDraft } from "./drafts";
import { writeDraftFile } from "./edit";
import { checkDraft, submitDraft } from "./submit";
import { draftFromTemplate } from "./templates";

const text = ({ bytes }) => Buffer.from(bytes).toString();

async function aPackage() {
  const world = await aTeam();
  const first = await world.release(skillNamed("notes", { body: "One.\n\nTwo.\n\nThree." }));
  async function edit(person, from, to, version = first) {
    const { id } = await person.does(editPackage, version);
    const file = await person.does(readDraftFile, id, "SKILL.md");
    const chunks = [Buffer.from(text(file).replace(from, to))];
    const { digest } = await person.does(
      writeDraftFile,
      id,
      "SKILL.md",
      { chunks },
      { replaces: file.sha256 },
    );
    return {
      id,
      submit: async (more = {}) => (await person.does(submitDraft, id, { digest, ...more })).packages[0],
    };
  }
  const textOf = async (version) =>
    text(await world.owner.does(readShown, version, "SKILL.md", undefined, {}));
  return { ...world, first, edit, textOf };
}

test("a second edit starts from the first, which still waits", async () => {
  const { publisher, edit, textOf } = await aPackage();
  await (await edit(publisher, "One.", "Uno.")).submit();
  expect(await textOf(await (await edit(publisher, "Three.", "Tres.")).submit())).toContain(
    "Uno.\n\nTwo.\n\nTres.",
  );
});

test("two drafts of one version are merged, and neither author may approve the result", async () => {
  const { publisher, reviewer, edit, textOf } = await aPackage();
  const [mine, theirs] = [await edit(publisher, "One.", "Uno."), await edit(reviewer, "Three.", "Tres.")];
  await theirs.submit();
  expect(await publisher.does(getDraft, mine.id)).toMatchObject({ newer: "0.1.1" });
  const merged = await mine.submit();
  expect([merged.mergedWith, await textOf(merged)]).toEqual([
    "0.1.1",
    expect.stringContaining("Uno.\n\nTwo.\n\nTres."),
  ]);
  await expect(reviewer.approve(merged)).rejects.toMatchObject({ kind: "forbidden" });
});

test("a conflict shows both sides, and is settled only for the version that was seen", async () => {
  const { publisher, reviewer, edit, textOf } = await aPackage();
  const [mine, theirs] = [await edit(publisher, "Two.", "Dos."), await edit(reviewer, "Two.", "Zwei.")];
  await theirs.submit();
  await expect(mine.submit()).rejects.toMatchObject({
    details: { version: "0.1.1", conflicts: [{ lines: [{ mine: "Dos.\n", theirs: "Zwei.\n" }] }] },
  });
  await refusedAs(mine.submit({ resolution: { version: "0.1.0", keep: "mine" } }), "merge_conflict");
  expect(await textOf(await mine.submit({ resolution: { version: "0.1.1", keep: "mine" } }))).toContain(
    "Dos.",
  );
});

test("a draft opens after its base was revoked", async () => {
  const { reviewer, first, addPerson, edit } = await aPackage();
  const colleague = await addPerson("colleague", { team: "acme", role: "publisher" });
  const { id } = await edit(colleague, "One.", "Uno.");
  await reviewer.revoke(first);
  expect(await colleague.does(getDraft, id)).toMatchObject({ fromState: "revoked" });
  expect(text(await colleague.does(readDraftFile, id, "SKILL.md"))).toContain("Uno.");
});

test("a skill's own name follows a new name, in a draft and in an upload", async () => {
  const { publisher, edit, textOf } = await aPackage();
  const { id } = await edit(publisher, "One.", "Uno.");
  await publisher.does(renameDraft, id, { name: "minutes" });
  expect(text(await publisher.does(readDraftFile, id, "SKILL.md"))).toContain("name: minutes\n");
  expect(await textOf(await publisher.submit("acme", skillNamed("tpyo"), { name: "typo" }))).toContain(
    "name: typo\n",
  );
});

test("a template does not replace a package unannounced", async () => {
  const { publisher } = await aPackage();
  await refusedAs(
    publisher.does(draftFromTemplate, "acme", { name: "notes", template: "skill" }),
    "name_taken",
  );
  const { id } = await publisher.does(draftFromTemplate, "acme", { name: "other", template: "skill" });
  await publisher.does(renameDraft, id, { name: "notes" });
  expect((await publisher.does(checkDraft, id)).findings[0]).toMatchObject({ code: "replaces_package" });
});

test("a description is compared with the team's harnesses and its other skills", async () => {
  const { publisher, release, edit } = await aPackage();
  await release({
    "SKILL.md":
      "---\nname: changelog\ndescription: Writes release notes from merged pull requests.\n---\nWrite.\n",
  });
  const findings = async (from, to) =>
    (await publisher.does(checkDraft, (await edit(publisher, from, to)).id)).findings;
  const alike = "Writes the release notes from the merged pull requests.";
  expect(await findings("Helps with notes.", alike)).toEqual([
    expect.objectContaining({
      code: "similar_description",
      message: expect.stringContaining("changelog in acme/changelog"),
    }),
  ]);
  expect(await findings(alike, "Takes minutes. ".repeat(80))).toContainEqual(
    expect.objectContaining({ code: "description_cut", message: expect.stringContaining("Codex") }),
  );
});

test("a submission says when it is unchanged, and when a higher version stays current", async () => {
  const { publisher, release } = await aPackage();
  await release(skillNamed("notes", { body: "Ten." }), { version: "10.0.0" });
  expect(await publisher.submit("acme", skillNamed("notes", { body: "Ten." }))).toMatchObject({
    created: false,
  });
  expect(await publisher.submit("acme", skillNamed("notes"), { version: "1.0.1" })).toMatchObject({
    behind: "10.0.0",
  });
});

test("taking up a withdrawn version keeps its changes, and those approved since", async () => {
  const { publisher, reviewer, owner, edit, textOf } = await aPackage();
  const withdrawn = await (await edit(publisher, "One.", "Uno.")).submit();
  await publisher.does(withdrawVersion, withdrawn);
  await owner.approve(await (await edit(reviewer, "Three.", "Tres.")).submit());
  expect(await textOf(await (await edit(publisher, "Two.", "Dos.", withdrawn)).submit())).toContain(
    "Uno.\n\nDos.\n\nTres.",
  );
});

test("a draft learns nothing of a package that has left its team", async () => {
  const world = await aPackage();
  const { publisher, admin, first, edit } = world;
  const [mine, beta] = [await edit(publisher, "Two.", "Dos."), await addTeam(world, "beta")];
  await admin.does(changePackage, first, { team: "beta" });
  await beta.publisher.submit("beta", skillNamed("notes", { body: "Private." }));
  expect(await publisher.does(getDraft, mine.id)).toMatchObject({ newer: null });
  await refusedAs(mine.submit({ dryRun: true }), "name_reserved");
});

test("a draft follows its package to a team in which its owner may publish", async () => {
  const world = await aPackage();
  const { admin, first, edit } = world;
  const mine = await edit(admin, "Two.", "Dos.");
  await addTeam(world, "beta");
  await admin.does(changePackage, first, { team: "beta" });
  expect(await mine.submit()).toMatchObject({ team: "beta", name: "notes" });
});
