import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { DOWNLOAD_BUNDLE } from "@/lib/api/calls/packages";
import { AppError } from "@/lib/core/errors";
import type { TreeFile } from "@/lib/core/files/tree";
import type { Limits } from "@/lib/core/limits";
import type { Verifier } from "@/lib/harnesses/install/verifying";
import { readUploadFile } from "@/lib/storage/archives/read";
import { parseSpec, refOf } from "../manifest/names";
import type { Hub } from "./hub";
import { fetchPackage, fetchVersion } from "./records";

/** The version that a spec names, by default the newest approved one. */
export async function findVersion(hub: Hub, spec: string) {
  const { id, version: typed } = parseSpec(spec);
  const { latest, may } = await fetchPackage(hub, id);
  const version = typed ?? latest;
  if (!version) {
    throw new AppError("conflict", "not_approved", `${id} has no approved version, so it has no bundles.`);
  }
  const params = { ...refOf(id), version };
  return { id, params, mayPost: may.publish, record: await fetchVersion(hub, params) };
}

export type Subject = Awaited<ReturnType<typeof findVersion>>;

/** The very files that the hub delivers. It takes evidence only for a digest that it has itself. */
export async function fetchBundle(
  hub: Hub,
  { params }: Subject,
  { target, form }: Verifier,
  limits: Limits,
): Promise<readonly TreeFile[]> {
  const zip = await hub.download(DOWNLOAD_BUNDLE, {
    params: { ...params, file: `${target}.zip` },
    query: { form },
  });
  const folder = await mkdtemp(join(tmpdir(), "skillcrib-bundle-"));
  try {
    const file = join(folder, "bundle.zip");
    await writeFile(file, zip);
    return (await readUploadFile(file, { limits })).files;
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
