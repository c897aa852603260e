import { unlessRefused } from "@/lib/core/errors";
import { leadingHarnesses } from "@/lib/harnesses/serve/routes";
import { readLogins } from "../hub/logins";
import { installRootOf } from "../machine/folders";
import { openDocuments } from "../manifest/files";
import type { Context } from "../terminal/context";

/** A damaged file is another command's to report: here it only decides what comes first. */
function orNone(read: () => readonly string[] | undefined): readonly string[] {
  const ids = unlessRefused(read);
  return Array.isArray(ids) ? ids : [];
}

/** The harnesses in use, as far as this machine knows without asking a hub. */
export function usedHarnesses(context: Context): readonly string[] {
  const ofProject = orNone(() => {
    const { packages, collections } = openDocuments(installRootOf(context, {})).manifest;
    return [...Object.values(packages), ...Object.values(collections)].flatMap(({ targets }) => targets);
  });
  return leadingHarnesses(ofProject.length > 0 ? ofProject : orNone(() => readLogins(context)[0]?.harnesses));
}
