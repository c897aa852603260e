import type { Account, Actor } from "@/lib/core/access/permissions";
import { AppError, isAppError } from "@/lib/core/errors";
import { collectionAt, collectionResource } from "@/lib/services/distribution/find-collection";
import { accountOfSecret, secretIn } from "@/lib/services/identity/credentials/authenticate";
import { authorize, notFound } from "@/lib/services/platform/authorize";
import { CREDENTIALS } from "@/lib/services/platform/events/change-log";
import type { Address } from "./address";
import type { Body } from "./body";
import type { Read } from "./cache";
import type { Reading } from "./cache/freshness";
import { ID_BYTES, kindIn, RECORD_BYTES } from "./cache/memory";
import {
  type Catalog,
  catalogWithId,
  type DeliveryParts,
  keptCatalog,
  mayServe,
  noCollection,
} from "./catalog";
import type { WholeReply } from "./request";

export interface AccessGrant {
  readonly actor: Actor;
  readonly catalog: Catalog;
  /** Of the credential and the collection's name. */
  readonly readings: readonly Reading[];
}

/** It names its catalog, so that a key which is not used again keeps no old one in memory. */
type RememberedGrant = Omit<AccessGrant, "catalog"> & {
  readonly collectionId: string;
  readonly edition: number;
};

/** The body is counted where it was made, and is gone when that lets go of it. */
type RememberedReply = Omit<WholeReply, "body"> & { readonly body: WeakRef<Body> };

const ACCOUNTS = kindIn<Read<Account>>(
  "access",
  ({ value }) => 3 * RECORD_BYTES + ID_BYTES * Object.keys(value.roles).length,
);
const COLLECTION_IDS = kindIn<Read<string>>("access", () => RECORD_BYTES);
const GRANTS = kindIn<RememberedGrant>("access", () => RECORD_BYTES);
const REPLIES = kindIn<RememberedReply>("answers", () => RECORD_BYTES);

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

export function stillHolds({ actor, catalog, readings }: AccessGrant): boolean {
  return !(actor && hasExpired(actor)) && mayServe(catalog) && readings.every((reading) => reading.holds());
}

/** Turns a failure to find the collection into the refusal that suits this caller. */
function refusedAs(kind: AppError["kind"], refusal: () => AppError) {
  return (error: unknown): never => {
    throw isAppError(error) && error.kind === kind ? refusal() : error;
  };
}

/** Who may read which collection, and the answers that all its readers share. */
export class Access {
  constructor(private readonly parts: DeliveryParts) {}

  async grant(address: Address, authorization: string | undefined): Promise<AccessGrant> {
    const known = this.#knownGrant(address, authorization);
    if (known) return known;
    const grant =
      "key" in address ? await this.#byKey(address.key) : await this.#byName(address, authorization);
    authorize(grant.actor, "collection.read", collectionResource(grant.catalog.collection));
    const { actor, readings, catalog } = grant;
    const remembered = { actor, readings, collectionId: catalog.collection.id, edition: catalog.edition };
    this.parts.caches.memory.put(GRANTS, callerKey(address, authorization), remembered);
    return grant;
  }

  /** The answer to a GET that is the same for all of the collection's readers. */
  remember(catalog: Catalog, address: Address, reply: WholeReply): void {
    const remembered = { ...reply, body: new WeakRef(reply.body) };
    this.parts.caches.memory.put(REPLIES, replyKey(catalog, address), remembered, catalog.edition);
  }

  /** A remembered answer, if this caller was granted access before. It never waits. */
  repeat(address: Address, authorization: string | undefined) {
    const grant = this.#knownGrant(address, authorization);
    if (!grant?.catalog.reading.holds()) return undefined;
    const { actor, catalog } = grant;
    const reply = this.parts.caches.memory.peek(REPLIES, replyKey(catalog, address), catalog.edition);
    const body = reply?.body.deref();
    return body && { actor, collectionId: catalog.collection.id, reply: { ...reply, body } };
  }

  #knownGrant(address: Address, authorization: string | undefined): AccessGrant | undefined {
    const known = this.parts.caches.memory.peek(GRANTS, callerKey(address, authorization));
    const catalog = known && keptCatalog(this.parts, known.collectionId);
    if (!catalog || catalog.edition !== known.edition) return undefined;
    const grant = { actor: known.actor, readings: known.readings, catalog };
    return stillHolds(grant) ? grant : undefined;
  }

  async #byName(address: Extract<Address, { ref: unknown }>, authorization: string | undefined) {
    const { hub, caches } = this.parts;
    const account = authorization ? await this.#account(secretIn(authorization)) : undefined;
    const actor = account?.value ?? null;
    const named = await caches
      .read(COLLECTION_IDS, address.prefix, async (reading) => {
        const collection = await collectionAt(hub.db, address.ref);
        if (!collection) throw noCollection();
        reading.dependOn([collection.id, collection.teamId]);
        return collection.id;
      })
      .catch(refusedAs("not_found", () => notFound(actor)));
    const catalog = await catalogWithId(this.parts, named.value).catch(
      refusedAs("not_found", () => notFound(actor)),
    );
    return {
      actor,
      catalog,
      readings: [named.reading, ...(account ? [account.reading] : [])],
    };
  }

  async #byKey(key: string) {
    const { value: actor, reading } = await this.#account(key).catch(
      refusedAs("unauthenticated", invalidKey),
    );
    // An API token can do far more than read, so it is never taken in a path.
    if (actor.credential.kind !== "key") throw invalidKey();
    const catalog = await catalogWithId(this.parts, actor.credential.collectionId).catch(
      refusedAs("not_found", invalidKey),
    );
    return { actor, catalog, readings: [reading] };
  }

  async #account(secret: string): Promise<Read<Account>> {
    const { hub, caches } = this.parts;
    const known = caches.memory.peek(ACCOUNTS, secret);
    if (known && hasExpired(known.value)) caches.memory.delete(ACCOUNTS, secret);
    return caches.read(ACCOUNTS, secret, async (reading) => {
      const account = await accountOfSecret(hub, secret);
      const { id, credential } = account;
      // Deleting a collection ends its keys.
      reading.dependOn([
        CREDENTIALS,
        id,
        credential.id,
        ...(credential.kind === "key" ? [credential.collectionId] : []),
      ]);
      return account;
    });
  }
}
