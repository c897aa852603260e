import { index, pgTable, text, uuid } from "drizzle-orm/pg-core";
import type { CiProvider } from "@/lib/core/publishing/provenance";
import { createdAt, id, moment } from "../columns";
import { madeWith, teams, userId } from "./accounts";

/** A CI workflow that may publish in a team, on showing a token that its CI system signed. */
export const trustedPublishers = pgTable(
  "trusted_publishers",
  {
    id: id(),
    teamId: uuid()
      .notNull()
      .references(() => teams.id, { onDelete: "cascade" }),
    /** The service account that it publishes as. */
    accountId: userId().notNull(),
    provider: text().$type<CiProvider>().notNull(),
    issuer: text().notNull(),
    /** `owner/name`, in lower case. */
    repository: text().notNull(),
    /** The number of the repository's owner, which a later holder of that name lacks. Null until the first use. */
    ownerId: text(),
    /** The workflow file's path in the repository. */
    workflow: text().notNull(),
    environment: text(),
    branch: text(),
    /** The hub's address as the maker reached it: the audience, on a hub whose address is not set. */
    hubUrl: text().notNull(),
    madeBy: userId().notNull(),
    madeWith: madeWith(),
    createdAt: createdAt(),
    lastUsedAt: moment(),
  },
  (t) => [index().on(t.teamId), index().on(t.issuer)],
);
