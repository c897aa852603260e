import { z } from "zod";
import { VISIBILITIES } from "@/lib/core/access/permissions";
import { COLLECTION, contract } from "../contract";
import { Cursor, Flag, PageSize, prose, Slug } from "../inputs";
import {
  approvalMarks,
  Note,
  named,
  person,
  refusal,
  selection,
  selector,
  state,
  visibility,
} from "../records";
import { count, digest, flag, listOf, oneOf, pageOf, rows, shape, text, texts, time } from "../responses";
import { ComponentIds, ExactVersion, Range, type Selector, TagName } from "../selectors";
import { ExpectedEffect } from "./effects";

const collection = {
  ...named,
  description: text,
  visibility,
  createdAt: time,
  automatic: flag.describe("It follows the team's packages by itself."),
  marketplace: text,
  url: text,
};

const Collection = shape(collection).meta({ id: "Collection" });

export const CollectionInput = z.object({
  team: Slug,
  name: Slug,
  description: prose(300).default(""),
  visibility: z.enum(VISIBILITIES).default("team"),
});

const OtherCollection = z
  .string()
  .trim()
  .regex(/^[^/]+\/[^/]+$/, "must name a collection as team/name")
  .transform((text) => {
    const [team = "", name = ""] = text.split("/");
    return { team, name };
  });

const asked = shape({ selector, selection });
const side = asked.extend({ version: text.nullable() }).nullable();

const differences = rows({
  ...named,
  change: oneOf(["added", "removed", "version", "selector", "selection", "refused", "none"]).describe(
    "`refused` is a package that not all of the collection's readers may see.",
  ),
  before: side,
  after: side.describe("Under the policy of the receiving collection's team."),
  warning: text.nullable().describe("Why it would deliver nothing, or another version than was tried."),
});

const Comparison = shape({
  from: text,
  to: text,
  items: differences,
  fingerprint: text.describe("Pass it when promoting, to promote only what was compared."),
}).meta({ id: "Comparison" });

export const LIST_COLLECTIONS = contract("GET /collections", {
  summary: "List the collections that you may read",
  query: z.object({ team: Slug.optional() }),
  response: listOf(Collection),
});

export const CREATE_COLLECTION = contract("POST /collections", {
  summary: "Make a collection",
  body: CollectionInput,
  status: 201,
  response: Collection,
});

export const DESCRIBE_COLLECTION = contract(`GET ${COLLECTION}`, {
  summary: "Describe what a collection delivers to each target",
  response: shape({
    ...collection,
    entries: rows({
      ...named,
      description: text,
      deprecation: text.nullable(),
      selector,
      selection,
      revision: text.describe("Pass it when changing the entry, to change only what you saw."),
      selected: shape({ count, of: count })
        .nullable()
        .describe("How many components it takes, if it selects."),
      dropped: texts.describe("Components that the selection names, and this version no longer has."),
      brokenReferences: rows({ component: text, refersTo: texts }).describe(
        "Chosen components that refer to ones that are left out.",
      ),
      waiting: rows({ target: text, version: text, components: texts, losses: z.array(Note) }).describe(
        "Components that a target gets only once the loss of their restriction is accepted.",
      ),
      version: text.nullable(),
      digest: digest.nullable(),
      state: state.nullable(),
      ...approvalMarks,
      obstacle: refusal.nullable().describe("Why it delivers nothing."),
      neededBy: texts.optional().describe("The packages here that depend on it."),
      onlyNeeded: z.boolean().optional().describe("It is no entry, and comes only because of those."),
      unmet: shape({ version: text, message: text })
        .nullish()
        .describe("A version that is kept back because one of its dependencies is not met."),
      pluginName: text.nullable(),
      skills: rows({ name: text, ownName: text, description: text }),
      renamedServers: rows({ target: text, ownName: text, name: text }),
      withheld: rows({ target: text, ...refusal.shape, losses: z.array(Note), keeps: text.nullable() }),
    }),
    targets: rows({
      id: text,
      title: text,
      plugins: texts,
      skillCount: count,
      listing: shape({ size: count, budget: count, unit: oneOf(["characters", "bytes"]) }).nullable(),
    }),
    countUses: z.boolean().optional().describe("Whether its team counts uses."),
    withdrawn: rows({
      kind: oneOf(["plugin", "skill"]),
      target: text,
      name: text,
      withdrawnAt: time.nullable(),
    }),
  }),
});

export const CHANGE_COLLECTION = contract(`PATCH ${COLLECTION}`, {
  summary: "Change a collection's description or visibility",
  query: ExpectedEffect,
  body: z.object({ description: prose(300).optional(), visibility: z.enum(VISIBILITIES).optional() }),
  response: Collection,
});

export const DELETE_COLLECTION = contract(`DELETE ${COLLECTION}`, { summary: "Delete a collection" });

export const COMPARE_COLLECTIONS = contract(`GET ${COLLECTION}/compare`, {
  summary: "Compare two collections",
  query: z.object({ to: OtherCollection, pin: Flag.describe("Compares as if promoting with `pin`.") }),
  response: Comparison,
});

export const COPY_COLLECTION = contract(`POST ${COLLECTION}/copy`, {
  summary: "Copy a collection, as for a pilot",
  body: CollectionInput.extend({ team: Slug.exactOptional() }),
  status: 201,
  response: Collection,
});

function selectorOf(range?: string, tag?: string, pin?: string): Selector | undefined {
  if (pin) return { kind: "pin", value: pin };
  if (tag) return { kind: "tag", value: tag };
  return range ? { kind: "range", value: range } : undefined;
}

export const SET_ENTRY = contract(`PUT ${COLLECTION}/entries/{packageTeam}/{packageName}`, {
  summary: "Add a package to a collection, or change its range, tag, pin or components",
  query: ExpectedEffect,
  body: z
    .strictObject({
      range: Range.optional(),
      tag: TagName.optional(),
      pin: ExactVersion.optional(),
      only: ComponentIds.nullish().describe(
        "Takes only these components, such as `skill:pdf`, and every guard and rule. With neither list given, the selection stays; `null` clears it.",
      ),
      except: ComponentIds.nullish().describe("Leaves these out. Naming a guard or a rule accepts its loss."),
      revision: text
        .nullish()
        .describe("That of the entry that you saw, or `null` to add only. If it differs, nothing is done."),
    })
    .refine(
      ({ range, tag, pin }) => [range, tag, pin].filter(Boolean).length <= 1,
      "takes one of range, tag and pin",
    )
    .transform(({ range, tag, pin, ...lists }) => ({ selector: selectorOf(range, tag, pin), ...lists })),
  response: shape({ ...named, selector, selection, version: text.nullable() }),
});

export const REMOVE_ENTRY = contract(`DELETE ${COLLECTION}/entries/{packageTeam}/{packageName}`, {
  summary: "Remove a package from a collection",
  query: ExpectedEffect,
});

export const PROMOTE_COLLECTION = contract(`POST ${COLLECTION}/promote`, {
  summary: "Give another collection this one's entries",
  query: ExpectedEffect,
  body: z.object({
    to: OtherCollection,
    /** Pins each package at the version that the first collection delivers now. */
    pin: z.boolean().default(false),
    /** From the comparison that the caller saw. If either collection has moved since, nothing is promoted. */
    fingerprint: z.string().optional(),
  }),
  response: Comparison,
});

export const GET_COLLECTION_HISTORY = contract(`GET ${COLLECTION}/history`, {
  summary: "List the changes of a collection's entries, newest first",
  query: z.object({ cursor: Cursor, limit: PageSize }),
  response: pageOf(
    shape({
      id: count.describe("Names the state that this change left."),
      at: time,
      changedBy: person.nullable(),
      action: oneOf<string>(["began", "created", "copied", "edited", "promoted", "restored"]).describe(
        "`began` is what the collection held when the hub started to keep histories.",
      ),
      from: text.nullable().describe("The collection that was copied or promoted, if you may read it."),
      restored: count.nullable().describe("The state that it went back to."),
      changes: rows({ ...named, before: asked.nullable(), after: asked.nullable() }),
    }),
  ),
});

export const RESTORE_COLLECTION = contract(`POST ${COLLECTION}/restore`, {
  summary: "Give a collection the entries that it had earlier",
  query: ExpectedEffect,
  body: z.object({
    state: z.int().min(0).describe("An `id` from its history."),
    without: z
      .array(text)
      .default([])
      .describe(
        "The packages that it can no longer hold, as `team/name`. Unless all are named, nothing is done.",
      ),
  }),
  response: shape({ items: differences }),
});

export const LEAVE_OUT = contract(`POST ${COLLECTION}/leave-out`, {
  summary: "Leave components of several packages out of a collection, in one change",
  query: ExpectedEffect,
  body: z.object({
    components: z
      .array(z.object({ package: prose(200), component: prose(500) }))
      .min(1)
      .max(5000),
  }),
});
