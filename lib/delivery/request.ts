import type { IncomingHttpHeaders } from "node:http";
import type { Actor } from "@/lib/core/access/permissions";
import { AppError } from "@/lib/core/errors";
import type { Fetched } from "@/lib/services/distribution/pulls/tally";
import type { Body } from "./body";
import type { Catalog } from "./catalog";

/** A request that was allowed to read a collection. */
export interface DeliveryRequest {
  readonly headers: IncomingHttpHeaders;
  readonly actor: Actor;
  readonly catalog: Catalog;
  /** The parameters of the route's path, in order. */
  readonly params: readonly string[];
  readonly query: string;
  /** The body of a POST. */
  readonly payload: Buffer;
  /** The collection's address, as this caller reached it. An answer that uses it is not cached for other callers. */
  baseUrl(): string;
  /** The catalog as it stands now. It rejects if the caller has lost access. */
  recheck(): Promise<Catalog>;
  /** Makes `recheck` reflect every change, also those of other replicas and those that could wait. */
  catchUp(): Promise<void>;
}

interface Answer extends Fetched {
  readonly status?: number;
  /** Uses are not counted by person, so not even the time of the request is kept with its key. */
  readonly isAboutUses?: true;
}

export type WholeReply = Answer & { readonly body: Body };
export type StreamedReply = Answer & {
  readonly type: string;
  readonly stream: AsyncIterable<Uint8Array>;
  /** For a stream that can end with an error in its own protocol. */
  hasFailed?(): boolean;
};
export type Reply = WholeReply | StreamedReply;

export function notServed(what: string): AppError {
  return new AppError("not_found", "not_served", `This collection does not serve ${what}.`);
}
