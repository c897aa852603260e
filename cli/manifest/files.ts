import { z } from "zod";
import { DEFAULT_LIMITS } from "@/lib/core/limits";
import { parseData, sameData } from "@/lib/core/text/data-formats";
import { fileAt, type InstallRoot, type Saved } from "../writes";
import { readIfThere } from "../writes/disk";
import { LinkResolver } from "../writes/install-root";
import { decode } from "../writes/splice/encoding";
import { JsonSyntax } from "../writes/splice/json";
import { lineEndingOf } from "../writes/splice/lines";
import { unreadable } from "../writes/splice/settings-file";
import { valueAt } from "../writes/splice/syntax";
import { ID, LATEST, LOCKFILE, MANIFEST } from "./names";
import { listsOf } from "./selection";

const format = z.literal(1, "must be 1. A higher one was written by a newer client, which you need too");
const byId = <T extends z.ZodType>(value: T) => z.record(z.string().regex(ID), value).default(() => ({}));
const digest = z.string().regex(/^sha256:[0-9a-f]{64}$/, "must be sha256: and 64 hex digits");
const targets = z.array(z.string()).min(1, "must name a target");
const version = z.string().regex(/^[\w.-]{1,64}$/, "must be a version");
const components = z.array(z.string().min(1)).min(1, "must name a component").optional();
const lists = { only: components, except: components };

const Manifest = z.strictObject({
  format,
  hub: z.string().optional(),
  syncAtStart: z.boolean().optional(),
  packages: byId(z.strictObject({ version: z.string().default(LATEST), targets, ...lists })),
  collections: byId(z.strictObject({ targets })),
});

export const Pinned = z.object({
  version,
  digest,
  /** By target. `null` where the hub had nothing for it. */
  bundles: z.record(z.string(), digest.nullable()),
  /** The targets that stay at an earlier version. In `bundles` they are `null`, so an older client installs nothing wrong. */
  earlier: z.record(z.string(), z.object({ version, digest, bundle: digest })).optional(),
});

const Lockfile = z.object({
  format,
  packages: byId(
    Pinned.extend({
      requested: z.string(),
      ...lists,
      waived: components,
      needs: z.record(z.string().regex(ID), Pinned).optional(),
    }),
  ),
  collections: byId(z.object({ targets, packages: byId(Pinned) })),
  /** By package and then `kind:name`, what is installed under another name because its own was taken. */
  names: z
    .record(
      z.string().regex(ID),
      z.record(z.string().regex(/^[a-z]+:.+$/), z.string().regex(/^\w[\w .:@-]*$/)),
    )
    .optional(),
});

export type Manifest = z.infer<typeof Manifest>;
export type Lockfile = z.infer<typeof Lockfile>;
export type Pinned = z.infer<typeof Pinned>;

const SECTIONS = ["packages", "collections"] as const;

/** One of the two committed files, as it is on disk. */
function open<T>(root: InstallRoot, path: string, shape: z.ZodType<T>) {
  const bytes = readIfThere(fileAt(root, new LinkResolver(root).resolveAll(path)));
  const { text, encode } = decode(path, bytes);
  const conflict = text.search(/^<{7} /m);
  if (conflict >= 0)
    throw unreadable(path, text.slice(0, conflict).split("\n").length, "it holds a merge conflict");
  const parsed = parseData(bytes ? text : '{"format": 1}', "json", DEFAULT_LIMITS);
  if ("fault" in parsed) throw unreadable(path, parsed.line, parsed.fault);
  const { data, error } = shape.safeParse(parsed.value);
  if (data) return { data, bytes, text, encode };
  const [issue] = error?.issues ?? [];
  const key = [
    ...(issue?.path ?? []),
    ...(issue?.code === "unrecognized_keys" ? issue.keys.slice(0, 1) : []),
  ].map(String);
  const why = issue?.code === "invalid_key" ? "must be team/name" : issue?.message;
  throw unreadable(path, parsed.lineOf(key), `${key.join(".") || "the file"}: ${why}`);
}

function sorted<T>(record: Readonly<Record<string, T>>, change = (value: T) => value): Record<string, T> {
  const ids = Object.keys(record).sort();
  return Object.fromEntries(ids.map((id) => [id, change(record[id] as T)]));
}

/** In one order whatever the history, so that equal lockfiles are equal bytes and merge well. */
function lockfileText({ packages, collections, names }: Lockfile): string {
  const pin = ({ version, digest, bundles, earlier }: Pinned) => ({
    version,
    digest,
    bundles: sorted(bundles),
    ...(earlier && { earlier: sorted(earlier) }),
  });
  const data = {
    format: 1,
    packages: sorted(packages, (entry) => ({
      requested: entry.requested,
      ...listsOf(entry),
      ...(entry.waived && { waived: entry.waived }),
      ...pin(entry),
      ...(entry.needs && { needs: sorted(entry.needs, pin) }),
    })),
    collections: sorted(collections, (entry) => ({
      targets: entry.targets,
      packages: sorted(entry.packages, pin),
    })),
    ...(names && { names: sorted(names, (each) => sorted(each)) }),
  };
  return `${JSON.stringify(data, null, 2)}\n`;
}

/** Changes only the entries that differ, since people comment and arrange their manifest. */
function splicedManifest(text: string, before: Manifest, after: Manifest): string {
  const { data: written } = new JsonSyntax(text);
  const keysOf = (section: (typeof SECTIONS)[number]) => {
    const ids = Object.keys({ ...before[section], ...after[section] });
    // Each splice parses the text again, so a new section goes in whole.
    const isNew = ids.length > 0 && valueAt(written, [section]) === undefined;
    return isNew ? [[section]] : ids.map((id) => [section, id]);
  };
  const keys = [["hub"], ["syncAtStart"], ...SECTIONS.flatMap(keysOf)];
  let result = text;
  for (const key of keys) {
    const [was, value] = [valueAt(before, key), valueAt(after, key)];
    if (sameData(was, value)) continue;
    if (was !== undefined) result = new JsonSyntax(result).remove(key);
    if (value !== undefined) result = new JsonSyntax(result).insert({ key, value, append: false }).text;
    else if (key.length > 1)
      result = new JsonSyntax(result).removeCreatedParent({ key: key.slice(0, 1) }) ?? result;
  }
  return result;
}

export function wantsNothing({ packages, collections }: Manifest): boolean {
  return Object.keys({ ...packages, ...collections }).length === 0;
}

/** An install root's manifest and lockfile. A file that is absent is empty; one that does not parse stops the run. */
export function openDocuments(root: InstallRoot) {
  const manifest = open(root, MANIFEST, Manifest);
  const lockfile = open(root, LOCKFILE, Lockfile);

  function manifestBytes(next: Manifest): Buffer | undefined {
    if (sameData(next, manifest.data)) return manifest.bytes;
    if (wantsNothing(next) && !next.syncAtStart) return undefined;
    return manifest.encode(splicedManifest(manifest.text || '{\n  "format": 1\n}\n', manifest.data, next));
  }

  function lockfileBytes(next: Lockfile): Buffer | undefined {
    if (sameData(next, lockfile.data)) return lockfile.bytes;
    if (Object.keys({ ...next.packages, ...next.collections }).length === 0) return undefined;
    return lockfile.encode(lockfileText(next).replaceAll("\n", lineEndingOf(lockfile.text)));
  }

  return {
    manifest: manifest.data,
    lockfile: lockfile.data,
    /** Both files as they are to be. They go when nothing is left in them. */
    save: (nextManifest: Manifest, nextLockfile: Lockfile): Saved[] => [
      { path: MANIFEST, content: manifestBytes(nextManifest) },
      { path: LOCKFILE, content: lockfileBytes(nextLockfile) },
    ],
  };
}

export const emptyLockfile = (): Lockfile => ({ format: 1, packages: {}, collections: {} });
