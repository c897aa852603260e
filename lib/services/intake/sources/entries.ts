import { and, eq } from "drizzle-orm";
import { sources } from "@/db/schema/sources";
import { ADD_REMOTE_ENTRIES, ADD_SOURCE } from "@/lib/api/calls/sources";
import { AppError, isAppError } from "@/lib/core/errors";
import { COMMIT_ID, type RemoteEntry } from "@/lib/core/publishing/git-sources";
import { authorize } from "@/lib/services/platform/authorize";
import type { Context } from "@/lib/services/platform/context";
import { parseInput } from "@/lib/services/platform/input";
import { findSource, type GitSource, type SourceRef, selectSources } from "./find";
import { addSource, changeSource } from "./manage";

export type EntryResult = { readonly name: string } & (
  | { readonly outcome: "added" | "moved" | "present"; readonly id: string }
  | { readonly outcome: "failed"; readonly code: string; readonly message: string }
);

async function addEntry(ctx: Context, marketplace: GitSource, entry: RemoteEntry | undefined) {
  if (!entry)
    throw new AppError("invalid", "unknown_entry", "The marketplace has no remote entry of this name.");
  if (!entry.url) throw new AppError("invalid", "not_in_git", "This entry is not in a git repository.");
  const { team, teamId } = marketplace;
  const { url, ref, path } = parseInput(ADD_SOURCE.body, entry);
  const sameFolder = and(
    eq(sources.teamId, teamId),
    eq(sources.url, url.address),
    eq(sources.path, path ?? ""),
  );
  const siblings = await selectSources(ctx.hub.db, sameFolder);

  const present = siblings.find((source) => source.ref === (ref ?? ""));
  if (present) return { outcome: "present", id: present.id } as const;
  // The marketplace has moved its pin.
  const pinned = siblings.find((source) => COMMIT_ID.test(source.ref));
  if (pinned) {
    await changeSource(ctx, { team, id: pinned.id }, { ref: ref ?? null });
    return { outcome: "moved", id: pinned.id } as const;
  }
  return { outcome: "added", id: (await addSource(ctx, team, entry)).id } as const;
}

/** Adds a marketplace's remote entries as sources of the same team. Each succeeds or fails alone. */
export async function addRemoteEntries(ctx: Context, ref: SourceRef, raw: unknown) {
  const marketplace = await findSource(ctx.hub.db, ctx.actor, ref);
  authorize(ctx.actor, "package.publish", { teamId: marketplace.teamId });
  const entries = new Map(marketplace.contents?.remoteEntries.map((entry) => [entry.name, entry]));
  const items: EntryResult[] = [];
  for (const name of parseInput(ADD_REMOTE_ENTRIES.body, raw).names ?? entries.keys()) {
    try {
      items.push({ name, ...(await addEntry(ctx, marketplace, entries.get(name))) });
    } catch (error) {
      if (!isAppError(error)) throw error;
      items.push({ name, outcome: "failed", code: error.code, message: error.message });
    }
  }
  return { items };
}
