import { route } from "@/app/_http/route";
import { ADD_REMOTE_ENTRIES } from "@/lib/api/calls/sources";
import { addRemoteEntries } from "@/lib/services/intake/sources/entries";

export const POST = route(ADD_REMOTE_ENTRIES, ({ ctx, params, body }) => addRemoteEntries(ctx, params, body));
