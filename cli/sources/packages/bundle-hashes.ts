// A clone may hold a version that the hub no longer delivers. The hub still tells its hashes, by which it is found.
import { z } from "zod";
import { wholeFiles } from "@/cli/cache/bundles";
import type { Hub } from "@/cli/hub/hub";
import { batches, withRef } from "@/cli/manifest/names";
import type { Pin } from "@/cli/manifest/pins";
import type { Place, Wanted } from "@/cli/writes";
import { fileAt, wantFile } from "@/cli/writes";
import { readIfThere, sha256, statOf } from "@/cli/writes/disk";
import { formOf, isInHome, Resolver } from "@/cli/writes/install-root";
import { plainHash } from "@/cli/writes/plan-whole";
import { TextSheet } from "@/cli/writes/splice/text-file";
import { treeDigest } from "@/lib/core/files/tree";
import type { ConfigEdit } from "@/lib/core/install/config-edits";
import { digestOf } from "@/lib/core/install/protocol";
import type { DataRecord } from "@/lib/core/text/data-formats";
import { withoutSkipCheck } from "@/lib/harnesses/install/duplicate-hooks";
import { Placement } from "../placement";
import { openText, settingAt } from "../project/config-files";

const Trace = z.object({
  digest: z.string(),
  files: z.array(
    z.object({ path: z.string(), mode: z.enum(["644", "755"]), sha256: z.string(), size: z.number() }),
  ),
  edits: z.array(
    z.object({
      op: z.enum(["set", "append", "default", "section"]),
      file: z.string(),
      key: z.array(z.string()),
      digest: z.string(),
    }),
  ),
});
type Trace = z.infer<typeof Trace>;

/** By digest. A list of files that the pinned digest does not vouch for is left out. */
async function askTraces(hub: Hub, place: Place, pins: readonly Pin[]): Promise<Map<string, Trace>> {
  const traces: Trace[] = [];
  for (const batch of batches(pins)) {
    const json = { form: formOf(place), bundles: batch.map(withRef) };
    traces.push(...(await hub.call("installs/traces", z.object({ items: z.array(Trace) }), { json })).items);
  }
  return new Map(traces.map((trace) => [treeDigest(trace.files), trace]));
}

/** What a bundle would want, with a digest in place of each content. */
function outline(placement: Placement, owner: string, trace: Trace): Wanted[] {
  const files = wholeFiles(trace.files, trace.edits).map((file) => ({ ...file, bytes: new Uint8Array() }));
  const edits = trace.edits.map(
    ({ op, file, key, digest }): ConfigEdit =>
      op === "section" ? { op, file, id: key.join(), text: digest } : { op, file, key, value: digest },
  );
  return placement.wanted(owner, { files, edits, runs: [] });
}

/** The item with the content that it has in the project, if that is the content that its digest stands for. */
function found(place: Place, item: Wanted): Wanted[] {
  if (item.kind === "link") return [];
  if (item.kind === "file") {
    const file = fileAt(place, new Resolver(place).beside(item.path));
    const bytes = statOf(file)?.isFile() && readIfThere(file);
    if (!bytes) return [];
    const isSame = sha256(bytes) === item.sha256 || plainHash(bytes) === item.sha256;
    return isSame ? [wantFile(item.owner, item.path, bytes, item.mode)] : [];
  }
  if (item.kind === "block") {
    const text = new TextSheet(item.path, openText(place, item.path).text).bodyOf(item.id);
    return text !== undefined && digestOf(text) === item.text ? [{ ...item, text }] : [];
  }
  const there = settingAt(place, item.path, item.key);
  const values: unknown[] = item.op === "append" && Array.isArray(there) ? there : [there ?? null];
  return values
    .filter((value) => [value, withoutSkipCheck(value)].some((each) => digestOf(each) === item.value))
    .map((value) => ({ ...item, value }));
}

/** What the place holds of bundles that cannot be fetched, and the pins about which the hub tells nothing. */
export async function traceBundles(hub: Hub, place: Place, toolOptions: DataRecord, pins: readonly Pin[]) {
  const traces = await askTraces(hub, place, pins).catch(() => undefined);
  const wanted = pins.flatMap(({ id, target, digest }) => {
    const trace = traces?.get(digest);
    const items = trace ? outline(new Placement(place, target, toolOptions), id, trace) : [];
    return items
      .filter(({ path }) => place.scope === "user" || !isInHome(path))
      .flatMap((item) => found(place, item));
  });
  return { wanted, untraced: pins.filter(({ digest }) => !traces?.has(digest)) };
}
