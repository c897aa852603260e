import semver from "semver";
import { AppError } from "../errors";
import type { VersionState } from "./version-states";

const FIRST_VERSION = "0.1.0";
const MAX_LENGTH = 64;

export interface KnownVersion {
  readonly version: string;
  readonly digest: string;
  readonly state: VersionState;
}

export type VersionChoice<V> =
  | { readonly repeats: V; readonly note?: string }
  | { readonly repeats?: undefined; readonly version: string; readonly note?: string };

/** Checks a version that a person typed. Build metadata is the hub's: it marks each bundle's content. */
export function parseTypedVersion(text: string): string {
  const parsed = semver.parse(text.trim());
  if (parsed && parsed.build.length === 0 && parsed.version.length <= MAX_LENGTH) return parsed.version;
  throw new AppError(
    "invalid",
    "invalid_version",
    `"${text}" is not a version. Use SemVer without a "+" part, such as 1.2.0 or 2.0.0-beta.1.`,
    { field: "version" },
  );
}

/** Reads a version as authors write it: `v1.2.3`, `1.0` and `2` all count. */
function parseDeclaredVersion(text: string): string | undefined {
  const trimmed = text.trim();
  const parsed = /^v?\d+(\.\d+)?$/.test(trimmed) ? semver.coerce(trimmed) : semver.parse(trimmed);
  return parsed && parsed.version.length <= MAX_LENGTH ? parsed.version : undefined;
}

export function highestFirst<V extends { readonly version: string }>(versions: readonly V[]): V[] {
  return versions.toSorted((a, b) => semver.rcompare(a.version, b.version));
}

/**
 * The highest approved stable version. A package that never had a stable one gives its highest approved
 * prerelease; one whose stable versions were all withdrawn gives none.
 */
export function newestApproved<V extends { version: string; state: VersionState; approvedAt: Date | null }>(
  versions: readonly V[],
): V | undefined {
  const stable = versions.filter((v) => v.approvedAt && !semver.prerelease(v.version));
  return highestFirst(stable.length > 0 ? stable : versions).find((v) => v.state === "approved");
}

export function refuseRevokedFiles(name: string, history: readonly KnownVersion[], digest: string): void {
  const revoked = history.find((v) => v.digest === digest && (v.state === "revoked" || v.state === "purged"));
  if (revoked) {
    const message = `These exact files were ${revoked.state} as ${name} ${revoked.version}. Change them before publishing.`;
    throw new AppError("conflict", "digest_revoked", message, { version: revoked.version });
  }
}

/** Numbers a submission. `history` is the package's versions in the order they were submitted. */
export function chooseVersion<V extends KnownVersion>(
  name: string,
  history: readonly V[],
  submission: { digest: string; typed?: string; declared?: string },
): VersionChoice<V> {
  const { digest, typed, declared } = submission;
  refuseRevokedFiles(name, history, digest);

  const last = history.at(-1);
  const repeats = last?.digest === digest ? last : undefined;
  if (history.some((v) => v.version === typed && v !== repeats)) {
    const message = `${name} already has a version ${typed}, and a number is never reused. Choose another.`;
    throw new AppError("conflict", "version_taken", message, { version: typed });
  }
  if (repeats?.state === "withdrawn") {
    const note = `These files were withdrawn as ${repeats.version}. Its author can ask for a review again.`;
    return { repeats, note };
  }
  if (repeats) return { repeats, note: `Nothing changed since ${repeats.version}, so no version was added.` };
  return typed ? { version: typed } : declaredOrMinted(highestFirst(history)[0]?.version, declared);
}

/** Each part has a largest value, past which the result would not be SemVer and could never be sorted. */
function nextAfter(highest: string): string {
  for (const part of ["patch", "minor", "major"] as const) {
    const next = semver.valid(semver.inc(highest, part));
    if (next) return next;
  }
  const message = `No version comes after ${highest}. Type one that is not taken.`;
  throw new AppError("conflict", "version_needed", message, { field: "version" });
}

function declaredOrMinted(highest: string | undefined, written: string | undefined) {
  const declared = written === undefined ? undefined : parseDeclaredVersion(written);
  if (declared && (!highest || semver.gt(declared, highest))) return { version: declared };

  const version = highest ? nextAfter(highest) : FIRST_VERSION;
  let cause = "The files declare no version";
  if (declared) cause = `The files declare ${declared}, which is not above ${highest}`;
  else if (written) cause = "The version in the files is not SemVer";
  return { version, note: `${cause}, so the hub chose ${version}.` };
}
