import { boolean, index, integer, json, pgTable, text, uuid } from "drizzle-orm/pg-core";
import { createdAt, id } from "../columns";
import { teams, userId } from "./accounts";

/** An upload that the hub works through in the background, kept for a day so that its sender can come back to it. */
export const uploads = pgTable(
  "uploads",
  {
    id: id(),
    teamId: uuid()
      .notNull()
      .references(() => teams.id, { onDelete: "cascade" }),
    ownerId: userId().notNull(),
    fileName: text(),
    dryRun: boolean().notNull(),
    stage: text().notNull(),
    /** How far the stage is. The total is 0 where there is nothing to count. */
    done: integer().notNull().default(0),
    total: integer().notNull().default(0),
    /** Once it has ended, one of these two is set. */
    report: json(),
    problem: json(),
    createdAt: createdAt(),
    /** The replica that works on it renews this, so an old one means that the replica has stopped. */
    updatedAt: createdAt(),
  },
  (t) => [index().on(t.ownerId)],
);
