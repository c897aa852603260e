import { join } from "node:path";
import type { Form } from "@/lib/core/analysis/report";
import { needsAcceptance } from "@/lib/core/analysis/report";
import { AppError, isAppError } from "@/lib/core/errors";
import { checkNoCollisions, checkPath } from "@/lib/core/files/paths";
import type { TreeFile } from "@/lib/core/files/tree";
import { type Limits, limitsFrom } from "@/lib/core/limits";
import { choosePackages, readingFor } from "@/lib/core/publishing/offers";
import { counted } from "@/lib/core/text/counted";
import { type AnalysedPackage, analyseUpload, bundleFiles, renderBundle } from "@/lib/harnesses";
import { fillFolder, requireEmptyFolder } from "../machine/out-folder";
import { isRefused, refusalsIn } from "../report/refusals";
import { failureLine, findingLines, noteLines, skippedLines, verdictSpan } from "../report/sections";
import { type Context, EXIT, type ExitCode } from "../terminal/context";
import { type Line, styled, warningLine } from "../terminal/terminal";
import { type InputOptions, openInput } from "./input";
import { type Locate, locator } from "./locations";
import { chooseForm } from "./targets";

export interface ExportOptions extends InputOptions {
  readonly target: string;
  readonly form?: Form;
  readonly out: string;
  readonly package?: string;
  readonly verbose?: boolean;
}

interface Job {
  readonly target: string;
  readonly form: Form;
  readonly out: string;
  readonly limits: Limits;
  readonly locate: Locate;
}

interface Exported {
  /** Relative to the output folder. None when the package was left out. */
  readonly files: readonly TreeFile[];
  readonly lines: readonly Line[];
  readonly weakened: number;
}

function choose(packages: readonly AnalysedPackage[], wanted: string): readonly AnalysedPackage[] {
  const named = packages.filter(({ name }) => name === wanted);
  const chosen = named.length > 0 ? named : packages.filter(({ root }) => root === wanted);
  if (chosen.length > 0) return chosen;
  const names = packages.map(({ name }) => name).join(", ");
  throw new AppError("invalid", "unknown_package", `No package is named "${wanted}". There are: ${names}.`);
}

function render(found: AnalysedPackage, subfolder: string, job: Job): Exported {
  const { target, form, limits } = job;
  const { files, edits, notes, verdict } = renderBundle(found, target, form, limits);
  const bundle = verdict === "unsupported" ? [] : bundleFiles({ files, edits });
  for (const { path } of bundle) checkPath(path, limits);
  checkNoCollisions(bundle.map(({ path }) => path));

  const where = (path: string) => job.locate(found.root, path);
  const result =
    bundle.length > 0 ? `${counted(bundle.length, "file")} in ${join(job.out, subfolder)}` : "not written";
  const errors = found.findings.filter(({ severity }) => severity === "error");
  return {
    files: bundle.map((file) => ({ ...file, path: subfolder ? `${subfolder}/${file.path}` : file.path })),
    lines: [
      [styled("bold", found.name), ` for ${target} (${form}): `, verdictSpan(verdict), `, ${result}`],
      ...findingLines(errors, where),
      ...noteLines([{ target, form, verdict, notes }], where),
      "",
    ],
    weakened: bundle.length > 0 ? notes.filter(needsAcceptance).length : 0,
  };
}

/** One package that cannot be exported does not sink the others. */
function tryToRender(found: AnalysedPackage, subfolder: string, job: Job): Exported {
  try {
    return render(found, subfolder, job);
  } catch (error) {
    if (!isAppError(error)) throw error;
    const line = [styled("bold", found.name), " ", styled("red", "not written"), `: ${error.message}`];
    return { files: [], lines: [line, ""], weakened: 0 };
  }
}

export async function exportBundles(
  path: string,
  options: ExportOptions,
  context: Context,
): Promise<ExitCode> {
  const { env, out, err } = context;
  const form = chooseForm(options.target, options.form);
  const limits = limitsFrom(env);
  const input = await openInput(path, options);
  await requireEmptyFolder(options.out);
  const analysed = analyseUpload(
    await input.read(limits),
    limits,
    readingFor({ ...options, only: options.package }),
  );
  const packages =
    options.package === undefined
      ? choosePackages(analysed.packages, options)
      : choose(analysed.packages, options.package);
  const skipped =
    options.package === undefined ? analysed.skipped : analysed.skipped.filter((entry) => !isRefused(entry));

  const job = { target: options.target, form, out: options.out, limits, locate: locator(input) };
  const exported = packages.map((found) => tryToRender(found, packages.length > 1 ? found.name : "", job));
  await fillFolder(
    options.out,
    exported.flatMap(({ files }) => files),
  );
  out.print([...exported.flatMap(({ lines }) => lines), ...skippedLines(skipped, Boolean(options.verbose))]);

  const weakened = exported.reduce((sum, each) => sum + each.weakened, 0);
  if (weakened > 0) {
    const warning = `${options.target} will not enforce ${counted(weakened, "restriction")}. Read the notes before you install.`;
    err.print([warningLine(warning)]);
  }
  const missing = exported.filter(({ files }) => files.length === 0).length + refusalsIn(skipped).length;
  if (missing === 0) return EXIT.ok;
  err.print([failureLine(`${counted(missing, "package")} not written.`)]);
  return EXIT.failed;
}
