import type { Transaction } from "@/db/client";
import type { Actor } from "@/lib/core/access/permissions";
import type { Hub } from "./hub";

/** One request to the hub: every verb takes this first. */
export interface Context {
  readonly hub: Hub;
  readonly actor: Actor;
  /** The caller's network address, for the audit log and rate limits. */
  readonly address?: string;
  /** What acts where no account does, for the audit log: `scim:` and a token's id, or `operator`. */
  readonly via?: string;
  /** The hub's address as this caller reaches it, for links. */
  readonly url: string;
  /** Runs around a verb's work, inside its transaction. If it throws, the work is undone. */
  readonly around?: <T>(tx: Transaction, work: () => Promise<T>) => Promise<T>;
}

/** The hub acting by itself, at start-up or in a job. */
export function ownContext(hub: Hub): Context {
  return { hub, actor: null, url: hub.config.url };
}

/** An admin's setting wins; without one, links follow the host that the caller used. */
export function urlFor(hub: Hub, host: string | null | undefined): string {
  const plain = host && /^([a-z0-9._-]+|\[[0-9a-f:.]+\])(:\d{1,5})?$/i.test(host);
  return plain && !hub.config.urlIsFixed ? `http://${host}` : hub.config.url;
}
