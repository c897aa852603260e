import type { Transaction } from "@/db/client";
import { type NoticeKind, notices } from "@/db/schema/review";
import { authorsOf } from "../platform/authorship";
import type { Context } from "../platform/context";
import type { PackageVersion } from "./find";

interface Addressing {
  readonly text?: string | null;
  /** Told as well as the authors. */
  readonly others?: readonly string[];
  /** Told in place of the authors. */
  readonly only?: readonly string[];
}

/** Tells a version's authors what happened to it. Nobody is told of their own doing. */
export async function notify(
  tx: Transaction,
  { actor }: Context,
  kind: NoticeKind,
  { version }: PackageVersion,
  { text, others = [], only }: Addressing = {},
): Promise<void> {
  const people = [...new Set(only ?? [...authorsOf(version), ...others])].filter((id) => id !== actor?.id);
  if (people.length === 0) return;
  await tx
    .insert(notices)
    .values(people.map((userId) => ({ userId, kind, versionId: version.id, actorId: actor?.id, text })));
}
