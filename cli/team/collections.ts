import {
  CREATE_COLLECTION,
  DELETE_COLLECTION,
  DESCRIBE_COLLECTION,
  LIST_COLLECTIONS,
  PROMOTE_COLLECTION,
  REMOVE_ENTRY,
  SET_ENTRY,
} from "@/lib/api/calls/collections";
import { RECALL_VERSIONS } from "@/lib/api/calls/recall";
import type { Visibility } from "@/lib/core/access/permissions";
import { AppError } from "@/lib/core/errors";
import { hubFor } from "../hub/named-hub";
import { idOf, parseSpec, refOf } from "../manifest/names";
import { agreesFirst } from "../terminal/ask";
import { type Context, EXIT } from "../terminal/context";
import { show } from "../terminal/show";
import { tableLines } from "../terminal/table";
import { type DecisionOptions, decide } from "./decide";

export const collectionRef = (spec: string) => refOf(parseSpec(spec).id);

export async function listCollections(options: DecisionOptions & { team?: string }, context: Context) {
  const { items } = await hubFor(context).call(LIST_COLLECTIONS, { query: { team: options.team } });
  const rows = items.map((each) => [idOf(each), each.visibility, each.description]);
  return show(context, options, { items }, tableLines(["Collection", "Visible to", "Description"], rows));
}

export async function showCollection(spec: string, options: DecisionOptions, context: Context) {
  const collection = await hubFor(context).call(DESCRIBE_COLLECTION, { params: collectionRef(spec) });
  const rows = collection.entries.map((entry) => [
    idOf(entry),
    entry.onlyNeeded ? "dependency" : `${entry.selector.kind} ${entry.selector.value}`,
    entry.version ?? "-",
    entry.obstacle?.message ??
      (entry.selected ? `${entry.selected.count} of ${entry.selected.of} components` : ""),
  ]);
  const empty = [`${spec} is empty. "skillcrib collection add" adds a package.`];
  return show(
    context,
    options,
    collection,
    rows.length > 0 ? tableLines(["Package", "Follows", "Version", ""], rows) : empty,
  );
}

export async function createCollection(
  spec: string,
  options: DecisionOptions & { description?: string; visibility?: Visibility },
  context: Context,
) {
  const { description, visibility } = options;
  const collection = await hubFor(context).call(CREATE_COLLECTION, {
    body: { ...collectionRef(spec), description, visibility },
  });
  return show(context, options, collection, [`Made the collection ${spec}.`]);
}

export async function deleteCollection(spec: string, options: DecisionOptions, context: Context) {
  const [hub, params] = [hubFor(context), collectionRef(spec)];
  await hub.call(DESCRIBE_COLLECTION, { params });
  context.err.print([
    `Every pull key of ${spec} stops working, and its harnesses get no more updates or recalls.`,
  ]);
  if (!(await agreesFirst(`Delete ${spec}?`, options, context))) return EXIT.failed;
  await hub.download(DELETE_COLLECTION, { params });
  return show(context, options, { deleted: spec }, [`Deleted ${spec}.`]);
}

/** `@1.2.0` pins, `@^1.2` is a range, and `@stable` a tag. */
function selectorOf(text: string | undefined) {
  if (text === undefined) return {};
  if (/^\d+\.\d+\.\d+(-[\w.-]+)?$/.test(text)) return { pin: text };
  if (text === "latest") return { range: "*" };
  return /^[a-z][a-z0-9-]*$/.test(text) ? { tag: text } : { range: text };
}

function entryParams(collection: string, id: string) {
  const { team: packageTeam, name: packageName } = refOf(id);
  return { ...collectionRef(collection), packageTeam, packageName };
}

export function setEntry(
  collection: string,
  spec: string,
  options: DecisionOptions & { only?: string[]; except?: string[] },
  context: Context,
) {
  const [hub, { id, version }] = [hubFor(context), parseSpec(spec)];
  const [params, body] = [
    entryParams(collection, id),
    { ...selectorOf(version), only: options.only, except: options.except },
  ];
  const take = (query: { effect: string }) => hub.call(SET_ENTRY, { params, query, body });
  return decide(
    hub,
    {
      decision: "setEntry",
      params,
      body,
      take,
      question: `Put ${spec} in ${collection}?`,
      done: `${collection} has ${spec}.`,
      notFound: `The collection ${collection} or the package ${id} does not exist, or you do not have access to it.`,
    },
    options,
    context,
  );
}

export function removeEntry(collection: string, spec: string, options: DecisionOptions, context: Context) {
  const [hub, { id }] = [hubFor(context), parseSpec(spec)];
  const params = entryParams(collection, id);
  const take = (query: { effect: string }) => hub.download(REMOVE_ENTRY, { params, query });
  return decide(
    hub,
    {
      decision: "removeEntry",
      notFound: `${collection} has no entry for ${id}, or you do not have access to it.`,
      params,
      take,
      question: `Remove ${id} from ${collection}?`,
      done: `Removed ${id} from ${collection}.`,
    },
    options,
    context,
  );
}

export function promote(
  from: string,
  to: string,
  options: DecisionOptions & { pin?: boolean },
  context: Context,
) {
  const [hub, params, body] = [hubFor(context), collectionRef(from), { to, pin: options.pin }];
  const take = (query: { effect: string }) => hub.call(PROMOTE_COLLECTION, { params, query, body });
  return decide(
    hub,
    {
      decision: "promote",
      params,
      body,
      take,
      question: `Give ${to} the entries of ${from}?`,
      done: `${to} has the entries of ${from}.`,
    },
    options,
    context,
  );
}

export function recall(spec: string, options: DecisionOptions & { reason: string }, context: Context) {
  const { id, version: range } = parseSpec(spec);
  if (!range)
    throw new AppError(
      "invalid",
      "version_needed",
      `Name a version or a range, as in ${id}@1.2.0, or ${id}@* for all.`,
    );
  const [hub, params, body] = [hubFor(context), refOf(id), { range, reason: options.reason }];
  const take = (query: { effect: string }) => hub.call(RECALL_VERSIONS, { params, query, body });
  return decide(
    hub,
    {
      decision: "recall",
      params,
      body,
      take,
      question: `Recall ${spec}? That cannot be undone.`,
      done: `Recalled ${spec}.`,
    },
    options,
    context,
  );
}
