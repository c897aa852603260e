import { z } from "zod";
import { listFiles } from "@/lib/services/distribution/browse-files";
import { searchPackages } from "@/lib/services/operations/search/search";
import { changePackage } from "@/lib/services/packages/change";
import { listFeedback, sendFeedback } from "@/lib/services/packages/community/feedback";
import { listFollowed } from "@/lib/services/packages/community/follow";
import { diffFile, diffVersions } from "@/lib/services/packages/diff";
import { listEvidence } from "@/lib/services/packages/evidence/list";
import { recordEvidence } from "@/lib/services/packages/evidence/record";
import { getPackage, getVersion } from "@/lib/services/packages/read";
import { changeReleaseNotes } from "@/lib/services/packages/release-notes";
import { listTags, tagHistory } from "@/lib/services/packages/tags/list";
import { moveTag } from "@/lib/services/packages/tags/move";
import { answer, count, digest, flag, listOf, pageOf, rows, shape, text, time } from "./answer";
import {
  approvalMarks,
  Behaviour,
  evidence,
  File,
  fileChange,
  form,
  named,
  person,
  state,
  Version,
  version,
  visibility,
} from "./shapes";

const P = "/packages/[team]/[name]";
const V = `${P}/versions/[version]`;

const listed = { ...named, description: text, visibility, deprecation: text.nullable(), updatedAt: time };
const Package = shape({
  ...listed,
  origin: text.nullable(),
  following: flag,
  latest: text.nullable(),
  versions: rows({ ...version, readable: flag }),
}).meta({ id: "Package" });
const SearchPage = pageOf(shape({ ...listed, version: text.nullable() })).meta({ id: "SearchPage" });
const Evidence = shape({
  digest,
  knownCompatible: rows(evidence),
  items: rows({
    ...evidence,
    current: flag.describe("It is of the bundle that is served now."),
    loaded: flag,
    detail: text,
  }),
}).meta({ id: "Evidence" });
const diffLine = {
  change: z.enum(["added", "removed", "same"]),
  before: count.nullable(),
  after: count.nullable(),
  text,
};
const feedback = shape({
  id: text,
  version: text,
  author: person,
  body: text,
  createdAt: time,
  answer: text.nullable(),
  closedAt: time.nullable(),
});
const tagMove = shape({ id: count, tag: text, version: text.nullable(), movedBy: person, movedAt: time });

export const PACKAGES = {
  "GET /search": answer(searchPackages, SearchPage),
  "GET /targets": listOf(shape({ id: text, title: text, forms: z.array(form) })),
  "GET /me/follows": answer(
    listFollowed,
    listOf(shape({ ...named, description: text, updatedAt: time, version: text.nullable() })),
  ),
  [`GET ${P}`]: answer(getPackage, Package),
  [`PATCH ${P}`]: answer(changePackage, Package),
  [`GET ${P}/feedback`]: answer(listFeedback, listOf(feedback)),
  [`GET ${P}/tags`]: answer(
    listTags,
    listOf(shape({ name: text, version: text, state, ...approvalMarks, movedAt: time })),
  ),
  [`PUT ${P}/tags/[tag]`]: answer(moveTag, shape({ name: text, version: text, previous: text.nullable() })),
  [`GET ${P}/tags/[tag]/history`]: answer(tagHistory, pageOf(tagMove)),
  [`GET ${V}`]: answer(getVersion, Version),
  [`PATCH ${V}`]: answer(changeReleaseNotes, Version),
  [`GET ${V}/files`]: answer(listFiles, listOf(File).extend({ digest })),
  [`GET ${V}/diff`]: answer(
    diffVersions,
    shape({ from: text.nullable(), to: text, behaviour: Behaviour, files: rows(fileChange) }),
  ),
  [`GET ${V}/diff/[...path]`]: answer(
    diffFile,
    shape({
      ...fileChange,
      hunks: z.array(rows(diffLine)),
      omitted: z.enum(["too_large", "binary"]).nullable(),
    }),
  ),
  [`GET ${V}/evidence`]: answer(listEvidence, Evidence),
  [`POST ${V}/evidence`]: answer(recordEvidence, Evidence),
  [`POST ${V}/feedback`]: answer(sendFeedback, shape({ id: text })),
};
