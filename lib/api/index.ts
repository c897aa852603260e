// Loads every contract. A route, a verb or a command imports only the file of its own call.

import * as account from "./calls/account";
import * as audit from "./calls/audit";
import * as collections from "./calls/collections";
import * as comments from "./calls/comments";
import * as community from "./calls/community";
import * as effects from "./calls/effects";
import * as evidence from "./calls/evidence";
import * as findings from "./calls/findings";
import * as heldBundles from "./calls/held-bundles";
import * as hub from "./calls/hub";
import * as inbox from "./calls/inbox";
import * as installs from "./calls/installs";
import * as inventory from "./calls/inventory";
import * as keys from "./calls/keys";
import * as logins from "./calls/logins";
import * as mirrors from "./calls/mirrors";
import * as packages from "./calls/packages";
import * as people from "./calls/people";
import * as policies from "./calls/policies";
import * as publishing from "./calls/publishing";
import * as recall from "./calls/recall";
import * as receipts from "./calls/receipts";
import * as review from "./calls/review";
import * as search from "./calls/search";
import * as signIn from "./calls/sign-in";
import * as sources from "./calls/sources";
import * as tags from "./calls/tags";
import * as teams from "./calls/teams";
import * as trustedPublishers from "./calls/trusted-publishers";
import * as usage from "./calls/usage";
import * as webhooks from "./calls/webhooks";
import type { Contract } from "./contract";

/** The sections of the API reference, each with its files. */
export const TOPICS = {
  Publishing: [publishing, trustedPublishers],
  Review: [review, comments, findings, heldBundles, inbox, inventory, policies, receipts],
  "Collections and recall": [collections, keys, tags, recall, effects, evidence],
  Packages: [packages, search, community],
  "Git sources, webhooks and usage": [sources, mirrors, webhooks, usage],
  "The client": [installs, logins],
  "Teams and accounts": [teams, account],
  Administration: [audit, people, signIn, hub],
} as const;

type ExportsOf<File> = File extends object ? File[keyof File] : never;
type AnyContract = Extract<ExportsOf<(typeof TOPICS)[keyof typeof TOPICS][number]>, Contract>;

/** Every contract by its endpoint, for code that wants their types without loading their schemas. */
export type Contracts = { [C in AnyContract as C["endpoint"]]: C };

/** The files also export schemas that they share. */
const isContract = (value: unknown): value is Contract => Object.hasOwn(Object(value), "endpoint");

export const CONTRACTS = Object.entries(TOPICS).flatMap(([topic, files]) =>
  files
    .flatMap<unknown>(Object.values)
    .filter(isContract)
    .map((contract) => ({ topic, contract })),
);
