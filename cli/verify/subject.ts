// What is verified: a version on a hub, or a package on this machine.

import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { RECORD_EVIDENCE } from "@/lib/api/calls/evidence";
import type { Run } from "@/lib/core/analysis/report";
import { AppError } from "@/lib/core/errors";
import { type TreeFile, treeDigest } from "@/lib/core/files/tree";
import { type Limits, limitsFrom } from "@/lib/core/limits";
import { CASES_FILE, type Case, readCases } from "@/lib/core/verify/cases";
import type { Check } from "@/lib/core/verify/checks";
import { analysePackage, analyseUpload, bundleFiles, renderBundle } from "@/lib/harnesses";
import type { Verifier } from "@/lib/harnesses/verify/verifiers";
import { openInput } from "../authoring/input";
import { hubFor } from "../hub/named-hub";
import { fetchBundle, fetchFile, findVersion } from "../hub/version-bundles";
import { ID, parseSpec, refOf } from "../manifest/names";
import type { Context } from "../terminal/context";

export interface Report {
  readonly target: string;
  readonly release: string;
  readonly bundleDigest: string;
  readonly loaded: boolean;
  readonly detail: string;
  readonly checks: Check[];
}

export interface Subject {
  /** Null for a package on this machine. */
  readonly team: string | null;
  readonly name: string;
  readonly version: string;
  readonly digest: string;
  readonly components: readonly { kind: string; name: string }[];
  readonly runs: readonly Run[];
  readonly compatibility: readonly { target: string; form: string; verdict: string }[];
  readonly cases: readonly Case[];
  bundle(verifier: Verifier): Promise<readonly TreeFile[]>;
  post?(report: Report): Promise<unknown>;
}

export interface SubjectOptions {
  /** The version on a hub that a local package is a copy of. */
  readonly as?: string;
  /** False with `--no-post`. */
  readonly post: boolean;
  readonly dryRun?: boolean;
}

function casesIn(file: TreeFile | undefined, limits: Limits): Case[] {
  const read = readCases(file, limits);
  if (!("fault" in read)) return read;
  const { fault, line } = read;
  throw new AppError("invalid", "invalid_cases", `${CASES_FILE}:${line}: ${fault}.`, {
    path: CASES_FILE,
    line,
  });
}

async function onHub(spec: string, options: SubjectOptions, context: Context): Promise<Subject> {
  const limits = limitsFrom(context.env);
  const hub = hubFor(context);
  const found = await findVersion(hub, spec);
  const { params, record } = found;
  const posts = options.post && !options.dryRun;
  if (posts && !found.mayPost) {
    const message = `Only someone who may publish ${found.id} can post evidence. Add --no-post to try it for yourself.`;
    throw new AppError("forbidden", "forbidden", message);
  }
  const { digest, components, inventory: runs, compatibility } = record;
  return {
    ...{ ...params, digest, components, runs, compatibility },
    cases: casesIn(await fetchFile(hub, found, CASES_FILE), limits),
    bundle: (verifier) => fetchBundle(hub, found, verifier, limits),
    post: posts ? (body) => hub.call(RECORD_EVIDENCE, { params, body }) : undefined,
  };
}

/** A bundle holds its package's name and version, so it has the hub's digest only if it is rendered under those. */
function namedAs(spec: string) {
  const { id, version } = parseSpec(spec);
  if (version) return { ...refOf(id), version };
  throw new AppError("invalid", "invalid_name", `--as needs a version too, as in ${id}@1.2.0.`);
}

async function onThisMachine(path: string, options: SubjectOptions, context: Context): Promise<Subject> {
  const limits = limitsFrom(context.env);
  const named = options.as === undefined ? undefined : namedAs(options.as);
  const input = await openInput(resolve(context.cwd, path), { ignore: true });
  const { packages } = analyseUpload(await input.read(limits), limits);
  const [found, ...others] = packages;
  if (!found || others.length > 0) {
    const message = `${path} holds ${packages.length} packages. Name the folder of one, such as ${others[0]?.root}.`;
    throw new AppError("invalid", "several_packages", message);
  }
  const { team = null, name = found.name, version = found.model.metadata.version ?? "0.1.0" } = named ?? {};
  const { files } = found;
  const { components, runs, compatibility } = analysePackage({ name, files }, limits).analysis;
  return {
    ...{ team, name, version, digest: treeDigest(files), components, runs, compatibility },
    cases: casesIn(
      files.find((file) => file.path === CASES_FILE),
      limits,
    ),
    bundle: async ({ target, form }) =>
      bundleFiles(renderBundle({ name, version, files }, target, form, limits)),
  };
}

/** `team/name` always means the hub's, even beside a folder of that name. */
export async function openSubject(
  typed: string,
  options: SubjectOptions,
  context: Context,
): Promise<Subject> {
  const exists = existsSync(resolve(context.cwd, typed));
  const isName = ID.test(typed.trim().replace(/@.*/, ""));
  if (options.as !== undefined || (!isName && (exists || /^[./\\]/.test(typed))))
    return onThisMachine(typed, options, context);
  try {
    return await onHub(typed, options, context);
  } catch (error) {
    if (exists && error instanceof Error)
      error.message += ` To verify the folder of this name, write ./${typed}.`;
    throw error;
  }
}
