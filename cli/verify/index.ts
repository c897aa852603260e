import { RECORD_EVIDENCE } from "@/lib/api/calls/evidence";
import { AppError } from "@/lib/core/errors";
import { treeDigest } from "@/lib/core/files/tree";
import { limitsFrom } from "@/lib/core/limits";
import { VERIFIERS, type Verifier } from "@/lib/harnesses/install/verifying";
import type { Hub } from "../hub/hub";
import { HubRefusal } from "../hub/hub-refusal";
import { hubFor } from "../hub/named-hub";
import { fetchBundle, findVersion, type Subject } from "../hub/version-bundles";
import { findProgram } from "../machine/path-programs";
import { refOf } from "../manifest/names";
import { runLines } from "../sync/consent";
import { canAsk, confirm } from "../terminal/ask";
import { type Context, EXIT, type ExitCode } from "../terminal/context";
import { type Line, type Style, styled } from "../terminal/terminal";
import { type Candidate, coverageOf, type LoadResult, load } from "./load";

export interface VerifyOptions {
  readonly target?: readonly string[];
  readonly yes?: boolean;
  readonly dryRun?: boolean;
  readonly json?: boolean;
  /** False with `--no-post`. */
  readonly post: boolean;
}

type Installed = Pick<Candidate, "verifier" | "program">;
type Skipped = Installed & { readonly why: string };

/** Refusals that concern one target only. */
const WITHHELD = ["losses_not_accepted", "render_failed"];

const STATUS: Record<LoadResult["status"], [Style, string]> = {
  loaded: ["green", "loaded"],
  not_loaded: ["red", "not loaded"],
  skipped: ["yellow", "skipped"],
  planned: ["cyan", "would be tried"],
};

function findInstalled(asked: readonly string[] | undefined, context: Context): Installed[] {
  const wanted = VERIFIERS.filter(({ target }) => asked?.includes(target) ?? true);
  const programOf = ({ programs }: Verifier) =>
    programs.map((name) => findProgram(name, context)).find(Boolean);
  const installed = wanted.flatMap((verifier) => {
    const program = programOf(verifier);
    return program ? { verifier, program } : [];
  });
  if (installed.length === wanted.length || (!asked && installed.length > 0)) return installed;
  const absent = wanted.filter((verifier) => !programOf(verifier)).flatMap(({ programs }) => programs);
  throw new AppError("not_found", "harness_not_installed", `Not found on the PATH: ${absent.join(", ")}.`);
}

async function prepare(
  hub: Hub,
  subject: Subject,
  installed: Installed,
  context: Context,
): Promise<Candidate | Skipped> {
  const { verifier } = installed;
  const { target, form, title } = verifier;
  const { verdict } = subject.record.compatibility.find((c) => c.target === target && c.form === form) ?? {};
  if (verdict === "unsupported")
    return { ...installed, why: `${title} can use nothing that the package holds.` };
  try {
    const files = await fetchBundle(hub, subject, verifier, limitsFrom(context.env));
    const plan = verifier.plan(refOf(subject.id).name, files);
    if (!plan.canTell) return { ...installed, why: `${title} has no way to list what the bundle holds.` };
    return { ...installed, plan, bundleDigest: treeDigest(files) };
  } catch (error) {
    if (error instanceof HubRefusal && WITHHELD.includes(error.code))
      return { ...installed, why: error.message };
    throw error;
  }
}

/** Shows what the package and its bundles run, and asks. A dry run only shows. */
async function agrees(
  subject: Subject,
  candidates: readonly Candidate[],
  options: VerifyOptions,
  context: Context,
) {
  const ofBundles = candidates.flatMap(({ plan }) => plan.runs);
  if (ofBundles.length === 0) return true;
  // An adapted hook shows only its adapter in a bundle, so the package's own commands are listed too.
  const all = [...subject.record.inventory, ...ofBundles];
  const runs = new Map(all.map((run) => [`${run.kind} ${run.command}`, run]));
  context.err.print(runLines([...runs.values()].map((run) => ({ ...run, owner: subject.id, digest: "" }))));
  if (options.yes || options.dryRun) return true;
  if (canAsk(context)) return confirm(context, "A harness may run these as you. Load it?");
  const message = "This version runs something, and there is no terminal to ask in.";
  throw new AppError("invalid", "confirmation_needed", `${message} Read the list, then add --yes.`);
}

async function tryLoading(
  item: Candidate | Skipped,
  { dryRun }: VerifyOptions,
  context: Context,
): Promise<LoadResult> {
  if ("why" in item) return { status: "skipped", detail: item.why };
  return dryRun ? { status: "planned", detail: coverageOf(item.plan, "To be listed") } : load(item, context);
}

function resultLines(
  { verifier }: Installed,
  { status, release, detail }: LoadResult,
  posted: boolean,
): Line[] {
  const harness = styled("bold", release ? `${verifier.title} ${release}` : verifier.title);
  return [
    [harness, ": ", styled(...STATUS[status]), styled("dim", posted ? " (posted)" : "")],
    ...detail.split("\n").map((line) => `  ${line}`),
  ];
}

export async function verify(spec: string, options: VerifyOptions, context: Context): Promise<ExitCode> {
  const installed = findInstalled(options.target, context);
  const hub = hubFor(context);
  const subject = await findVersion(hub, spec);
  if (options.post && !options.dryRun && !subject.mayPost) {
    const message = `Only someone who may publish ${subject.id} can post evidence. Add --no-post to try it for yourself.`;
    throw new AppError("forbidden", "forbidden", message);
  }
  const prepared: (Candidate | Skipped)[] = [];
  for (const each of installed) prepared.push(await prepare(hub, subject, each, context));
  const candidates = prepared.filter((item) => "plan" in item);
  if (!(await agrees(subject, candidates, options, context))) {
    context.err.print(["Nothing was loaded."]);
    return EXIT.failed;
  }

  const { version, digest } = subject.record;
  if (!options.json)
    context.out.print([[styled("bold", `${subject.id}@${version}`), " ", styled("dim", digest)]]);
  const results = [];
  for (const item of prepared) {
    const result = await tryLoading(item, options, context);
    const { status, release = null, detail } = result;
    const { target } = item.verifier;
    const bundleDigest = "plan" in item ? item.bundleDigest : null;
    const posted = options.post && release !== null && bundleDigest !== null;
    if (posted) {
      const body = { target, release, bundleDigest, loaded: status === "loaded", detail };
      await hub.call(RECORD_EVIDENCE, { params: subject.params, body });
    }
    if (!options.json) context.out.print(resultLines(item, result, posted));
    results.push({ target, program: item.program, release, bundleDigest, status, detail, posted });
  }
  if (options.json) context.out.printJson({ ...refOf(subject.id), version, digest, results });

  // A harness that merely happens to be installed may be skipped; one that was asked for may not.
  const counted = results.filter(({ status }) => options.target || status !== "skipped");
  const passed = counted.every(({ status }) => status === "loaded" || status === "planned");
  return counted.length > 0 && passed ? EXIT.ok : EXIT.failed;
}
