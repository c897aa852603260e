// On the path of a sync with nothing to do, so it loads no parser.

import { mkdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { UNUSABLE } from "@/cli/cache/blob-cache";
import { parseJson } from "@/cli/hub/http";
import { type Hub, isUnreachable } from "@/cli/hub/hub";
import { ownFolder } from "@/cli/machine/folders";
import { batches, idOf, refOf } from "@/cli/manifest/names";
import { ignoringCodes, replaceFile, sha256 } from "@/cli/writes/disk";
import type { GET_INSTALL_STATUS } from "@/lib/api/calls/installs";
import type { ParsedResponse } from "@/lib/api/contract";
import { messageOf } from "@/lib/core/errors";
import type { SyncRun } from "../source";

const TIMEOUT_MS = 10_000;
const UNATTENDED_TIMEOUT_MS = 1500;

/** A version that is no longer simply approved. */
export type VersionStatus = ParsedResponse<typeof GET_INSTALL_STATUS>["items"][number];

export interface VersionStatuses {
  /** By `team/name@version`. */
  readonly changed: ReadonlyMap<string, VersionStatus>;
  /** Why the hub could not be asked. */
  readonly fault?: string;
}

/** Reads the hub's response, or the file that remembers it. Checked by hand, as loading zod would slow every sync. */
function statusesIn(json: Buffer): VersionStatus[] | undefined {
  const items: unknown = parseJson(json)?.items;
  return Array.isArray(items) && items.every((item) => typeof item?.state === "string") ? items : undefined;
}

export const isRecalled = (status: VersionStatus | undefined) =>
  status?.state === "revoked" || status?.state === "purged";
const labelOf = (status: VersionStatus) => `${idOf(status)}@${status.version}`;

function remembered(file: string): VersionStatus[] {
  try {
    return statusesIn(readFileSync(file)) ?? [];
  } catch {
    return [];
  }
}

/** Asks about each `team/name@version`. Recalls are remembered, so that the cache cannot bring one back offline. */
export async function fetchStatuses(
  { context, options }: SyncRun,
  hub: Hub,
  labels: readonly string[],
): Promise<VersionStatuses> {
  const file = join(ownFolder("cache", context), "recalls", `${sha256(hub.address.href)}.json`);
  const known = remembered(file);
  const wanted = new Set(labels);
  const among = (items: readonly VersionStatus[]) =>
    new Map(items.filter((item) => wanted.has(labelOf(item))).map((item) => [labelOf(item), item]));
  if (options.offline) return { changed: among(known) };

  const items: VersionStatus[] = [];
  const timeoutMs = options.unattended ? UNATTENDED_TIMEOUT_MS : TIMEOUT_MS;
  try {
    for (const batch of batches([...wanted].map((label) => label.split("@")))) {
      const versions = batch.map(([id = "", version = ""]) => ({ ...refOf(id), version }));
      const response = await hub.download<typeof GET_INSTALL_STATUS>(
        { endpoint: "POST /installs/status" },
        { body: { versions }, timeoutMs },
      );
      const statuses = statusesIn(response);
      if (!statuses) throw hub.malformedResponse();
      items.push(...statuses);
    }
  } catch (error) {
    if (!isUnreachable(error) && !options.unattended) throw error;
    return { changed: among(known), fault: messageOf(error) };
  }
  const recalled = items.filter(isRecalled);
  if (recalled.length > 0 || among(known).size > 0) {
    const kept = [...known.filter((item) => !wanted.has(labelOf(item))), ...recalled];
    ignoringCodes(UNUSABLE, () => {
      mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
      replaceFile(file, JSON.stringify({ items: kept }));
    });
  }
  return { changed: among(items) };
}
