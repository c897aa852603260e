import { isAppError } from "@/lib/core/errors";
import { diffLines } from "@/lib/core/files/changes";
import { mergeTrees, type Sides } from "@/lib/core/files/merge";
import { patchBetween } from "@/lib/core/files/patch";
import type { TreeFile } from "@/lib/core/files/tree";
import { skippedIn, type Upload } from "@/lib/core/files/upload";
import type { Limits } from "@/lib/core/limits";
import type { Offer } from "@/lib/core/publishing/offers";
import { type AnalyseOptions, analysePackage, analyseUpload, findRemoteEntries } from "@/lib/harnesses";
import { maskValue } from "@/lib/inspection";
import { type CommitOptions, readCommit } from "@/lib/storage/archives/git-commit";
import { readUploadFile } from "@/lib/storage/archives/read";
import { writeZip } from "@/lib/storage/archives/write";
import { type Derived, derive } from "./derive";
import type { CodePiece } from "./highlight";
import { type Progress, startStage } from "./progress";
import { type RenderInput, renderEach } from "./render-each";
import { withinTime } from "./time-limit";

interface PackageInput {
  readonly name: string;
  readonly files: readonly TreeFile[];
  readonly limits: Limits;
}

/** A package in an upload. `root` is relative to the upload. */
export interface FoundPackage extends Derived {
  readonly name: string;
  readonly root: string;
  readonly place?: string;
  readonly digest: string;
  readonly origin?: string;
  readonly offer?: Offer;
  readonly files: readonly TreeFile[];
}

interface FindOptions extends Omit<AnalyseOptions, "onProgress"> {
  readonly limits: Limits;
  readonly progress?: Progress;
}

async function findIn(upload: Upload, { limits, offers, tidy, known, progress }: FindOptions) {
  const onProgress = startStage(progress, "analysing");
  const { packages, skipped } = analyseUpload(upload, limits, { offers, tidy, known, onProgress });
  const advance = startStage(progress, "inspecting");
  const found: FoundPackage[] = [];
  for (const { name, root, place, digest, origin, offer, files, model, ...analysis } of packages) {
    const derived = await derive(files, model, analysis);
    const masked = maskValue({ origin }, files, derived.inspection.secrets);
    found.push({ name, root, place, digest, offer, ...masked, files, ...derived });
    advance(found.length, packages.length);
  }
  return { packages: found, skipped };
}

/** Work too heavy for the serving loop. Inputs and results cross to a worker thread, so they are plain data. */
export const tasks = {
  async analyseUpload(input: FindOptions & { path: string; fileName?: string }) {
    startStage(input.progress, "unpacking");
    const upload = await readUploadFile(input.path, { ...input, lenient: true });
    return findIn(upload, input);
  },
  /** A commit may hold no package: its last was deleted, or it is a marketplace of pointers. */
  async analyseCommit({ path, ...options }: CommitOptions & FindOptions & { path: string }) {
    const upload = await readCommit(path, { ...options, lenient: true });
    const found = await findIn(upload, options).catch((error) => {
      if (!isAppError(error) || error.code !== "no_packages") throw error;
      return { packages: [], skipped: skippedIn(upload) };
    });
    return { ...found, remoteEntries: findRemoteEntries(upload.files, options.limits) };
  },
  async analysePackage({ name, files, limits }: PackageInput) {
    const { model, analysis } = analysePackage({ name, files }, limits);
    return derive(files, model, analysis);
  },
  async renderBundles(input: RenderInput) {
    return renderEach(input);
  },
  async diffLines(input: { before: string; after: string; context: number }) {
    return diffLines(input.before, input.after, input.context);
  },
  async mergeTrees(sides: Sides<readonly TreeFile[]>) {
    return mergeTrees(sides);
  },
  async writePatch({ before, after }: Record<"before" | "after", readonly TreeFile[]>) {
    return patchBetween(before, after);
  },
  // These two load their libraries late, since most threads never need them.
  async parseMarkdown(input: { text: string; limitMs: number }) {
    const { markdownTree } = await import("@/lib/core/text/markdown-tree");
    return withinTime(input.limitMs, () => markdownTree(input.text) ?? null);
  },
  async highlight(input: { pieces: readonly CodePiece[]; limitMs: number }) {
    return (await import("./highlight")).highlight(input.pieces, input.limitMs);
  },
  async writeZip(input: { files: readonly TreeFile[] }) {
    return writeZip(input.files);
  },
};

export type Tasks = typeof tasks;
export type TaskName = keyof Tasks;
export type RunTask = <N extends TaskName>(
  name: N,
  input: Parameters<Tasks[N]>[0],
) => Promise<Awaited<ReturnType<Tasks[N]>>>;
