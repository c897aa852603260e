import type { Account, Actor } from "@/lib/core/access/permissions";
import { AppError, isAppError } from "@/lib/core/errors";
import {
  type Collection,
  collectionAt,
  collectionResource,
  collectionWithId,
} from "@/lib/services/distribution/find-collection";
import type { Sized } from "@/lib/services/distribution/row-cache";
import { accountOfSecret, secretIn } from "@/lib/services/identity/credentials/authenticate";
import { authorize, notFound } from "@/lib/services/platform/authorize";
import type { Hub } from "@/lib/services/platform/hub";
import type { Address } from "./address";
import { bytesHeldBy, type Caches, ID_BYTES, RECORD_BYTES } from "./caches";
import { type Catalog, catalogOf } from "./catalog";
import { Cache, MIB } from "./lru";
import type { WholeReply } from "./request";

/** A larger answer would push out many, and sending it costs more than finding it. */
const MAX_REMEMBERED_BYTES = MIB;
const DERIVED_BYTES = 40 * MIB;

const bytesOfActor = (actor: Actor) => 2 * RECORD_BYTES + ID_BYTES * Object.keys(actor?.roles ?? {}).length;

export interface AccessGrant {
  readonly actor: Actor;
  readonly catalog: Catalog;
}

/** Not a 401, which would make git ask for a password that cannot help. */
function invalidKey(): AppError {
  return new AppError("not_found", "invalid_key", "The key in this address is unknown, revoked or expired.");
}

function hasExpired({ credential }: Account): boolean {
  if (credential.kind === "session" || !credential.expiresAt) return false;
  return credential.expiresAt.getTime() <= Date.now();
}

function callerKey(address: Address, authorization = ""): string {
  return "key" in address ? address.prefix : `${address.prefix} ${authorization}`;
}

function replyKey({ collection }: Catalog, { path, query }: Address): string {
  return `${collection.id} ${path}?${query}`;
}

/** Who may read what, and what each collection holds. Each change replaces it, with all that it has cached. */
export class Access {
  readonly #kept = {
    accounts: new Cache<Account>(12 * MIB, bytesOfActor),
    collections: new Cache<Collection | undefined>(2 * MIB, () => 2 * RECORD_BYTES),
    grants: new Cache<AccessGrant>(14 * MIB, ({ actor }) => RECORD_BYTES + bytesOfActor(actor)),
    /** A single result over the limit is still kept, or every request would build it again. */
    derived: new Cache<Sized>(DERIVED_BYTES, ({ bytes }) => Math.min(bytes, DERIVED_BYTES - MIB)),
    replies: new Cache<WholeReply>(8 * MIB, ({ body }) => bytesHeldBy(body.bytes)),
  };

  constructor(
    private readonly hub: Hub,
    private readonly caches: Caches,
  ) {}

  async grant(address: Address, authorization: string | undefined): Promise<AccessGrant> {
    const { actor, collection } =
      "key" in address ? await this.#byKey(address.key) : await this.#byName(address, authorization);
    authorize(actor, "collection.read", collectionResource(collection));
    const grant = { actor, catalog: catalogOf(this.hub, this.caches, this.#kept.derived, collection) };
    this.#kept.grants.put(callerKey(address, authorization), grant);
    return grant;
  }

  /** The answer to a GET that is the same for all of the collection's readers. */
  remember(catalog: Catalog, address: Address, reply: WholeReply): void {
    if (reply.body.bytes.length <= MAX_REMEMBERED_BYTES)
      this.#kept.replies.put(replyKey(catalog, address), reply);
  }

  /** A remembered answer, if this caller was granted access before. It never waits. */
  repeat(address: Address, authorization: string | undefined) {
    const grant = this.#kept.grants.peek(callerKey(address, authorization));
    if (!grant || (grant.actor && hasExpired(grant.actor))) return undefined;
    const { actor, catalog } = grant;
    const reply = this.#kept.replies.peek(replyKey(catalog, address));
    return reply && { actor, collectionId: catalog.collection.id, reply };
  }

  async #byName(address: Extract<Address, { ref: unknown }>, authorization: string | undefined) {
    const actor = authorization ? await this.#account(secretIn(authorization)) : null;
    const collection = await this.#kept.collections.get(address.prefix, () =>
      collectionAt(this.hub.db, address.ref),
    );
    if (!collection) throw notFound(actor);
    return { actor, collection };
  }

  async #byKey(key: string) {
    const actor = await this.#account(key).catch((error) => {
      throw isAppError(error) && error.kind === "unauthenticated" ? invalidKey() : error;
    });
    // An API token can do far more than read, so it is never taken in a path.
    if (actor.credential.kind !== "key") throw invalidKey();
    const { collectionId } = actor.credential;
    const collection = await this.#kept.collections.get(collectionId, () =>
      collectionWithId(this.hub.db, collectionId),
    );
    if (!collection) throw invalidKey();
    return { actor, collection };
  }

  async #account(secret: string): Promise<Account> {
    const account = await this.#kept.accounts.get(secret, () => accountOfSecret(this.hub, secret));
    return hasExpired(account) ? accountOfSecret(this.hub, secret) : account;
  }
}
