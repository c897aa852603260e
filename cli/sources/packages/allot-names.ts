// Where two packages want one name, or the user has it, the newcomer gets the prefix that the hub would give it.

import { refOf } from "@/cli/manifest/names";
import { sha256, statOf } from "@/cli/writes/disk";
import type { InstallRecord } from "@/cli/writes/install-record";
import { fileAt, formOf, type InstallRoot } from "@/cli/writes/install-root";
import { prefixedName } from "@/lib/core/delivery/prefixed-name";
import { digestOf } from "@/lib/core/install/edit-hashes";
import { own } from "@/lib/core/text/data-formats";
import { type NamedPart, partFinder } from "@/lib/harnesses/install/named-parts";
import type { TargetBundle } from "../bundles/deduplicate";
import { type NewNames, renamedBundle } from "../bundles/renamed-bundle";
import { Placement } from "../placement";
import { openText, settingAt } from "../project/config-files";

export interface PackageBundles {
  readonly id: string;
  readonly bundles: readonly TargetBundle[];
  /** It was in the lockfile before this run. */
  readonly wasPinned: boolean;
  /** What its collection calls its skills, where that is not their own name. */
  readonly skillNames?: Readonly<Record<string, string>>;
}

/** One package's wish for one name, in all of its targets. */
interface Claim extends Pick<NamedPart, "kind" | "name"> {
  readonly pkg: PackageBundles;
  /** The hash of what it puts at each path or key. */
  readonly contents: Map<string, string>;
  /** Its main files, and its entries. */
  readonly spots: { readonly path: string; readonly key?: readonly string[]; readonly hash: string }[];
}

const idOf = ({ kind, name }: Pick<NamedPart, "kind" | "name">) => `${kind}:${name}`;

function claimsOf(pkg: PackageBundles, root: InstallRoot, names: NewNames | undefined): Claim[] {
  const claims = new Map<string, Claim>();
  const claim = (part: NamedPart) => {
    const found: Claim = claims.get(idOf(part)) ?? {
      kind: part.kind,
      name: part.name,
      pkg,
      contents: new Map(),
      spots: [],
    };
    claims.set(idOf(part), found);
    return found;
  };
  for (const given of pkg.bundles) {
    const { target, files, edits } = renamedBundle(given, pkg.id, formOf(root), names);
    const ownName = refOf(pkg.id).name;
    const find = partFinder(target, formOf(root), names?.[`package:${ownName}`] ?? ownName);
    const placement = new Placement(root, target);
    for (const { path, sha256: hash } of files) {
      const part = find.ofFile(path);
      if (!part) continue;
      claim(part).contents.set(path, hash);
      if ([part.path, `${part.path}/SKILL.md`].includes(path))
        claim(part).spots.push({ path: placement.locate(path), hash });
    }
    for (const edit of edits) {
      const part = find.ofEdit(edit);
      if (!part) continue;
      const [key, hash] =
        edit.op === "section" ? [[edit.id], digestOf(edit.text)] : [edit.key, digestOf(edit.value)];
      claim(part).contents.set(`${edit.file} ${key.join(".")}`, hash);
      if (edit.op !== "section") claim(part).spots.push({ path: placement.locate(edit.file), key, hash });
    }
  }
  return [...claims.values()];
}

/** What is on this machine already. */
class Holdings {
  readonly #owners: ReadonlySet<string>;

  constructor(
    private readonly root: InstallRoot,
    private readonly record: InstallRecord,
  ) {
    const records = [...record.paths.values()].flatMap<{ readonly owners: readonly string[] }>((each) =>
      each.kind === "shared" ? each.parts : [each],
    );
    this.#owners = new Set(records.flatMap(({ owners }) => owners));
  }

  #ownersAt({ path, key }: Claim["spots"][number]): readonly string[] | undefined {
    const record = this.record.paths.get(this.root.scope === "user" ? path.replace(/^~\//, "") : path);
    if (record?.kind !== "shared") return record?.owners;
    return record.parts.find((part) => part.key.join("\n") === key?.join("\n"))?.owners;
  }

  /** In a fresh clone, whatever the lockfile had counts as installed. */
  isInstalled({ pkg, spots }: Claim): boolean {
    if (!pkg.wasPinned) return false;
    return (
      !this.#owners.has(pkg.id) ||
      spots.length === 0 ||
      spots.some((spot) => this.#ownersAt(spot)?.includes(pkg.id))
    );
  }

  /** Whether something else stands in its place, that no package brought. */
  isUsers({ spots }: Claim): boolean {
    return spots.some((spot) => {
      const owners = this.#ownersAt(spot);
      // A package's name has no dot or colon, as those of the project's own skills and servers do.
      if (owners) return owners.some((owner) => /[.:]/.test(owner));
      if (!statOf(fileAt(this.root, spot.path))?.isFile()) return false;
      if (!spot.key)
        return sha256(openText(this.root, spot.path).text.replaceAll("\r\n", "\n")) !== spot.hash;
      const value = settingAt(this.root, spot.path, spot.key);
      return value !== undefined && digestOf(value) !== spot.hash;
    });
  }
}

function collide(a: Claim, b: Claim, { onlyInPlace }: { onlyInPlace: boolean }): boolean {
  const shared = [...a.contents].filter(([spot]) => b.contents.has(spot));
  return (
    shared.some(([spot, hash]) => b.contents.get(spot) !== hash) || (!onlyInPlace && shared.length === 0)
  );
}

/**
 * By package, the names that differ from their own. `kept` are those of the lockfile, which stay.
 * With `force`, a package takes a name from the user's file.
 */
export function allotNames(
  packages: readonly PackageBundles[],
  kept: Readonly<Record<string, NewNames>>,
  { root, record, force }: { root: InstallRoot; record: InstallRecord; force?: boolean },
): Record<string, NewNames> {
  const names: Record<string, NewNames> = { ...kept };
  const holdings = new Holdings(root, record);
  const hubNameOf = ({ kind, name, pkg }: Claim) =>
    kind === "skill" ? own(pkg.skillNames ?? {}, name) : undefined;
  // Following a new name changes other files, so two packages that shared one of those may now differ in it.
  for (let isSettled = false; !isSettled; ) {
    isSettled = true;
    const claims = packages
      .flatMap((pkg) => claimsOf(pkg, root, own(names, pkg.id)))
      .map((claim) => {
        const isGiven = Object.entries(own(names, claim.pkg.id) ?? {}).some(
          ([id, to]) => id.startsWith(`${claim.kind}:`) && to === claim.name,
        );
        const isInstalled = holdings.isInstalled(claim);
        return { ...claim, isInstalled, rank: isGiven ? 0 : isInstalled ? 1 : hubNameOf(claim) ? 3 : 2 };
      });
    const taken = new Map<string, Set<string>>();
    for (const { kind, name } of claims) taken.set(kind, (taken.get(kind) ?? new Set<string>()).add(name));
    const holders = new Map<string, Claim[]>();
    for (const claim of claims.toSorted((a, b) => a.rank - b.rank)) {
      const { kind, name, pkg, isInstalled, rank } = claim;
      const others = holders.get(idOf(claim)) ?? [];
      const loses =
        others.some((other) => collide(claim, other, { onlyInPlace: isInstalled })) ||
        (!isInstalled && !force && holdings.isUsers(claim));
      if (rank === 0 || !loses) {
        holders.set(idOf(claim), [...others, claim]);
        continue;
      }
      const ofKind = taken.get(kind) ?? new Set();
      const fromHub = hubNameOf(claim);
      const newName =
        fromHub && !ofKind.has(fromHub)
          ? fromHub
          : prefixedName({ pkg: refOf(pkg.id), ownName: name }, ofKind);
      // Without this, a part that renaming does not reach would be given names for ever.
      if (own(own(names, pkg.id) ?? {}, idOf(claim))) continue;
      ofKind.add(newName);
      names[pkg.id] = { ...own(names, pkg.id), [idOf(claim)]: newName };
      isSettled = false;
    }
  }
  return names;
}
