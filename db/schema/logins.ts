import { pgTable, text } from "drizzle-orm/pg-core";
import type { Scope } from "@/lib/core/access/permissions";
import { createdAt, moment } from "../columns";
import { userId } from "./accounts";

/** A client that waits for someone to let it in from a browser. The row goes when its token is collected. */
export const deviceLogins = pgTable("device_logins", {
  /** What the person compares. It is no secret: only the client's own one collects the token. */
  code: text().primaryKey(),
  secretHash: text().notNull().unique(),
  name: text().notNull(),
  scopes: text().array().$type<Scope[]>().notNull(),
  address: text(),
  state: text().$type<"pending" | "approved" | "denied">().notNull().default("pending"),
  userId: userId(),
  createdAt: createdAt(),
  expiresAt: moment().notNull(),
});
