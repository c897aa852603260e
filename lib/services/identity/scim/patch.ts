import { type Filter, filter as matcherOf } from "scim2-parse-filter";
import { z } from "zod";
import { isRecord } from "@/lib/core/text/data-formats";
import { parseInput } from "@/lib/services/platform/input";
import { parseFilter, withoutCorePrefix } from "./filter";
import { attributes, keyIn, type Resource, scimError } from "./protocol";

const Operation = attributes({
  op: z
    .string()
    .toLowerCase()
    .pipe(z.enum(["add", "replace", "remove"])),
  path: z.string().max(2000).optional(),
  value: z.unknown().optional(),
});
const Patch = attributes({ Operations: z.array(Operation) });

type Op = z.output<typeof Operation>["op"];

/** `attribute`, then perhaps `[filter]`, then perhaps `.part`. */
const PATH = /^([a-z][\w-]*)(?:\[(.+)\])?(?:\.(\$?[a-z][\w-]*))?$/i;

const itemsOf = (value: unknown): unknown[] => [value ?? []].flat();
const valueIn = (item: unknown) => (isRecord(item) ? item[keyIn(item, "value")] : item);

function withPart(whole: unknown, part: string, value: unknown): Resource {
  const before = isRecord(whole) ? whole : {};
  return { ...before, [keyIn(before, part)]: value };
}

function changedWhole(op: Op, current: unknown, value: unknown): unknown {
  if (op === "remove") {
    if (!Array.isArray(current) || value === undefined) return undefined;
    // Entra names the members to remove in `value`. By the RFC alone, that would empty the group.
    const leaving = new Set(itemsOf(value).map(valueIn));
    return current.filter((item) => !leaving.has(valueIn(item)));
  }
  if (Array.isArray(current)) return op === "add" ? [...current, ...itemsOf(value)] : itemsOf(value);
  if (!isRecord(current) || !isRecord(value)) return value;
  return Object.entries(value).reduce((whole, [part, each]) => withPart(whole, part, each), current);
}

function changedItems(
  op: Op,
  current: unknown,
  filter: Filter,
  part: string | undefined,
  value: unknown,
): unknown[] {
  const items = itemsOf(current).filter(isRecord);
  const matches = matcherOf(filter);
  if (op === "remove" && !part) return items.filter((item) => !matches(item));
  if (op !== "remove" && !items.some(matches)) {
    // Entra sets `emails[type eq "work"].value` whether or not there is such an address yet.
    if (filter.op !== "eq") throw scimError("noTarget", "No value matches the path's filter.");
    items.push({ [filter.attrPath]: filter.compValue });
  }
  const change = (item: Resource) =>
    part ? withPart(item, part, op === "remove" ? undefined : value) : changedWhole(op, item, value);
  return items.map((item) => (matches(item) ? change(item) : item));
}

function applyAt(resource: Resource, op: Op, fullPath: string, value: unknown): Resource {
  const path = withoutCorePrefix(fullPath.trim());
  // Extensions, such as the enterprise user's, hold nothing that the hub keeps.
  if (/^urn:/i.test(path)) return resource;
  const [, attribute, filter, part] = PATH.exec(path) ?? [];
  if (!attribute) throw scimError("invalidPath", `This path cannot be read: ${fullPath}`);

  const current = resource[keyIn(resource, attribute)];
  if (filter)
    return withPart(resource, attribute, changedItems(op, current, parseFilter(filter), part, value));
  if (!part) return withPart(resource, attribute, changedWhole(op, current, value));
  const inPart = (whole: unknown) => withPart(whole, part, op === "remove" ? undefined : value);
  return withPart(resource, attribute, Array.isArray(current) ? current.map(inPart) : inPart(current));
}

/** The resource after a PATCH request's operations. It is then checked and stored as a PUT would be. */
export function patched(original: Resource, request: unknown): Resource {
  let resource = original;
  for (const { op, path, value } of parseInput(Patch, request).Operations) {
    if (path) {
      resource = applyAt(resource, op, path, value);
    } else if (op !== "remove" && isRecord(value)) {
      // Okta gives attributes this way, and Entra whole paths such as "name.givenName".
      for (const [key, each] of Object.entries(value)) resource = applyAt(resource, op, key, each);
    } else {
      throw scimError("noTarget", "An operation needs a path, or an object as its value.");
    }
  }
  return resource;
}
