import { z } from "zod";
import { SELECTIONS } from "@/lib/core/publishing/offers";
import { UPLOAD_STAGES } from "@/lib/core/publishing/upload-stages";
import { contract } from "../contract";
import { Flag, PackageName, prose, ReleaseNotes, Slug } from "../inputs";
import {
  analysis,
  File,
  file,
  fileChange,
  foundSecrets,
  hunks,
  lineEnds,
  named,
  Offer,
  Problem,
  skipped,
  state,
} from "../records";
import { count, digest, flag, listOf, oneOf, rows, shape, text, time } from "../responses";

const draft = {
  id: text,
  ...named,
  from: text.nullable().describe("The version that it starts from."),
  updatedAt: time,
};

const Draft = shape({
  ...draft,
  fromState: state.nullish(),
  newer: text.nullish().describe("A newer version, which it will be merged with."),
  digest,
  files: rows({ ...file, edited: flag }),
}).meta({ id: "Draft" });
const report = { name: text, root: text, digest, offer: Offer.optional(), ...analysis, fileCount: count };
const Mode = z.enum(["644", "755"]);
const draftEdit = shape({ file: File.nullable(), digest });
const FileRemoval = z.object({ replaces: z.string() });

const packageChoice = {
  /** `suggested` adds loose components, and leaves out what is probably not meant. */
  select: z.enum(SELECTIONS).default("default"),
  /** Comma-separated names: these packages and no others. */
  only: z.string().optional(),
  /** With `select`: do not complete or trim any plugin. */
  wholeFolders: Flag,
};

export const PublishOptions = z.object({
  version: z.string().optional(),
  notes: ReleaseNotes.optional(),
  /** The commit that the files come from. It is recorded as unverified, with the next four. */
  commit: z
    .string()
    .regex(/^([0-9a-f]{40}|[0-9a-f]{64})$/, "must be a full commit id")
    .optional(),
  repository: prose(1000).optional(),
  branch: prose(255).optional(),
  /** The uploaded folder's path in the repository. */
  folder: prose(1000).optional(),
  /** The files differ from that commit. */
  uncommitted: Flag,
  dryRun: Flag,
  /** With `dryRun`: add how each package differs from its current version. */
  diff: Flag,
  confirmOrigin: Flag,
  /** Comma-separated ids of secrets that are only examples. */
  exampleSecrets: z.string().default(""),
  /** For an admin who is the hub's only person: approve it all as well. */
  approve: Flag,
  acceptLosses: Flag,
});

const UploadReport = shape({
  dryRun: flag,
  packages: rows({
    team: text,
    ...report,
    version: text,
    versionNote: text.optional().describe("Why the hub chose the number."),
    state,
    created: flag.describe("False where these files were the last submission."),
    behind: text
      .optional()
      .describe("The approved version that stays the newest, even if this one is approved."),
    mergedWith: text.optional().describe("For a draft: the newer version that it was merged with."),
    url: text,
    current: shape({ version: text, changes: rows({ ...fileChange, hunks: hunks.optional(), lineEnds }) })
      .nullish()
      .describe("With `diff`: how it differs from the current version."),
  }),
  skipped: rows({
    ...skipped,
    name: text.optional(),
    details: shape({ secrets: foundSecrets.optional() }).optional(),
  }),
}).meta({ id: "UploadReport" });

export const LIST_DRAFTS = contract("GET /drafts", {
  summary: "List your drafts",
  response: listOf(shape(draft)),
});

export const GET_DRAFT = contract("GET /drafts/{id}", {
  summary: "Get a draft and its list of files",
  response: Draft,
});

export const RENAME_DRAFT = contract("PATCH /drafts/{id}", {
  summary: "Change a draft's name or team",
  body: z
    .object({ name: PackageName.optional(), team: Slug.optional() })
    .refine(({ name, team }) => name ?? team, { path: ["name"], error: "is required, unless team is given" }),
  response: Draft,
});

export const DISCARD_DRAFT = contract("DELETE /drafts/{id}", { summary: "Discard a draft" });

export const CHECK_DRAFT = contract("GET /drafts/{id}/check", {
  summary: "Get a draft's findings and verdicts",
  response: shape(report),
});

export const READ_DRAFT_FILE = contract("GET /drafts/{id}/files/{...path}", {
  summary: "Read a file of a draft",
  response: "bytes",
});

export const WRITE_DRAFT_FILE = contract("PUT /drafts/{id}/files/{...path}", {
  summary: "Save a file of a draft",
  query: z.object({
    /** The SHA-256 of the file as the caller last saw it. Without one, the file must be new. */
    replaces: z.string().optional(),
    mode: Mode.optional(),
  }),
  body: "bytes",
  response: draftEdit,
});

export const CHANGE_DRAFT_FILE = contract("PATCH /drafts/{id}/files/{...path}", {
  summary: "Rename a file of a draft, or change its mode",
  body: FileRemoval.extend({ mode: Mode.optional(), moveTo: z.string().optional() }),
  response: draftEdit,
});

export const REMOVE_DRAFT_FILE = contract("DELETE /drafts/{id}/files/{...path}", {
  summary: "Remove a file from a draft",
  query: FileRemoval,
  response: draftEdit,
});

export const SUBMIT_DRAFT = contract("POST /drafts/{id}/submit", {
  summary: "Submit a draft as a version",
  body: PublishOptions.extend({
    /** Of the draft as the caller saw it, so that another tab's later edit is not submitted unseen. */
    digest: z.string(),
    /** After `merge_conflict`: whose lines to keep where the draft and that version both changed them. */
    resolution: z.object({ version: z.string(), keep: z.enum(["mine", "theirs"]) }).optional(),
  }),
  response: UploadReport,
});

export const CREATE_DRAFT = contract("POST /teams/{team}/drafts", {
  summary: "Start a draft, empty or from a version",
  body: z.object({
    name: PackageName,
    /** A version of that package to start from. */
    from: z.string().optional(),
  }),
  status: 201,
  response: Draft,
});

export const DRAFT_FROM_UPLOAD = contract("POST /teams/{team}/drafts/upload", {
  summary: "Open one package of an archive as a draft",
  query: z.object({ fileName: prose(255).optional(), ...packageChoice }),
  body: "bytes",
  status: 201,
  response: Draft,
});

export const PUBLISH_UPLOAD = contract("POST /teams/{team}/uploads", {
  summary: "Submit every package in a zip, tar, tar.gz or Markdown file; 200 if nothing was stored",
  query: PublishOptions.extend({
    /** Names a package that has no name of its own. */
    fileName: prose(255).optional(),
    ...packageChoice,
    also: z.string().optional(),
    except: z.string().optional(),
    /** Publishes the upload's one package under this name. */
    name: PackageName.optional(),
  }),
  body: "bytes",
  status: 201,
  response: UploadReport,
});

const upload = {
  id: text,
  team: text,
  fileName: text.nullable(),
  dryRun: flag,
  startedAt: time,
  state: oneOf(["running", "done", "failed"]),
  stage: oneOf(UPLOAD_STAGES),
  done: count.describe("How many of the stage's packages or files are done."),
  total: count.describe("0 where the stage has nothing to count."),
};

const Upload = shape({
  ...upload,
  report: UploadReport.nullable().describe("Once it is done."),
  problem: Problem.nullable().describe("Once it has failed."),
}).meta({ id: "Upload" });

export const START_UPLOAD = contract("POST /teams/{team}/uploads/start", {
  summary: "Send an upload, and let the hub work through it in the background",
  query: PUBLISH_UPLOAD.query,
  body: "bytes",
  status: 202,
  response: Upload,
});

export const LIST_UPLOADS = contract("GET /uploads", {
  summary: "List your latest background uploads",
  response: listOf(shape(upload)),
});

export const GET_UPLOAD = contract("GET /uploads/{id}", {
  summary: "Get a background upload's progress or result",
  response: Upload,
});
