import pMap from "p-map";
import { LIST_EVIDENCE } from "@/lib/api/calls/evidence";
import { DIFF_FILE } from "@/lib/api/calls/packages";
import { OPEN_REVIEW, type Seen } from "@/lib/api/calls/review";
import { assuranceInWords, placeInWords, upstreamInWords } from "@/lib/api/provenance-words";
import { recallInWords } from "@/lib/api/question-words";
import { licensesInWords } from "@/lib/api/review-words";
import { lineEndsInWords } from "@/lib/core/files/line-ends";
import { failuresInWords } from "@/lib/core/verify/checks";
import { summarise } from "@/lib/inspection/summary";
import type { Hub } from "../hub/hub";
import { fetchVersion, type VersionParams } from "../hub/records";
import { findingLines, inventoryLines, section } from "../report/sections";
import { type Line, styled } from "../terminal/terminal";
import { questionLines } from "./questions";
import { summaryLines } from "./summary";

/** All that a decision rests on, compared with the last approved version. */
export async function openReview(hub: Hub, params: VersionParams) {
  const review = await hub.call(OPEN_REVIEW, { params, query: { since: "approved" } });
  const { compatibility } = await fetchVersion(hub, params);
  const withDiff = async (file: (typeof review.files)[number]) => {
    const { hunks, omitted, lineEnds } = await hub.call(DIFF_FILE, {
      params: { ...params, path: file.path },
      query: { from: review.from },
    });
    return { ...file, hunks, omitted, lineEnds };
  };
  const losses = compatibility.flatMap(({ target, notes, unaccepted }) =>
    notes.filter(({ id }) => unaccepted.includes(id)).map(({ at, why }) => ({ target, at, why })),
  );
  return {
    summary: summarise(review),
    ...review,
    losses,
    reports: (await hub.call(LIST_EVIDENCE, { params })).items,
    files: await pMap(review.files, withDiff, { concurrency: 4 }),
  };
}

type Opened = Awaited<ReturnType<typeof openReview>>;

/** Each line of a file stands behind a gutter, so that none can pose as a line of this report. */
function fileLines({
  path,
  change,
  before,
  after,
  hunks,
  omitted,
  lineEnds,
}: Opened["files"][number]): Line[] {
  const mode = after?.mode === "755" && before?.mode !== "755" ? ", executable" : "";
  const lines = hunks.flatMap((hunk, index): Line[] => [
    ...(index > 0 ? [[styled("dim", "      …")]] : []),
    ...hunk.map((line): Line => {
      const gutter = styled("dim", `  ${String(line.after ?? line.before).padStart(5)} | `);
      const text = line.text.replace(/\r$/, "").replaceAll("\t", "    ");
      if (line.change === "same") return [gutter, `  ${text}`];
      return [gutter, line.change === "added" ? styled("green", `+ ${text}`) : styled("red", `- ${text}`)];
    }),
  ]);
  return [
    "",
    ["  ", styled("bold", path), ` (${change}${mode})`],
    ...(lineEnds ? [`    ${lineEndsInWords(lineEnds, hunks.length > 0)}`] : []),
    ...(omitted ? [`    Not shown: ${omitted.replace("_", " ")}.`] : lines),
  ];
}

function threadLines({
  id,
  version,
  path,
  line,
  objection,
  resolved,
  comments,
}: Opened["threads"][number]): Line[] {
  const whole = objection ? `Objection to ${version}` : "The version";
  const where = path ? `${path}${line ? `:${line}` : ""}` : whole;
  const said = comments.flatMap(({ author, body }) =>
    body.split("\n").map((text) => `      ${author.name} | ${text}`),
  );
  return [[`    ${where}${resolved ? " (resolved)" : ""}  `, styled("dim", id)], ...said];
}

const isOpenObjection = ({ objection, resolved }: Opened["threads"][number]) => objection && !resolved;

/** What an approval says that it was shown. */
export function seenIn({ threads, supersededBy = null }: Opened): Seen {
  return { objections: threads.filter(isOpenObjection).map(({ id }) => id), supersededBy };
}

function statusLines({ licenses, provenance: from, upstream, supersededBy, newer, threads }: Opened): Line[] {
  const later = supersededBy
    ? `${supersededBy} has superseded it.`
    : newer && `${newer} was submitted after it.`;
  const there = upstream && upstreamInWords(upstream);
  return [
    ...(from ? [`  From commit ${from.commit}, ${placeInWords(from)}. ${assuranceInWords(from)}`] : []),
    ...(there ? [`  ${there.title}: ${there.text}`] : []),
    ...(licenses ? [`  Licence: ${licensesInWords(licenses)}`] : []),
    ...(later ? [[styled("yellow", `  ${later}`)]] : []),
    ...section("Objections", threads.filter(isOpenObjection).flatMap(threadLines)),
  ];
}

export function reviewLines(review: Opened, withUnused = false): Line[] {
  const { team, name, version, state, digest, from, behaviour } = review;
  const asIs = (path: string) => path;
  const changed = [...behaviour.added, ...behaviour.altered.map(({ after }) => after)];
  const folded = new Set(withUnused ? [] : behaviour.unusedFiles);
  const isShown = ({ path }: { path: string }) => !folded.has(path);
  const recalls = review.recalls
    .map(recallInWords)
    .flatMap(({ title, details }): Line[] => [
      [styled("yellow", `  ${title}`)],
      ...details.map((text) => `    ${text}`),
    ]);
  return [
    [styled("bold", `${team}/${name}@${version}`), ` (${state})  `, styled("dim", digest)],
    ...statusLines(review),
    ...recalls,
    ...section(
      "Failed in a real harness",
      failuresInWords(review.reports, (target) => target).map((failure) => [styled("red", `    ${failure}`)]),
    ),
    ...summaryLines(review.summary),
    ...(from ? ["", `  Below is what differs from ${from}.`] : []),
    ...inventoryLines(changed.filter(isShown), asIs),
    ...section(
      "No longer runs",
      behaviour.removed.map(({ kind, command }) => `    ${kind}  ${command}`),
    ),
    ...section(
      "Restrictions that are gone",
      behaviour.removedRestraints.map(({ path, what }) => `    ${path}: ${what}`),
    ),
    ...section(
      "Restrictions that some harnesses cannot keep",
      questionLines(review.questions, review.harnesses),
    ),
    ...findingLines(review.findings, asIs),
    ...review.files.filter(isShown).flatMap(fileLines),
    ...section(
      "Unused tests and documents, whose lines --unused shows",
      review.files.filter((file) => !isShown(file)).map(({ path, change }) => `    ${path} (${change})`),
    ),
    ...section("Comments", review.threads.filter((each) => !isOpenObjection(each)).flatMap(threadLines)),
  ];
}
