import { expect, test } from "vitest";
import { sha256Hex } from "@/lib/core/text/hash";
import { listFiles } from "@/lib/services/distribution/browse-files";
import { createTeam } from "@/lib/services/identity/teams/teams";
import { zipOf } from "@/test/archives";
import { aTeam, skillNamed } from "@/test/hub";
import { contextOfSecret } from "@/test/people";
import { createDraft, discardDraft, draftFromUpload, getDraft, listDrafts, readDraftFile } from "./drafts";
import { changeDraftFile, removeDraftFile, writeDraftFile } from "./edit";
import { checkDraft, submitDraft } from "./submit";

const skillText = (body) => skillNamed("lint", { body })["lint/SKILL.md"];
const FIRST = skillText("First.");

async function aDraftOfAVersion() {
  const world = await aTeam({ limits: { fileBytes: 1000 } });
  const { publisher } = world;
  const base = await world.release({
    "lint/SKILL.md": FIRST,
    "lint/run": { content: "#!/bin/sh\r\n", mode: 0o755 },
    "lint/data.bin": Buffer.from([0, 255]),
  });
  const { id } = await publisher.does(createDraft, "acme", { name: "lint", from: base.version });
  const write = (path, text, was) =>
    publisher.does(
      writeDraftFile,
      id,
      path,
      { chunks: [Buffer.from(text)] },
      { replaces: was && sha256Hex(was) },
    );
  return { ...world, base, id, write };
}

test("editing one file leaves the others' bytes and modes alone", async () => {
  const { publisher, base, id, write } = await aDraftOfAVersion();
  await write("run", "#!/bin/sh\r\ntrue\r\n", "#!/bin/sh\r\n");
  const { digest } = await write("SKILL.md", skillText("Second."), FIRST);
  const preview = await publisher.does(submitDraft, id, { digest, dryRun: true, diff: true });
  expect(preview.packages[0].current.changes[0].hunks.flat()).toContainEqual(
    expect.objectContaining({ change: "added", text: "Second." }),
  );

  const { packages } = await publisher.does(submitDraft, id, { digest });
  expect(packages).toMatchObject([{ version: "0.1.1", state: "pending", digest }]);
  const [before, after] = await Promise.all(
    [base, packages[0]].map(async (each) => (await publisher.does(listFiles, each)).items),
  );
  expect(after).toMatchObject([{ path: "SKILL.md" }, before[1], { path: "run", mode: "755" }]);
  expect((await publisher.does(listDrafts)).items).toEqual([]);
});

test("two tabs cannot overwrite each other, nor submit what they have not seen", async () => {
  const { publisher, id, write } = await aDraftOfAVersion();
  const racing = await Promise.allSettled(
    ["One.", "Two."].map((body) => write("SKILL.md", skillText(body), FIRST)),
  );
  expect(racing.flatMap((each) => each.reason?.code ?? [])).toEqual(["draft_conflict"]);
  const { digest, file } = racing.find((each) => each.value).value;
  expect((await publisher.does(readDraftFile, id, "SKILL.md")).sha256).toBe(file.sha256);
  await expect(
    publisher.does(removeDraftFile, id, "SKILL.md", { replaces: sha256Hex(FIRST) }),
  ).rejects.toMatchObject({ code: "draft_conflict" });

  await write("notes.md", "Notes.");
  await expect(write("notes.md", "Notes.")).resolves.toMatchObject({ file: { path: "notes.md" } });
  await expect(publisher.does(submitDraft, id, { digest })).rejects.toMatchObject({ code: "draft_conflict" });
});

test("files are renamed, made executable and removed", async () => {
  const { publisher, id } = await aDraftOfAVersion();
  const replaces = sha256Hex(Buffer.from([0, 255]));
  await expect(publisher.does(changeDraftFile, id, "data.bin", { replaces, moveTo: "run" })).rejects.toThrow(
    /"run" already exists/,
  );
  await publisher.does(changeDraftFile, id, "data.bin", { replaces, moveTo: "bin/data", mode: "755" });
  await publisher.does(removeDraftFile, id, "run", { replaces: sha256Hex("#!/bin/sh\r\n") });
  expect((await publisher.does(getDraft, id)).files).toMatchObject([
    { path: "SKILL.md", edited: false },
    { path: "bin/data", mode: "755", sha256: replaces },
  ]);
});

test.each([
  ["../out.md", "x", /out\.md/],
  ["skill.md", "x", /SKILL\.md/],
  ["big.txt", "x".repeat(1001), /SKILLCRIB_MAX_FILE_BYTES/],
])("saving %s is refused, and the draft stays as it was", async (path, text, cause) => {
  const { publisher, base, id, write } = await aDraftOfAVersion();
  await expect(write(path, text)).rejects.toThrow(cause);
  expect((await publisher.does(getDraft, id)).digest).toBe(base.digest);
});

test("a draft is its owner's alone, even from an admin", async () => {
  const { admin, id } = await aDraftOfAVersion();
  await expect(admin.does(getDraft, id)).rejects.toMatchObject({ code: "not_found" });
});

test("a token that is limited to a team discards no draft in another", async () => {
  const { hub, publisher, id } = await aDraftOfAVersion();
  await publisher.does(createTeam, { slug: "other" });
  const limitedTo = async (team) => contextOfSecret(hub, await publisher.token({ team }));
  await expect(discardDraft(await limitedTo("other"), id)).rejects.toMatchObject({ code: "not_found" });
  await discardDraft(await limitedTo("acme"), id);
  expect((await publisher.does(listDrafts)).items).toEqual([]);
});

test("an upload opens as a draft with its findings, and an empty draft is not submitted", async () => {
  const { publisher } = await aTeam();
  const chunks = [zipOf({ ...skillNamed("fine"), "bare/SKILL.md": "---\nname: bare\n---\nText.\n" })];
  await expect(publisher.does(draftFromUpload, "acme", { chunks })).rejects.toThrow(/bare, fine/);
  const { id } = await publisher.does(draftFromUpload, "acme", { chunks }, { only: "bare" });
  expect((await publisher.does(checkDraft, id)).findings).toMatchObject([
    { code: "missing_description", path: "SKILL.md" },
  ]);

  const empty = await publisher.does(createDraft, "acme", { name: "empty" });
  await expect(publisher.does(submitDraft, empty.id, empty)).rejects.toMatchObject({ code: "no_packages" });
});
