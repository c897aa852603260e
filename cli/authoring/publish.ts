import { openAsBlob, realpathSync } from "node:fs";
import { relative, resolve, sep } from "node:path";
import type { PUBLISH_UPLOAD } from "@/lib/api/calls/publishing";
import type { ParsedResponse } from "@/lib/api/contract";
import { type Skipped, sortByPath } from "@/lib/core/files/tree";
import { skippedIn, type Upload } from "@/lib/core/files/upload";
import { type Limits, limitsFrom } from "@/lib/core/limits";
import { choiceOf, isSuggested, readingFor } from "@/lib/core/publishing/offers";
import { counted } from "@/lib/core/text/counted";
import { analyseUpload } from "@/lib/harnesses";
import { writeZip } from "@/lib/storage/archives/write";
import { hubToPublishTo } from "../hub/ci";
import type { Hub } from "../hub/hub";
import { HubRefusal } from "../hub/hub-refusal";
import { onlyTeam } from "../hub/only-team";
import { installRootOf } from "../machine/folders";
import { ID } from "../manifest/names";
import { propose } from "../packages/propose";
import { isRefused, refusalsIn } from "../report/refusals";
import { failureLine, findingLines, skippedLines } from "../report/sections";
import { chooseSome } from "../terminal/choose";
import { type Context, EXIT, type ExitCode } from "../terminal/context";
import { type Line, styled } from "../terminal/terminal";
import { readSavedInstallRecord } from "../writes/install-record";
import { commitOf } from "./commit";
import { type Input, type InputOptions, openInput } from "./input";
import { type Locate, locator } from "./locations";
import { sendUpload } from "./send-upload";

export interface PublishOptions extends InputOptions {
  readonly team?: string;
  readonly only?: string;
  readonly except?: string;
  readonly also?: string;
  readonly choose?: boolean;
  readonly asNew?: boolean;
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

/** The hub never sees an unusable file, so it cannot refuse the package that lacks it. */
function skippedFrom(folder: Upload, limits: Limits): Skipped[] {
  if (!folder.unusable) return [...folder.skipped];
  const reasons = new Set(
    analyseUpload(folder, limits)
      .skipped.filter(isRefused)
      .map(({ reason }) => reason),
  );
  const inPackage = folder.unusable.find(({ error }) => reasons.has(error.message));
  if (inPackage) throw inPackage.error;
  return skippedIn(folder);
}

/** The options, with the packages that the user ticks. */
async function withChosen(input: Input, options: PublishOptions, context: Context): Promise<PublishOptions> {
  const limits = limitsFrom(context.env);
  const { packages } = analyseUpload(
    await input.read(limits),
    limits,
    readingFor({ ...options, select: "all" }),
  );
  const choices = packages.map((each) => ({
    value: each.name,
    hint: each.offer?.why ?? each.description,
    isTicked: isSuggested(each),
  }));
  return {
    ...options,
    ...choiceOf(packages, new Set(await chooseSome(context, "Which packages?", choices))),
  };
}

/** The package that a skill's folder was installed from. Publishing it would make a second package, of converted files. */
function ownerOfCopy(path: string, context: Context): string | undefined {
  const folder = realpathSync(resolve(context.cwd, path));
  const root = installRootOf({ ...context, cwd: folder }, {});
  const record = readSavedInstallRecord(root).paths.get(
    `${relative(root.folder, folder).split(sep).join("/")}/SKILL.md`,
  );
  return record?.kind === "file" ? record.owners.find((owner) => ID.test(owner)) : undefined;
}

/** What a folder leaves out never reaches the hub, so it is added to the hub's report afterwards. */
async function pack(input: Input, { env }: Context): Promise<{ body: Blob; folder?: Upload }> {
  if (!input.isFolder) return { body: await openAsBlob(input.path) };
  const folder = await input.read(limitsFrom(env));
  return {
    body: new Blob([await writeZip(folder.files)]),
    folder: { ...folder, skipped: skippedFrom(folder, limitsFrom(env)) },
  };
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
    select: options.select,
    only: options.only,
    also: options.also,
    except: options.except,
    wholeFolders: options.wholeFolders ? "1" : undefined,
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

export async function publish(path: string, given: PublishOptions, context: Context): Promise<ExitCode> {
  const { out, err } = context;
  const dryRun = Boolean(given.dryRun);
  const input = await openInput(path, given);
  const installedFrom = input.isFolder && !given.asNew ? ownerOfCopy(path, context) : undefined;
  if (installedFrom) {
    err.print([
      `${path} is installed from ${installedFrom}, so your edits go to that package. --as-new makes a package of its own.`,
    ]);
    const inProject = { ...context, cwd: resolve(context.cwd, path) };
    return propose(installedFrom, { yes: true, dryRun, json: given.json, message: given.notes }, inProject);
  }
  const options = given.choose ? await withChosen(input, given, context) : given;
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
