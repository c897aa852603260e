// Which of a repository's packages a source follows.

import { AppError } from "@/lib/core/errors";
import { EMPTIED_PLUGIN, type NewPackages } from "@/lib/core/publishing/git-sources";
import { isDefault, isSuggested } from "@/lib/core/publishing/offers";
import { own } from "@/lib/core/text/data-formats";
import type { KnownPackage } from "@/lib/harnesses";
import type { FoundPackage } from "@/lib/services/platform/tasks";
import type { GitSource } from "./find";

const RULES = { submit: isDefault, suggested: isSuggested, offer: () => false };

/** The packages that the source has submitted. Each stays tied to its folder. */
export function knownPackages({ contents }: GitSource): KnownPackage[] {
  return (contents?.packages ?? []).flatMap(({ name, root, place, version, outcome }) =>
    version ? { name, root, place, isGone: outcome === "removed" } : [],
  );
}

export function isEmptiedUpstream({ analysis, model }: FoundPackage): boolean {
  return model.components.length === 0 && analysis.description === EMPTIED_PLUGIN.description;
}

/** A choice comes first. Otherwise it goes on with what it has followed, and its rule decides on the rest. */
export function followedBy({ choices, newPackages, contents }: GitSource): (found: FoundPackage) => boolean {
  const followed = new Set(
    contents?.packages.flatMap(({ name, outcome }) => (outcome === "offered" ? [] : name)),
  );
  return (found) =>
    own(choices, found.place ?? found.root) ?? (followed.has(found.name) || RULES[newPackages](found));
}

/** A new rule is for packages that appear later, so those that are on offer now stay so. */
export function choicesAfter(
  { choices, contents, newPackages }: GitSource,
  change: { follow?: readonly string[]; unfollow?: readonly string[]; newPackages?: NewPackages },
): Record<string, boolean> {
  const packages = contents?.packages ?? [];
  const places = new Map(packages.map(({ name, root, place = root }) => [name, place]));
  const chosen = (field: "follow" | "unfollow") =>
    (change[field] ?? []).map((name) => {
      const place = places.get(name);
      if (place !== undefined) return [place, field === "follow"] as const;
      throw new AppError("invalid", "unknown_package", `The repository has no package named "${name}".`, {
        field,
      });
    });
  const isNewRule = (change.newPackages ?? newPackages) !== newPackages;
  const passedOver = packages
    .filter(({ outcome }) => isNewRule && outcome === "offered")
    .map(({ root, place = root }) => [place, false] as const);
  return {
    ...Object.fromEntries(passedOver),
    ...choices,
    ...Object.fromEntries([...chosen("follow"), ...chosen("unfollow")]),
  };
}
