import type { z } from "zod";
import type { PublishOptions } from "@/lib/api/calls/publishing";
import type { Account } from "@/lib/core/access/permissions";
import { joinPath } from "@/lib/core/files/file-set";
import { withoutCredentials } from "@/lib/harnesses/import/catalogs";
import type { NewProvenance } from "@/lib/services/packages/provenance";

/** Where an uploaded package came from. What a CI system signed replaces what the client says. */
export function provenanceOfUpload(
  { credential }: Account,
  { commit, repository = "", branch = "", folder, uncommitted }: z.output<typeof PublishOptions>,
  root: string,
): NewProvenance | undefined {
  if (credential.kind === "token" && credential.ciRun) return { ...credential.ciRun, via: "ci", path: "" };
  if (!commit) return undefined;
  const path = folder === undefined ? "" : joinPath(...[folder, root].filter((part) => part !== "."));
  return { via: "client", url: withoutCredentials(repository), ref: branch, commit, path, uncommitted };
}
