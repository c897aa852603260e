import { openAsBlob } from "node:fs";
import { GET_PROFILE } from "@/lib/api/calls/account";
import type { PUBLISH_UPLOAD } from "@/lib/api/calls/publishing";
import type { ParsedResponse } from "@/lib/api/contract";
import { atLeast, ROLES } from "@/lib/core/access/permissions";
import { AppError } from "@/lib/core/errors";
import { sortByPath } from "@/lib/core/files/tree";
import type { Upload } from "@/lib/core/files/upload";
import { limitsFrom } from "@/lib/core/limits";
import { counted } from "@/lib/core/text/counted";
import { writeZip } from "@/lib/storage/archives/write";
import { hubToPublishTo } from "../hub/ci";
import type { Hub } from "../hub/hub";
import { HubRefusal } from "../hub/hub-refusal";
import { refusalsIn } from "../report/refusals";
import { failureLine, findingLines, skippedLines } from "../report/sections";
import { type Context, EXIT, type ExitCode } from "../terminal/context";
import { type Line, styled } from "../terminal/terminal";
import { commitOf } from "./commit";
import { type Input, type InputOptions, openInput } from "./input";
import { type Locate, locator } from "./locations";
import { sendUpload } from "./send-upload";

export interface PublishOptions extends InputOptions {
  readonly team?: string;
  readonly version?: string;
  readonly notes?: string;
  /** False with `--no-commit`. */
  readonly commit: boolean;
  readonly dryRun?: boolean;
  readonly newOrigin?: boolean;
  readonly json?: boolean;
  readonly verbose?: boolean;
}

type Published = ParsedResponse<typeof PUBLISH_UPLOAD>["packages"][number];

const ORIGIN_CHANGED = "origin_changed";
const ORIGIN_HINT = "To confirm the new origin, add --new-origin.";

async function onlyTeam(hub: Hub): Promise<string> {
  const { teams } = await hub.call(GET_PROFILE, {});
  const mayPublish = (name?: string) => ROLES.some((role) => role === name && atLeast(role, "publisher"));
  const slugs = teams.filter(({ role }) => mayPublish(role)).map(({ slug }) => slug);
  const [only] = slugs;
  if (only === undefined) {
    const message =
      "You are a publisher in no team. Ask a team's owner for that role, or name one with --team.";
    throw new AppError("forbidden", "team_needed", message);
  }
  if (slugs.length > 1) throw new AppError("invalid", "team_needed", `Choose a --team: ${slugs.join(", ")}.`);
  return only;
}

/** What a folder leaves out never reaches the hub, so it is added to the hub's report afterwards. */
async function pack(input: Input, { env }: Context): Promise<{ body: Blob; folder?: Upload }> {
  if (!input.isFolder) return { body: await openAsBlob(input.path) };
  const folder = await input.read(limitsFrom(env));
  return { body: new Blob([await writeZip(folder.files)]), folder };
}

async function submit(
  hub: Hub,
  team: string,
  file: { body: Blob; fileName: string; from: ReturnType<typeof commitOf> },
  options: PublishOptions,
  { err }: Context,
) {
  const query = {
    fileName: file.fileName,
    ...file.from,
    version: options.version,
    notes: options.notes,
    dryRun: options.dryRun ? "1" : undefined,
    confirmOrigin: options.newOrigin ? "1" : undefined,
  };
  try {
    return await sendUpload(hub, { params: { team }, query, body: file.body }, err);
  } catch (error) {
    if (!(error instanceof HubRefusal) || error.code !== ORIGIN_CHANGED) throw error;
    throw new HubRefusal(error.code, `${error.message} ${ORIGIN_HINT}`);
  }
}

function publishedLines(found: Published, locate: Locate, dryRun: boolean): Line[] {
  const { team, name, version, state, created, versionNote, url, root } = found;
  const verb = dryRun ? "Would publish" : "Published";
  const status = state === "pending" ? "pending review" : state;
  const findings = found.findings.filter(({ severity }) => severity !== "info");
  return [
    [
      styled(created ? "green" : "dim", created ? verb : "Unchanged"),
      " ",
      styled("bold", `${team}/${name}@${version}`),
      ` (${status})`,
    ],
    ...(versionNote ? [`  ${versionNote}`] : []),
    ...(url && !(dryRun && created) ? [`  ${url}`] : []),
    ...findingLines(findings, (path) => locate(root, path)),
    "",
  ];
}

export async function publish(path: string, options: PublishOptions, context: Context): Promise<ExitCode> {
  const { out, err } = context;
  const dryRun = Boolean(options.dryRun);
  const input = await openInput(path, options);
  const { body, folder } = await pack(input, context);
  const from = options.commit ? commitOf(input, folder, context.cwd) : undefined;
  // After reading, so that a mistyped path does not use up a CI job's ID token.
  const { hub, team: known } = await hubToPublishTo(context, options.team);
  const team = known ?? (await onlyTeam(hub));

  const receipt = await submit(hub, team, { body, fileName: input.fileName, from }, options, context);
  const skipped = sortByPath([...receipt.skipped, ...(folder?.skipped ?? [])]);

  if (options.json) {
    out.printJson({ ...receipt, skipped });
  } else {
    out.print([
      ...receipt.packages.flatMap((found) => publishedLines(found, locator(input), dryRun)),
      ...skippedLines(skipped, Boolean(options.verbose)),
      ...(dryRun ? ["This was a dry run: nothing was stored."] : []),
    ]);
  }

  if (receipt.skipped.some(({ code }) => code === ORIGIN_CHANGED)) err.print([ORIGIN_HINT]);
  const refused = refusalsIn(skipped).length;
  if (refused === 0) return EXIT.ok;
  err.print([failureLine(`the hub refused ${counted(refused, "package")}.`)]);
  return EXIT.failed;
}
