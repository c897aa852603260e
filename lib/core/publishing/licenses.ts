import satisfies from "spdx-satisfies";
import { baseName, parentOf } from "../files/file-set";
import type { TreeFile } from "../files/tree";
import type { Model } from "../model/schema";
import { cleanText, clip } from "../text/strings";
import { NO_LICENSE, OTHER_LICENSE } from "./review-policy";

/** Also bounds the work of checking an expression, which doubles with each choice in it. */
const MAX_LENGTH = 160;

const LICENSE_FILE = /^(licen[cs]e|copying)(\.(md|txt))?$/i;

/** The licences whose title alone names their terms. The GPL's does not: it leaves out "or later". */
const TITLES: readonly (readonly [RegExp, string])[] = [
  [/^(the )?MIT licen[cs]e\b/i, "MIT"],
  [/^Apache License,? (Version )?2\.0\b/i, "Apache-2.0"],
  [/^BSD 2-Clause License\b/i, "BSD-2-Clause"],
  [/^BSD 3-Clause License\b/i, "BSD-3-Clause"],
  [/^ISC License\b/i, "ISC"],
  [/^Mozilla Public License,? Version 2\.0\b/i, "MPL-2.0"],
  [/^(Creative Commons Legal Code )?CC0 1\.0 Universal\b/i, "CC0-1.0"],
];

const oneLine = (text: string) => text.replace(/[\s\0]+/g, " ").trim();

function licenseTitledIn({ bytes }: TreeFile): string | undefined {
  const start = oneLine(cleanText(bytes).slice(0, 1000)).replace(/^#+ /, "");
  return TITLES.find(([title]) => title.test(start))?.[1];
}

/** What is declared counts, unless it only points to the licence file beside it. */
function licenseFrom(declared: string | undefined, file: TreeFile | undefined): string | undefined {
  if (!file) return declared;
  const name = baseName(file.path);
  if (declared && !declared.includes(name)) return declared;
  return licenseTitledIn(file) ?? (declared && declared !== name ? declared : `See ${name}`);
}

/** The licences that a package names for itself and for its skills, each once. */
export function licensesOf(model: Model, files: readonly TreeFile[]): string[] {
  const licenseFiles = files.filter(({ path }) => LICENSE_FILE.test(baseName(path)));
  const fileIn = new Map(licenseFiles.map((file) => [parentOf(file.path), file]));
  const places = [
    { license: model.metadata.license, folder: "" },
    ...model.components.filter((each) => each.kind === "skill"),
  ];
  const named = places.map(({ license, folder = "" }) =>
    licenseFrom(
      oneLine(license ?? "") || undefined,
      fileIn.get(folder) ?? (license ? fileIn.get("") : undefined),
    ),
  );
  return [...new Set(named.flatMap((each) => (each ? clip(each, MAX_LENGTH).toWellFormed() : [])))];
}

/** Undefined where either side is not SPDX, which the library reports by throwing. */
function spdxAllows(expression: string, ids: string[]): boolean | undefined {
  try {
    return satisfies(expression, ids);
  } catch {
    return undefined;
  }
}

const isKeyword = (entry: string) => entry === NO_LICENSE || entry === OTHER_LICENSE;

/** Whether a policy can list this: one SPDX id, or one of the two keywords. */
export function isPolicyLicense(entry: string): boolean {
  return isKeyword(entry) || spdxAllows(entry, [entry]) === true;
}

/** Those of a version's licences that a policy's list does not allow. */
export function forbiddenAmong(licenses: readonly string[], allowed: readonly string[]): string[] {
  if (licenses.length === 0) return allowed.includes(NO_LICENSE) ? [] : [NO_LICENSE];
  const ids = allowed.filter((entry) => !isKeyword(entry));
  const isAllowed = (license: string) =>
    ids.some((id) => id.toLowerCase() === license.toLowerCase()) ||
    (spdxAllows(license, ids) ?? allowed.includes(OTHER_LICENSE));
  return licenses.filter((license) => !isAllowed(license));
}
