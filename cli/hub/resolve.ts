import { RESOLVE_INSTALL } from "@/lib/api/calls/installs";
import type { ParsedResponse } from "@/lib/api/contract";
import type { InstallForm } from "@/lib/core/install/protocol";
import { batches, withRef } from "../manifest/names";
import type { Hub } from "./hub";

/** What the hub would install for one package, or why it would not. */
export type Resolution = ParsedResponse<typeof RESOLVE_INSTALL>["packages"][number];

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
  const body = { form, packages: first.map(withRef), collections: collections.map(withRef) };
  const resolved = await hub.call(RESOLVE_INSTALL, { body });
  for (const batch of rest) {
    const more = await hub.call(RESOLVE_INSTALL, { body: { form, packages: batch.map(withRef) } });
    resolved.packages.push(...more.packages);
  }
  return resolved;
}
