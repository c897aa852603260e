import { stat } from "node:fs/promises";
import type { z } from "zod";
import { PUBLISH_UPLOAD } from "@/lib/api/calls/publishing";
import { AppError } from "@/lib/core/errors";
import { withSkillNamed } from "@/lib/core/files/own-name";
import { treeDigest } from "@/lib/core/files/tree";
import { choosePackages, folderOf, type PackageChoice, readingFor } from "@/lib/core/publishing/offers";
import { Turns } from "@/lib/core/turns";
import { findTeam, type Team } from "@/lib/services/identity/find-team";
import type { Context } from "@/lib/services/platform/context";
import type { Hub } from "@/lib/services/platform/hub";
import { parseInput } from "@/lib/services/platform/input";
import type { FoundPackage } from "@/lib/services/platform/tasks";
import type { Progress } from "@/lib/services/platform/tasks/progress";
import { checkedOptions, publishFound } from "./publish";
import { skippedAs } from "./report";
import { type UploadBody, withSpooled } from "./spool";

const LARGE_UPLOAD_BYTES = 16 * 1024 * 1024;
const largeUploads = new Turns(1);

function pick(found: readonly FoundPackage[], choice: PackageChoice) {
  const chosen = choosePackages(found, choice);
  const names = new Set(chosen.map(({ name }) => name));
  const left = found.filter((each) => !names.has(each.name) && !names.has(folderOf(each) ?? ""));
  return {
    chosen,
    left: left.map(({ root, name }) => ({
      path: root,
      reason: `${name} was not among the packages chosen.`,
    })),
  };
}

async function renamed(hub: Hub, chosen: readonly FoundPackage[], name: string | undefined) {
  if (name === undefined) return chosen;
  const [found, another] = chosen;
  if (!found || another) {
    const message = `A new name needs one package, and this upload has ${chosen.length}. Choose one with "only".`;
    throw new AppError("invalid", "several_packages", message, { field: "name" });
  }
  const isSkill = found.files.some(({ path }) => path === "SKILL.md");
  const files = isSkill ? withSkillNamed(found.files, found.name, name) : found.files;
  const derived = await hub.runTask("analysePackage", { name, files, limits: hub.config.limits });
  return [{ ...found, ...derived, name, files, digest: treeDigest(files) }];
}

/** Checks the caller and the options, before any of the body is read. */
export async function admitUpload(ctx: Context, teamSlug: string, raw: unknown) {
  const team = await findTeam(ctx.hub.db, ctx.actor, teamSlug, "package.publish");
  return { team, options: await checkedOptions(ctx, parseInput(PUBLISH_UPLOAD.query, raw)) };
}

type UploadOptions = z.output<typeof PUBLISH_UPLOAD.query> & { readonly progress?: Progress };

async function publishFile(ctx: Context, team: Team, path: string, options: UploadOptions) {
  const { hub } = ctx;
  const { fileName, progress } = options;
  const analysed = await hub.runTask("analyseUpload", {
    path,
    fileName,
    limits: hub.config.limits,
    progress,
    ...readingFor(options),
  });
  const { chosen, left } = pick(analysed.packages, options);
  const { packages, refused } = await publishFound(
    ctx,
    team,
    await renamed(hub, chosen, options.name),
    options,
  );
  const skipped: ReturnType<typeof skippedAs> = [...analysed.skipped, ...left, ...skippedAs(refused)];
  return { dryRun: options.dryRun, packages, skipped };
}

/** An upload's files are all in memory until they are stored, so large ones wait on disk for their turn. */
export async function publishSpooled(ctx: Context, team: Team, path: string, options: UploadOptions) {
  const publish = () => publishFile(ctx, team, path, options);
  return (await stat(path)).size > LARGE_UPLOAD_BYTES ? largeUploads.take(publish) : publish();
}

/** Submits every package in an archive or Markdown file, in one transaction. */
export async function publishUpload(ctx: Context, teamSlug: string, body: UploadBody, raw: unknown = {}) {
  const { team, options } = await admitUpload(ctx, teamSlug, raw);
  return withSpooled(ctx.hub.config, body, (path) => publishSpooled(ctx, team, path, options));
}

export type UploadReport = Awaited<ReturnType<typeof publishUpload>>;
