import { RESOLVE_INSTALL } from "@/lib/api/calls/installs";
import type { ParsedResponse } from "@/lib/api/contract";
import { AppError } from "@/lib/core/errors";
import type { InstallForm } from "@/lib/core/install/protocol";
import { batches, withRef } from "../manifest/names";
import { type Lists, namesIn } from "../manifest/selection";
import type { Hub } from "./hub";

/** What the hub would install for one package, or why it would not. */
export type Resolution = ParsedResponse<typeof RESOLVE_INSTALL>["packages"][number];

export interface VersionRequest extends Lists {
  readonly id: string;
  readonly version?: string;
  /** With none, the hub names only the version. */
  readonly targets?: readonly string[];
  /** Components in the lists that the version may have dropped. */
  readonly chosenBefore?: readonly string[];
}

/** Asks what packages and collections stand for now. The packages come back in the order that they were given. */
export async function resolveVersions(
  hub: Hub,
  form: InstallForm,
  packages: readonly VersionRequest[],
  collections: readonly VersionRequest[] = [],
) {
  const [first = [], ...rest] = batches(packages);
  const body = {
    form,
    allowEarlier: true,
    packages: first.map(withRef),
    collections: collections.map(withRef),
  };
  const resolved = await hub.call(RESOLVE_INSTALL, { body });
  for (const batch of rest) {
    const more = await hub.call(RESOLVE_INSTALL, {
      body: { ...body, packages: batch.map(withRef), collections: [] },
    });
    resolved.packages.push(...more.packages);
  }
  const ignored = packages.find((request, index) => {
    const answer = resolved.packages[index];
    return namesIn(request).length > 0 && answer && "version" in answer && !answer.selection;
  });
  if (ignored) {
    const message = `This hub is too old to install only part of ${ignored.id}. Ask its admin to upgrade it, or take the whole package with "skillcrib add ${ignored.id} --all".`;
    throw new AppError("conflict", "selection_unsupported", message);
  }
  return resolved;
}
