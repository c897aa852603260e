import { route } from "@/app/_http/route";
import { addRemoteEntries, EntryChoice } from "@/lib/services/intake/sources/entries";
import type { SourceRef } from "@/lib/services/intake/sources/find";

export const POST = route<SourceRef>(
  async ({ ctx, params, json }) => addRemoteEntries(ctx, params, await json()),
  {
    summary: "Add a marketplace's remote entries as sources",
    body: EntryChoice,
  },
);
