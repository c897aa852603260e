"use server";

import { runQuery } from "@/app/_http/query";
import type { VersionRef } from "@/lib/services/packages/find";
import { diffReader } from "./read-diff";

export async function readDiffAction(ref: VersionRef, from: string | null, path: string, whole: boolean) {
  return runQuery(async (ctx) => (await diffReader(ctx, ref, { from, whole }))(String(path)));
}
