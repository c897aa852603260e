import type { Context } from "../context";
import { placeOf } from "../folders";
import { Hub, type HubChoice } from "../hub";
import { openDocuments } from "./documents";

/** The hub for a command, which may be the one that the project in hand installs from. */
export function hubFor(context: Context, choice: Omit<HubChoice, "named"> = {}): Hub {
  const named = choice.typed ? undefined : openDocuments(placeOf(context, {})).manifest.hub;
  return new Hub(context, { ...choice, named });
}
