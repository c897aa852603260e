import { z } from "zod";
import {
  createDraft,
  draftFromUpload,
  getDraft,
  listDrafts,
  renameDraft,
} from "@/lib/services/intake/drafts/drafts";
import { changeDraftFile, removeDraftFile, writeDraftFile } from "@/lib/services/intake/drafts/edit";
import { checkDraft, submitDraft } from "@/lib/services/intake/drafts/submit";
import { publishUpload } from "@/lib/services/intake/publish/upload";
import { addRemoteEntries } from "@/lib/services/intake/sources/entries";
import { getSource, listSources } from "@/lib/services/intake/sources/find";
import { addSource, changeSource } from "@/lib/services/intake/sources/manage";
import { makePushSecret } from "@/lib/services/intake/sources/push";
import { requestSync } from "@/lib/services/intake/sources/schedule";
import { answer, count, digest, flag, listOf, rows, secret, shape, text, texts, time } from "./answer";
import { analysis, File, file, named, person, refusal, skipped, state } from "./shapes";

const D = "/drafts/[id]";
const S = "/teams/[team]/sources/[id]";

const report = { name: text, root: text, digest, ...analysis, fileCount: count };
const UploadReport = shape({
  dryRun: flag,
  packages: rows({
    team: text,
    ...report,
    version: text,
    versionNote: text.optional().describe("Why the hub chose the number."),
    state,
    created: flag.describe("False where these files were the last submission."),
    url: text,
  }),
  skipped,
}).meta({ id: "UploadReport" });

const draft = {
  id: text,
  ...named,
  from: text.nullable().describe("The version that it starts from."),
  updatedAt: time,
};
const Draft = shape({ ...draft, digest, files: rows({ ...file, edited: flag }) }).meta({ id: "Draft" });
const draftEdit = shape({ file: File.nullable(), digest });

const source = {
  id: text,
  team: text,
  url: text,
  ref: text.nullable(),
  path: text.nullable(),
  state: z.enum(["syncing", "synced", "partial", "failed"]),
  error: refusal.nullable(),
  commit: text.nullable(),
  checkedAt: time.nullable(),
  syncedAt: time.nullable(),
  pollSeconds: count,
  exampleSecrets: texts,
  hasCredential: flag,
  hasPushSecret: flag,
  packageCount: count,
  madeBy: person,
  createdAt: time,
};
const Source = shape({
  ...source,
  pushUrl: text,
  packages: rows({
    name: text,
    root: text,
    outcome: z.enum(["submitted", "unchanged", "refused", "removed"]),
    digest: digest.optional(),
    version: text.optional(),
    refusal: refusal.optional(),
  }),
  skipped,
  remoteEntries: rows({ name: text, url: text.optional(), ref: text.optional(), path: text.optional() }),
}).meta({ id: "Source" });
const addedEntry = shape({
  name: text,
  outcome: z.enum(["added", "moved", "present", "failed"]),
  id: text.optional(),
  ...refusal.partial().shape,
});

export const PUBLISHING = {
  "POST /teams/[team]/uploads": answer(publishUpload, UploadReport),
  "POST /teams/[team]/drafts": answer(createDraft, Draft),
  "POST /teams/[team]/drafts/upload": answer(draftFromUpload, Draft),
  "GET /drafts": answer(listDrafts, listOf(shape(draft))),
  [`GET ${D}`]: answer(getDraft, Draft),
  [`PATCH ${D}`]: answer(renameDraft, Draft),
  [`GET ${D}/check`]: answer(checkDraft, shape(report)),
  [`PUT ${D}/files/[...path]`]: answer(writeDraftFile, draftEdit),
  [`PATCH ${D}/files/[...path]`]: answer(changeDraftFile, draftEdit),
  [`DELETE ${D}/files/[...path]`]: answer(removeDraftFile, draftEdit),
  [`POST ${D}/submit`]: answer(submitDraft, UploadReport),
  "GET /teams/[team]/sources": answer(listSources, listOf(shape(source))),
  "POST /teams/[team]/sources": answer(addSource, Source),
  [`GET ${S}`]: answer(getSource, Source),
  [`PATCH ${S}`]: answer(changeSource, Source),
  [`POST ${S}/sync`]: answer(requestSync, Source),
  [`POST ${S}/entries`]: answer(addRemoteEntries, listOf(addedEntry)),
  [`POST ${S}/push-secret`]: answer(makePushSecret, shape({ secret })),
};
