import { installRootOf } from "../machine/folders";
import { openDocuments } from "../manifest/files";
import type { Context } from "../terminal/context";
import { Hub, type HubChoice } from "./hub";

/** The hub for a command, which may be the one that the project in hand installs from. */
export function hubFor(context: Context, choice: Omit<HubChoice, "named"> = {}): Hub {
  const named = choice.typed ? undefined : openDocuments(installRootOf(context, {})).manifest.hub;
  return new Hub(context, { ...choice, named });
}
