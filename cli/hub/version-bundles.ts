import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { DOWNLOAD_BUNDLE, LIST_FILES, READ_FILE, SOURCE } from "@/lib/api/calls/packages";
import type { Form } from "@/lib/core/analysis/report";
import { AppError } from "@/lib/core/errors";
import { checkPath } from "@/lib/core/files/paths";
import { makeFile, type TreeFile } from "@/lib/core/files/tree";
import type { Limits } from "@/lib/core/limits";
import type { Verifier } from "@/lib/harnesses/verify/verifiers";
import { readUploadFile } from "@/lib/storage/archives/read";
import { parseSpec, refOf } from "../manifest/names";
import type { Hub } from "./hub";
import { fetchPackage, fetchVersion } from "./records";

/** The version that a spec names, by default the newest approved one. */
export async function findVersion(hub: Hub, spec: string) {
  const { id, version: typed } = parseSpec(spec);
  const { latest, may, versions } = await fetchPackage(hub, id);
  const version = typed ?? latest;
  if (!version) {
    const pending = versions.find(({ state }) => state === "pending");
    const hint = pending ? ` To try the pending one, name it: ${id}@${pending.version}.` : "";
    throw new AppError("conflict", "not_approved", `${id} has no approved version.${hint}`);
  }
  const params = { ...refOf(id), version };
  return { id, params, mayPost: may.publish, record: await fetchVersion(hub, params) };
}

type FoundVersion = Awaited<ReturnType<typeof findVersion>>;

export async function fetchZip(
  hub: Hub,
  { params }: Pick<FoundVersion, "params">,
  target: string,
  query: { form?: Form },
  limits: Limits,
) {
  const zip = await hub.download(DOWNLOAD_BUNDLE, { params: { ...params, file: `${target}.zip` }, query });
  const folder = await mkdtemp(join(tmpdir(), "skillcrib-bundle-"));
  try {
    const file = join(folder, "bundle.zip");
    await writeFile(file, zip);
    return (await readUploadFile(file, { limits })).files;
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

/** One of the version's own files, if it has it. */
export async function fetchFile(hub: Hub, { params }: FoundVersion, path: string) {
  const { items } = await hub.call(LIST_FILES, { params, query: {} });
  if (!items.some((entry) => entry.path === path)) return undefined;
  return makeFile(path, await hub.download(READ_FILE, { params: { ...params, path }, query: {} }));
}

/** A pending version has no bundle to download, but its authors and reviewers may read each file of one. */
async function fetchPendingBundle(hub: Hub, found: FoundVersion, { target, form }: Verifier, limits: Limits) {
  const { params } = found;
  const query = { target, form };
  const source = await fetchZip(hub, found, SOURCE, {}, limits);
  const unchanged = new Map(source.map(({ sha256, bytes }) => [sha256, bytes]));
  const files: TreeFile[] = [];
  for (const { path, mode, sha256 } of (await hub.call(LIST_FILES, { params, query })).items) {
    checkPath(path, limits);
    const bytes =
      unchanged.get(sha256) ?? (await hub.download(READ_FILE, { params: { ...params, path }, query }));
    files.push(makeFile(path, bytes, mode === "755" ? "755" : "644"));
  }
  return files;
}

/** The very files that the hub delivers, or will. It takes evidence only for a digest that it has itself. */
export function fetchBundle(
  hub: Hub,
  found: FoundVersion,
  verifier: Verifier,
  limits: Limits,
): Promise<readonly TreeFile[]> {
  if (found.record.state === "pending") return fetchPendingBundle(hub, found, verifier, limits);
  return fetchZip(hub, found, verifier.target, { form: verifier.form }, limits);
}
