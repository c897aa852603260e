// What the client fetches belongs to no collection. It is kept under `all` of the package's own team, and told from that
// collection's own pulls by its bundle: harnesses pull the plugin form, and only the client takes the others.
import { sql } from "drizzle-orm";
import { bundles } from "@/db/schema/packages";
import type { Actor } from "@/lib/core/access/permissions";
import type { Context } from "@/lib/services/platform/context";
import type { Hub } from "@/lib/services/platform/hub";
import type { Fetched, Tally } from "./tally";

const INSTALLED = "installed";

interface Installed {
  readonly actor: Actor;
  readonly collectionId: string;
  readonly fetched: Fetched;
}

/** Whether a pull of the bundle was the client's. */
export const isByClient = sql<boolean>`(${bundles.form} <> 'plugin')`;

/** The scope of a client that has been told of one version's recall. */
export const TOLD_SCOPE = "client/";

export function countInstall({ hub, actor }: Context, collectionId: string, fetched: Fetched): void {
  const detail: Installed = { actor, collectionId, fetched };
  hub.signals.dispatchEvent(new CustomEvent(INSTALLED, { detail }));
}

/** The API and delivery are bundled apart, so an install reaches the tally as an event. */
export function tallyInstalls(hub: Hub, tally: Tally, signal: AbortSignal): void {
  const add = (event: Event) => {
    const { actor, collectionId, fetched } = (event as CustomEvent<Installed>).detail;
    tally.add(actor, collectionId, fetched);
  };
  hub.signals.addEventListener(INSTALLED, add, { signal });
}
