// What the hub and the client agree on about a bundle that the client installs.

import type { Form, Run } from "../analysis/report";
import type { ConfigEdit } from "./config-edits";

/** `home` is the project form, laid out for a home folder. */
export type StoredForm = Form | "home";
export type InstallForm = Exclude<StoredForm, "plugin">;

/** Holds a bundle's config edits and what it runs. It is in the bundle's tree, so the digest covers both. */
export const INSTALL_FILE = ".skillcrib/install.json";

export function installText(edits: readonly ConfigEdit[], runs: readonly Run[]): string {
  const shown = runs.map(({ kind, path, command, when }) => ({ kind, path, command, when }));
  return `${JSON.stringify({ format: 1, edits, runs: shown }, null, 2)}\n`;
}

/** A pack is a series of blobs, each after this header. A tree is sent as its listing, which hashes to its digest. */
export function packHeader(sha256: string, size: number): string {
  return `${sha256} ${size}\n`;
}

export const PACK_TYPE = "application/vnd.skillcrib.pack";
/** The most packages, versions or bundles that one request may name. */
export const MAX_BATCH = 2000;
