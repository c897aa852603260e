import { z } from "zod";
import type { InstallForm } from "@/lib/core/install/protocol";
import { Pinned } from "../manifest/files";
import { batches, ID, idOf, withRef } from "../manifest/names";
import type { Hub } from "./hub";

const Problem = z.object({ problem: z.object({ code: z.string(), message: z.string() }) });
const named = { team: z.string(), name: z.string() };
const isWellNamed = (ref: { team: string; name: string }) => ID.test(idOf(ref));
const Found = z.object({
  ...named,
  version: Pinned.shape.version,
  digest: Pinned.shape.digest,
  deprecation: z.string().nullish(),
  bundles: z.record(
    z.string(),
    z.union([z.object({ digest: Pinned.shape.digest, verdict: z.string() }), Problem]),
  ),
});
const Resolution = z.union([Found, Problem.extend(named)]).refine(isWellNamed);
const Answer = z.object({
  packages: z.array(Resolution),
  collections: z.array(z.object({ ...named, packages: z.array(Resolution) }).refine(isWellNamed)),
});

/** What the hub would install for one package, or why it would not. */
export type Resolution = z.infer<typeof Resolution>;

export interface VersionRequest {
  readonly id: string;
  readonly version?: string;
  /** With none, the hub names only the version. */
  readonly targets?: readonly string[];
}

/** Asks what packages and collections stand for now. The packages come back in the order that they were given. */
export async function resolveVersions(
  hub: Hub,
  form: InstallForm,
  packages: readonly VersionRequest[],
  collections: readonly VersionRequest[] = [],
) {
  const [first = [], ...rest] = batches(packages);
  const json = { form, packages: first.map(withRef), collections: collections.map(withRef) };
  const answer = await hub.call("installs/resolve", Answer, { json });
  for (const batch of rest) {
    const more = await hub.call("installs/resolve", Answer, { json: { form, packages: batch.map(withRef) } });
    answer.packages.push(...more.packages);
  }
  return answer;
}
