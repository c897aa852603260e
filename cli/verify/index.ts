import { AppError } from "@/lib/core/errors";
import { treeDigest } from "@/lib/core/files/tree";
import { nameOfCall } from "@/lib/core/verify/cases";
import { VERIFIERS, type Verifier } from "@/lib/harnesses/verify/verifiers";
import { HubRefusal } from "../hub/hub-refusal";
import { findProgram } from "../machine/path-programs";
import { runLines } from "../sync/consent";
import { agreesFirst } from "../terminal/ask";
import { type Context, EXIT, type ExitCode } from "../terminal/context";
import { styled } from "../terminal/terminal";
import { type Candidate, coverageOf, hasChecks, type LoadResult, load } from "./load";
import { resultLines } from "./show";
import { openSubject, type Subject, type SubjectOptions } from "./subject";

export interface VerifyOptions extends SubjectOptions {
  readonly target?: readonly string[];
  readonly yes?: boolean;
  readonly json?: boolean;
  /** In seconds, for each hook and server. */
  readonly timeout: number;
}

type Installed = Pick<Candidate, "verifier" | "program">;
type Skipped = Installed & { readonly why: string };

/** Refusals that concern one target only. */
const WITHHELD = ["losses_not_accepted", "render_failed"];

const idOf = ({ team, name }: Subject) => (team ? `${team}/${name}` : name);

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
  subject: Subject,
  installed: Installed,
  seconds: number,
): Promise<Candidate | Skipped> {
  const { verifier } = installed;
  const { target, form, title } = verifier;
  const { cases } = subject;
  const { verdict } = subject.compatibility.find((c) => c.target === target && c.form === form) ?? {};
  if (verdict === "unsupported")
    return { ...installed, why: `${title} can use nothing that the package holds.` };
  try {
    const files = await subject.bundle(verifier);
    const plan = verifier.plan(subject.name, files);
    if (!plan.canTell && !hasChecks({ plan, cases }))
      return { ...installed, why: `${title} has no way to list what the bundle holds.` };
    const absentHooks = subject.components
      .filter(({ kind, name }) => kind === "hook" && !plan.guards.hooks.some((hook) => hook.name === name))
      .map(({ name }) => name);
    return { ...installed, plan, cases, absentHooks, seconds, bundleDigest: treeDigest(files) };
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
  const all = [...subject.runs, ...ofBundles];
  const runs = new Map(all.map((run) => [`${run.kind} ${run.command}`, run]));
  context.err.print(
    runLines([...runs.values()].map((run) => ({ ...run, owner: idOf(subject), digest: "" }))),
  );
  if (options.dryRun) return true;
  const refusal =
    "This version runs something, and there is no terminal to ask in. Read the list, then add --yes.";
  return agreesFirst("A harness may run these as you. Load it?", options, context, refusal);
}

function planned({ plan, cases }: Candidate): LoadResult {
  const tried = [
    ...plan.guards.hooks.map(({ name }) => `hook ${name}`),
    ...plan.servers.map(({ name }) => `server ${name}`),
    ...cases.map((call) => `case ${nameOfCall(call)}`),
  ];
  const lines = [coverageOf(plan, "To be listed"), tried.length > 0 && `To be tried: ${tried.join(", ")}.`];
  return { status: "planned", detail: lines.filter(Boolean).join("\n") };
}

async function tryLoading(
  item: Candidate | Skipped,
  { dryRun }: VerifyOptions,
  context: Context,
): Promise<LoadResult> {
  if ("why" in item) return { status: "skipped", detail: item.why };
  return dryRun ? planned(item) : load(item, context);
}

/** A case is the author's own claim, so one that could not be shown to hold is not good enough. */
function succeeded({ status, checks = [] }: Pick<LoadResult, "status" | "checks">): boolean {
  const casesHold = checks.every(({ kind, result }) => kind !== "case" || result === "passed");
  return status === "planned" || (status === "loaded" && casesHold);
}

export async function verify(typed: string, options: VerifyOptions, context: Context): Promise<ExitCode> {
  const installed = findInstalled(options.target, context);
  const subject = await openSubject(typed, options, context);
  const prepared: (Candidate | Skipped)[] = [];
  for (const each of installed) prepared.push(await prepare(subject, each, options.timeout));
  const candidates = prepared.filter((item) => "plan" in item);
  if (!(await agrees(subject, candidates, options, context))) {
    context.err.print(["Nothing was loaded."]);
    return EXIT.failed;
  }

  const { team, name, version, digest } = subject;
  if (!options.json)
    context.out.print([[styled("bold", `${idOf(subject)}@${version}`), " ", styled("dim", digest)]]);
  const results = [];
  for (const item of prepared) {
    const result = await tryLoading(item, options, context);
    const { status, release = null, detail, checks = [] } = result;
    const { target, title } = item.verifier;
    const bundleDigest = "plan" in item ? item.bundleDigest : null;
    const report = release &&
      bundleDigest && { target, release, bundleDigest, loaded: status === "loaded", detail, checks };
    if (report) await subject.post?.(report);
    const posted = Boolean(report && subject.post);
    if (!options.json) context.out.print(resultLines(title, result, posted));
    results.push({ target, program: item.program, release, bundleDigest, status, detail, checks, posted });
  }
  if (options.json) context.out.printJson({ team, name, version, digest, results });

  // A harness that merely happens to be installed may be skipped; one that was asked for may not.
  const counted = results.filter(({ status }) => options.target || status !== "skipped");
  return counted.length > 0 && counted.every(succeeded) ? EXIT.ok : EXIT.failed;
}
