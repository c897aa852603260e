import type { Account, Actor } from "@/lib/core/access/permissions";
import { AppError, isAppError } from "@/lib/core/errors";
import {
  collectionAt,
  collectionResource,
  collectionWithId,
} from "@/lib/services/distribution/find-collection";
import { accountOfSecret, secretIn } from "@/lib/services/identity/credentials/authenticate";
import { authorize, notFound } from "@/lib/services/platform/authorize";
import type { Hub } from "@/lib/services/platform/hub";
import type { Address } from "./address";
import type { Stores } from "./caches";
import { createPassingStores } from "./caches";
import type { Catalog } from "./catalog";
import { catalogOf } from "./catalog";
import type { WholeReply } from "./request";

/** A larger answer would push out many, and sending it costs more than finding it. */
const MAX_REMEMBERED_BYTES = 1024 * 1024;

export interface Admission {
  readonly actor: Actor;
  readonly catalog: Catalog;
}

/** Not a 401, which would make git ask for a password that cannot help. */
function deadKey(): AppError {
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

/** Who may read what, and what each collection holds. It is true only until the next change. */
export class Access {
  readonly #kept = createPassingStores();

  constructor(
    private readonly hub: Hub,
    private readonly stores: Stores,
  ) {}

  async admit(address: Address, authorization: string | undefined): Promise<Admission> {
    const { actor, collection } =
      "key" in address ? await this.#byKey(address.key) : await this.#byName(address, authorization);
    authorize(actor, "collection.read", collectionResource(collection));
    const admission = { actor, catalog: catalogOf(this.hub, this.stores, this.#kept.derived, collection) };
    this.#kept.admissions.put(callerKey(address, authorization), admission);
    return admission;
  }

  /** The answer to a GET that is the same for all of the collection's readers. */
  remember(catalog: Catalog, address: Address, reply: WholeReply): void {
    if (reply.body.bytes.length <= MAX_REMEMBERED_BYTES)
      this.#kept.replies.put(replyKey(catalog, address), reply);
  }

  /** A remembered answer, if this caller has been admitted before. It waits for nothing. */
  repeat(address: Address, authorization: string | undefined) {
    const admission = this.#kept.admissions.peek(callerKey(address, authorization));
    if (!admission || (admission.actor && hasExpired(admission.actor))) return undefined;
    const { actor, catalog } = admission;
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
      throw isAppError(error) && error.kind === "unauthenticated" ? deadKey() : error;
    });
    // An API token can do far more than read, so it is never taken in a path.
    if (actor.credential.kind !== "key") throw deadKey();
    const { collectionId } = actor.credential;
    const collection = await this.#kept.collections.get(collectionId, () =>
      collectionWithId(this.hub.db, collectionId),
    );
    if (!collection) throw deadKey();
    return { actor, collection };
  }

  async #account(secret: string): Promise<Account> {
    const account = await this.#kept.accounts.get(secret, () => accountOfSecret(this.hub, secret));
    return hasExpired(account) ? accountOfSecret(this.hub, secret) : account;
  }
}
