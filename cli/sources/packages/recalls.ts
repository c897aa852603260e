// On the path of a sync with nothing to do, so it loads no parser.
import { mkdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { UNUSABLE } from "@/cli/cache/blob-cache";
import { type Hub, isUnreachable, type Shape } from "@/cli/hub/hub";
import { ownFolder } from "@/cli/machine/folders";
import { batches, idOf, refOf } from "@/cli/manifest/names";
import { readIfThere, replaceFile, sha256, unless } from "@/cli/writes/disk";
import { messageOf } from "@/lib/core/errors";
import type { SyncRun } from "../source";

const PATIENCE_MS = 10_000;
const PATIENCE_AT_START_MS = 1500;

/** A version that is no longer simply approved. */
export interface Standing {
  readonly team: string;
  readonly name: string;
  readonly version: string;
  readonly state: string;
  readonly reason: string | null;
}

export interface Standings {
  /** By `team/name@version`. */
  readonly changed: ReadonlyMap<string, Standing>;
  /** Why the hub could not be asked. */
  readonly fault?: string;
}

const Answer: Shape<Standing[]> = {
  safeParse(value) {
    const items = (value as { items?: Partial<Standing>[] } | undefined)?.items;
    const isList = Array.isArray(items) && items.every((item) => typeof item?.state === "string");
    return isList ? { success: true, data: items as Standing[] } : { success: false };
  },
};

export const isRecalled = (standing: Standing | undefined) =>
  standing?.state === "revoked" || standing?.state === "purged";
const labelOf = (standing: Standing) => `${idOf(standing)}@${standing.version}`;

function remembered(file: string): Standing[] {
  try {
    const parsed = Answer.safeParse(JSON.parse(String(readIfThere(file))));
    return parsed.success ? parsed.data : [];
  } catch {
    return [];
  }
}

/** Asks about each `team/name@version`. Recalls are remembered, so that the cache cannot bring one back offline. */
export async function standingsOf(
  { context, options }: SyncRun,
  hub: Hub,
  labels: readonly string[],
): Promise<Standings> {
  const file = join(ownFolder("cache", context), "recalls", `${sha256(hub.address.href)}.json`);
  const known = remembered(file);
  const wanted = new Set(labels);
  const among = (items: readonly Standing[]) =>
    new Map(items.filter((item) => wanted.has(labelOf(item))).map((item) => [labelOf(item), item]));
  if (options.offline) return { changed: among(known) };

  const items: Standing[] = [];
  const timeoutMs = options.unattended ? PATIENCE_AT_START_MS : PATIENCE_MS;
  try {
    for (const batch of batches([...wanted].map((label) => label.split("@")))) {
      const versions = batch.map(([id = "", version]) => ({ ...refOf(id), version }));
      items.push(...(await hub.call("installs/status", Answer, { json: { versions }, timeoutMs })));
    }
  } catch (error) {
    if (!isUnreachable(error) && !options.unattended) throw error;
    return { changed: among(known), fault: messageOf(error) };
  }
  const recalled = items.filter(isRecalled);
  if (recalled.length > 0 || among(known).size > 0) {
    const kept = [...known.filter((item) => !wanted.has(labelOf(item))), ...recalled];
    unless(UNUSABLE, () => {
      mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
      replaceFile(file, JSON.stringify({ items: kept }));
    });
  }
  return { changed: among(items) };
}
