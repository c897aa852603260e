import { z } from "zod";
import { VISIBILITIES } from "@/lib/core/access/permissions";
import { COLLECTION, contract } from "../contract";
import { prose, Slug } from "../inputs";
import { approvalMarks, Note, named, refusal, selection, selector, state, visibility } from "../records";
import { count, digest, flag, listOf, oneOf, rows, shape, text, texts, time } from "../responses";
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

const CompareQuery = z.object({ to: OtherCollection });
const side = shape({ selector, version: text.nullable() }).nullable();

const Comparison = shape({
  from: text,
  to: text,
  items: rows({
    ...named,
    change: oneOf(["added", "removed", "version", "selector", "none"]),
    before: side,
    after: side,
  }),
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
      version: text.nullable(),
      digest: digest.nullable(),
      state: state.nullable(),
      ...approvalMarks,
      obstacle: refusal.nullable().describe("Why it delivers nothing."),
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
  query: CompareQuery,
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
  body: CompareQuery.extend({
    /** Pins each package at the version that the first collection delivers now. */
    pin: z.boolean().default(false),
    /** From the comparison that the caller saw. If either collection has moved since, nothing is promoted. */
    fingerprint: z.string().optional(),
  }),
  response: Comparison,
});
