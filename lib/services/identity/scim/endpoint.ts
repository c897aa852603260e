import type { z } from "zod";
import type { Queryable } from "@/db/client";
import type { Context } from "@/lib/services/platform/context";
import type { EventTransaction } from "@/lib/services/platform/events/transaction";
import type { ListQuery, Resource } from "./protocol";

export type Listing = z.output<typeof ListQuery>;

/** `/Users` or `/Groups`. The caller has checked the provider's token, and holds `lockPeople` for a write. */
export interface Endpoint {
  list(ctx: Context, query: Listing): Promise<{ total: number; resources: Resource[] }>;
  read(db: Queryable, ctx: Context, id: string, query?: Listing): Promise<Resource>;
  /** Gives the new id. */
  create(tx: EventTransaction, raw: unknown): Promise<string>;
  replace(tx: EventTransaction, id: string, raw: unknown): Promise<void>;
  remove(tx: EventTransaction, id: string): Promise<void>;
}
