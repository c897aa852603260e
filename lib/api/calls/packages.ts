import { z } from "zod";
import { VISIBILITIES } from "@/lib/core/access/permissions";
import { contract, PACKAGE, VERSION } from "../contract";
import { PackageName, Reason, ReleaseNotes, Slug } from "../inputs";
import {
  Behaviour,
  File,
  fileChange,
  hunks,
  lineEnds,
  listed,
  usedHarnesses,
  Version,
  version,
} from "../records";
import { digest, flag, listOf, oneOf, rows, shape, text, texts } from "../responses";
import { ExpectedEffect } from "./effects";

const Package = shape({
  ...listed,
  origin: text.nullable(),
  usedHarnesses,
  following: flag,
  latest: text.nullable(),
  versions: rows({ ...version, readable: flag }),
  servedName: text
    .optional()
    .describe("What harnesses call it. A rename after the first approval leaves this."),
  archived: flag.optional(),
  sharedWith: texts.optional().describe("Former teams that still read it."),
  offeredTo: text.nullish().describe("The team whose owner has yet to agree to take it."),
  may: shape({ publish: flag, curate: flag, rename: flag.optional(), move: flag.optional() }).describe(
    "What your role allows.",
  ),
}).meta({ id: "Package" });

export const FormQuery = z.object({ form: z.enum(["plugin", "project"]).optional() });

export const DiffQuery = z.object({
  /** The version to compare with. Without one, every file is new. */
  from: z.string().optional(),
  /** Unchanged lines kept around each change. */
  context: z.coerce.number().int().min(0).max(100_000).default(3),
});

export const SOURCE = "source";

/** `target` gives the files as that target receives them. */
const FilesQuery = FormQuery.extend({ target: z.string().default(SOURCE) });

export const GET_PACKAGE = contract(`GET ${PACKAGE}`, {
  summary: "Get a package and its versions",
  response: Package,
});

export const CHANGE_PACKAGE = contract(`PATCH ${PACKAGE}`, {
  summary: "Rename, move, archive or deprecate a package, or change its visibility",
  query: ExpectedEffect,
  body: z.object({
    visibility: z.enum(VISIBILITIES).optional(),
    /** A message marks the package as deprecated; `null` takes the mark off. It is delivered either way. */
    deprecation: Reason.nullable().optional(),
    name: PackageName.optional(),
    /** Unless the caller owns that team too, this is an offer, and answers 202. Its owner agrees with the same call. */
    team: Slug.optional(),
    archived: z.boolean().optional(),
    sharedWithFormerTeams: z.literal(false).optional(),
  }),
  response: Package,
});

export const DELETE_PACKAGE = contract(`DELETE ${PACKAGE}`, {
  summary: "Delete a package that was never delivered",
});

export const LIST_OFFERS = contract("GET /me/offers", {
  summary: "List the packages that other teams ask your teams to take",
  response: listOf(shape({ team: text, name: text, to: text })),
});

export const GET_VERSION = contract(`GET ${VERSION}`, {
  summary: "Get a version's record",
  response: Version,
});

export const CHANGE_RELEASE_NOTES = contract(`PATCH ${VERSION}`, {
  summary: "Change a version's release notes",
  body: z.object({ releaseNotes: ReleaseNotes }),
  response: Version,
});

export const DOWNLOAD_BUNDLE = contract(`GET ${VERSION}/bundles/{file}`, {
  summary: "Download a bundle as `{target}.zip`; the target `source` is the frozen tree",
  query: FormQuery,
  response: "bytes",
});

export const DIFF_VERSIONS = contract(`GET ${VERSION}/diff`, {
  summary: "Compare a version with another",
  query: DiffQuery,
  response: shape({ from: text.nullable(), to: text, behaviour: Behaviour, files: rows(fileChange) }),
});

export const DIFF_FILE = contract(`GET ${VERSION}/diff/{...path}`, {
  summary: "Get one file's changed lines",
  query: DiffQuery,
  response: shape({ ...fileChange, hunks, lineEnds, omitted: oneOf(["too_large", "binary"]).nullable() }),
});

export const LIST_FILES = contract(`GET ${VERSION}/files`, {
  summary: "List a version's files, or those that a target receives",
  query: FilesQuery,
  response: listOf(File).extend({ digest }),
});

export const READ_FILE = contract(`GET ${VERSION}/files/{...path}`, {
  summary: "Read a file of a version, or as a target receives it",
  query: FilesQuery,
  response: "bytes",
});

export const DOWNLOAD_SKILL = contract(`GET ${VERSION}/skills/{file}`, {
  summary: "Download one skill, as NAME.zip, in the form that claude.ai takes",
  response: "bytes",
});
