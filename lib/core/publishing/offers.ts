// An upload holds more than what is submitted by default. These are the terms on which the rest is offered.
import { AppError } from "../errors";
import { groupBy } from "../lists";

export const OFFER_KINDS = [
  /** One agent, command, rule, hook file or server file that lies outside any package. */
  "single",
  /** All such files of one folder. */
  "folder",
  /** A plugin together with the parts that its manifest names elsewhere in the upload. */
  "completed",
  /** A plugin at the top of a repository, without the repository's tests and docs. */
  "trimmed",
  /** A plugin that lacks the parts that its manifest names. */
  "incomplete",
  /** A repository's settings for the people who work on it. */
  "contributors",
  "template",
  "empty",
  /** A marketplace's further name for a folder. */
  "alias",
] as const;

/** Why a package is not simply submitted. An ordinary package has no offer. */
export interface Offer {
  readonly kind: (typeof OFFER_KINDS)[number];
  /** A sentence for the person who chooses. */
  readonly why: string;
  /** An upload or source that asks for nothing more submits it. */
  readonly byDefault: boolean;
  /** It is probably meant, so a preview starts with it ticked. */
  readonly suggested: boolean;
  /** The package of the same upload that it is a part, an alias or another form of. */
  readonly of?: string;
}

/** Loose enough for an API response, whose `kind` may be one that a newer hub added. */
interface Offered {
  readonly name: string;
  readonly offer?: Omit<Offer, "kind"> & { readonly kind: string };
}

export const isDefault = ({ offer }: Pick<Offered, "offer">) => offer?.byDefault ?? true;
export const isSuggested = ({ offer }: Pick<Offered, "offer">) => offer?.suggested ?? true;

/** The name of the folder's package that also holds this one. */
export const folderOf = ({ offer }: Pick<Offered, "offer">) =>
  offer?.kind === "single" ? offer.of : undefined;

export const SELECTIONS = ["default", "suggested", "all"] as const;

/** The lists are comma-separated names. `NAME/*` stands for each single part of the package `NAME`. */
export interface PackageChoice {
  readonly select?: (typeof SELECTIONS)[number];
  /** These, in place of what `select` gives. */
  readonly only?: string;
  readonly also?: string;
  readonly except?: string;
  /** Takes each plugin's folder as it is, even with `select`. */
  readonly wholeFolders?: boolean;
}

/** How an upload must be read for this choice. With none, it gives the packages and digests that it always gave. */
export function readingFor({ select = "default", only, also, wholeFolders }: PackageChoice) {
  return {
    offers: select !== "default" || Boolean(only ?? also),
    tidy: select !== "default" && !wholeFolders,
  };
}

function named(packages: readonly Offered[], field: string, list: string | undefined): Set<Offered> {
  const byName = new Map([
    ...groupBy(packages, (each) => `${folderOf(each)}/*`),
    ...groupBy(packages, ({ name }) => name),
  ]);
  const find = (name: string) => {
    const found = byName.get(name);
    if (found) return found;
    throw new AppError("invalid", "unknown_package", `The upload has no package named "${name}".`, { field });
  };
  return new Set(list?.split(",").flatMap((name) => find(name.trim())));
}

export function choosePackages<P extends Offered>(packages: readonly P[], choice: PackageChoice): P[] {
  const only = choice.only === undefined ? undefined : named(packages, "only", choice.only);
  const also = named(packages, "also", choice.also || undefined);
  const except = named(packages, "except", choice.except || undefined);
  const isSelected = { default: isDefault, suggested: isSuggested, all: () => true }[
    choice.select ?? "default"
  ];
  return packages.filter(
    (each) => !except.has(each) && (also.has(each) || (only?.has(each) ?? isSelected(each))),
  );
}

/** The shortest choice that gives exactly these packages, since it has to fit in an address. */
export function choiceOf(packages: readonly Offered[], names: ReadonlySet<string>): PackageChoice {
  const listOf = (isListed: (each: Offered) => boolean) =>
    [...groupBy(packages, folderOf)]
      .flatMap(([folder, parts]) =>
        folder && parts.every(isListed) ? `${folder}/*` : parts.filter(isListed).map(({ name }) => name),
      )
      .join(",") || undefined;
  const isChosen = ({ name }: Offered) => names.has(name);
  const only = listOf(isChosen);
  const also = listOf((each) => isChosen(each) && !isSuggested(each));
  const except = listOf((each) => !isChosen(each) && isSuggested(each));
  return only && only.length <= `${also ?? ""}${except ?? ""}`.length
    ? { select: "all", only }
    : { select: "suggested", also, except };
}
