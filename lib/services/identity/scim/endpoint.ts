import type { z } from "zod";
import type { Queryable, Transaction } from "@/db/client";
import type { Context } from "@/lib/services/platform/context";
import type { ListQuery, Resource } from "./protocol";

export type Listing = z.output<typeof ListQuery>;

/** `/Users` or `/Groups`. The caller has checked the provider's token, and holds `lockPeople` for a write. */
export interface Endpoint {
  list(ctx: Context, query: Listing): Promise<{ total: number; resources: Resource[] }>;
  read(db: Queryable, ctx: Context, id: string, query?: Listing): Promise<Resource>;
  /** Gives the new id. */
  create(tx: Transaction, ctx: Context, raw: unknown): Promise<string>;
  replace(tx: Transaction, ctx: Context, id: string, raw: unknown): Promise<void>;
  remove(tx: Transaction, ctx: Context, id: string): Promise<void>;
}
