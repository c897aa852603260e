// A clone may hold a version that the hub no longer delivers. The hub still tells its hashes, by which it is found.

import { wholeFiles } from "@/cli/cache/bundles";
import type { Hub } from "@/cli/hub/hub";
import type { Lockfile } from "@/cli/manifest/files";
import { batches, withRef } from "@/cli/manifest/names";
import type { Pin } from "@/cli/manifest/pins";
import { fileAt, type InstallRoot, type Wanted, wantFile } from "@/cli/writes";
import { readIfThere, sha256, statOf } from "@/cli/writes/disk";
import { formOf, isInHome, LinkResolver } from "@/cli/writes/install-root";
import { plainHash } from "@/cli/writes/plan-whole";
import { additionsTo } from "@/cli/writes/splice/additions";
import { TextFile } from "@/cli/writes/splice/text-file";
import { LIST_BUNDLE_HASHES } from "@/lib/api/calls/installs";
import type { ParsedResponse } from "@/lib/api/contract";
import { treeDigest } from "@/lib/core/files/tree";
import type { ConfigEdit } from "@/lib/core/install/config-edits";
import { digestOf } from "@/lib/core/install/edit-hashes";
import { type DataRecord, own } from "@/lib/core/text/data-formats";
import { withoutSkipCheck } from "@/lib/harnesses/install/duplicate-hooks";
import type { TargetBundle } from "../bundles/deduplicate";
import { renamedBundle } from "../bundles/renamed-bundle";
import { Placement } from "../placement";
import { openText, settingAt } from "../project/config-files";

type BundleHashes = ParsedResponse<typeof LIST_BUNDLE_HASHES>["items"][number];

/** By digest. A list of files that the pinned digest does not vouch for is left out. */
async function fetchHashes(
  hub: Hub,
  root: InstallRoot,
  pins: readonly Pin[],
): Promise<Map<string, BundleHashes>> {
  const bundleHashes: BundleHashes[] = [];
  for (const batch of batches(pins)) {
    const body = { form: formOf(root), bundles: batch.map(withRef) };
    bundleHashes.push(...(await hub.call(LIST_BUNDLE_HASHES, { body })).items);
  }
  return new Map(bundleHashes.map((hashes) => [treeDigest(hashes.files), hashes]));
}

/** What a bundle would want, with a digest in place of each content. */
function outline(hashes: BundleHashes, target: string): TargetBundle {
  const files = wholeFiles(hashes.files, hashes.edits).map((file) => ({ ...file, bytes: new Uint8Array() }));
  const edits = hashes.edits.map(
    ({ op, file, key, digest }): ConfigEdit =>
      op === "section" ? { op, file, id: key.join(), text: digest } : { op, file, key, value: digest },
  );
  return { target, files, edits, runs: [] };
}

/** The item with the content that it has in the project, if that is the content that its digest stands for. */
function found(root: InstallRoot, item: Wanted): Wanted[] {
  if (item.kind === "link") return [];
  if (item.kind === "file") {
    const file = fileAt(root, new LinkResolver(root).resolveFolders(item.path));
    const bytes = statOf(file)?.isFile() && readIfThere(file);
    if (!bytes) return [];
    const isSame = sha256(bytes) === item.sha256 || plainHash(bytes) === item.sha256;
    return isSame ? [wantFile(item.owner, item.path, bytes, item.mode)] : [];
  }
  if (item.kind === "block") {
    const text = new TextFile(item.path, openText(root, item.path).text).bodyOf(item.id);
    return text !== undefined && digestOf(text) === item.text ? [{ ...item, text }] : [];
  }
  const there = settingAt(root, item.path, item.key);
  const values: unknown[] = item.op === "append" && Array.isArray(there) ? there : [there ?? null];
  return values
    .filter((value) => [value, withoutSkipCheck(value)].some((each) => additionsTo(each, String(item.value))))
    .map((value) => ({ ...item, value }));
}

/** What the install root holds of bundles that cannot be fetched, and the pins about which the hub tells nothing. */
export async function findByHashes(
  hub: Hub,
  root: InstallRoot,
  toolOptions: DataRecord,
  pins: readonly Pin[],
  names: Lockfile["names"] = {},
) {
  const bundleHashes = await fetchHashes(hub, root, pins).catch(() => undefined);
  const wanted = pins.flatMap(({ id, target, digest }) => {
    const hashes = bundleHashes?.get(digest);
    const bundle = hashes && renamedBundle(outline(hashes, target), id, formOf(root), own(names, id));
    const items = bundle ? new Placement(root, target, toolOptions).wanted(id, bundle) : [];
    return items
      .filter(({ path }) => root.scope === "user" || !isInHome(path))
      .flatMap((item) => found(root, item));
  });
  return { wanted, unknownPins: pins.filter(({ digest }) => !bundleHashes?.has(digest)) };
}
