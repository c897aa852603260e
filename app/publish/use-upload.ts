import { useRouter } from "next/navigation";
import { useState } from "react";
import { messageOf } from "@/lib/core/errors";
import type { FileMode } from "@/lib/core/files/tree";
import type { Limits } from "@/lib/core/limits";
import type { Problem, Secret } from "../_http/call-api";
import { type PackedUpload, pack } from "./pack";
import type { Picked } from "./picked";
import type { Progress } from "./progress";
import { withSecretsOf } from "./secrets";
import { send, type UploadQuery, type UploadReport } from "./send";

/** What the person decides about an upload. */
export interface UploadSettings {
  readonly team: string;
  readonly version: string;
  readonly name: string;
  /** The one package of several that is being renamed, by the name it came with. */
  readonly only?: string;
  readonly confirmOrigin: boolean;
  readonly markScripts: boolean;
  readonly keepModes: boolean;
  readonly wholeFolders: boolean;
  /** Ids of the secrets that are only examples. */
  readonly examples: readonly string[];
}

export interface Upload {
  readonly picked: readonly Picked[];
  /** The settings that the report or problem answers. */
  readonly settings: UploadSettings;
  readonly packed?: PackedUpload;
  readonly report?: UploadReport;
  readonly problem?: Problem;
  readonly secrets?: readonly Secret[];
  /** The current versions' modes, for the files of a folder that would otherwise change theirs. */
  readonly carried?: ReadonlyMap<string, FileMode>;
}

/** Notes travel in the address, and proxies commonly refuse one of more than 8 KiB. */
const MAX_ENCODED_NOTES = 6000;

function queryOf({
  version,
  name,
  only,
  confirmOrigin,
  examples,
  wholeFolders,
}: UploadSettings): UploadQuery {
  return {
    version: version.trim(),
    name: name.trim(),
    select: name.trim() ? "suggested" : "all",
    wholeFolders: wholeFolders ? "1" : null,
    only,
    confirmOrigin: confirmOrigin ? "1" : null,
    exampleSecrets: examples.join(","),
  };
}

/** The former modes of the files whose mode would change, by their path in the upload. */
function formerModes(report: UploadReport | undefined): [string, FileMode][] {
  return (report?.packages ?? []).flatMap(({ root, current }) =>
    (current?.changes ?? []).flatMap(({ path, before, after }): [string, FileMode][] =>
      before && after && before.mode !== after.mode
        ? [[root === "." ? path : `${root}/${path}`, before.mode]]
        : [],
    ),
  );
}

/** Takes files through a dry run, as often as the settings change, and then through the real upload. */
export function useUpload(limits: Limits) {
  const router = useRouter();
  const [upload, setUpload] = useState<Upload>();
  const [progress, setProgress] = useState<Progress>();

  async function post(packed: PackedUpload, settings: UploadSettings, query: UploadQuery) {
    const result = await send(settings.team, packed, { ...queryOf(settings), ...query }, setProgress);
    setProgress(undefined);
    return result;
  }

  async function dryRun(
    picked: readonly Picked[],
    settings: UploadSettings,
    carried: Upload["carried"],
  ): Promise<Upload> {
    setProgress({ label: "Reading your files" });
    const modes = { markScripts: settings.markScripts, carried: settings.keepModes ? carried : undefined };
    const packed = await pack(picked, limits, modes);
    return {
      picked,
      settings,
      packed,
      carried,
      ...(await post(packed, settings, { dryRun: "1", diff: "1" })),
    };
  }

  async function check(picked: readonly Picked[], settings: UploadSettings) {
    const last = upload?.picked === picked ? upload : undefined;
    const isSamePackage = last?.settings.team === settings.team && last.settings.name === settings.name;
    try {
      let next = await dryRun(picked, settings, isSamePackage ? last.carried : undefined);
      const former = next.packed?.isFolder && settings.keepModes ? formerModes(next.report) : [];
      if (former.length > 0)
        next = await dryRun(picked, settings, new Map([...(next.carried ?? []), ...former]));
      const refused = (next.report?.skipped ?? []).map(({ name, details }) => ({ ...details, name }));
      setUpload({ ...next, secrets: withSecretsOf(last?.secrets ?? [], [next.problem, ...refused]) });
    } catch (error) {
      setProgress(undefined);
      setUpload({ picked, settings, problem: { code: "unreadable", detail: messageOf(error) } });
    }
  }

  async function submit(query: UploadQuery) {
    if (!upload?.packed) return;
    if (new URLSearchParams({ notes: query.notes ?? "" }).toString().length > MAX_ENCODED_NOTES) {
      const detail = "These notes are too long to send with an upload. Shorten them.";
      return setUpload({ ...upload, problem: { code: "invalid_input", field: "notes", detail } });
    }
    const result = await post(upload.packed, upload.settings, query);
    setUpload({ ...upload, problem: undefined, ...result });
    // The header counts what waits for review. Without a connection, this would end in the browser's error page.
    if ("report" in result) router.refresh();
  }

  return { upload, progress, check, submit, clear: () => setUpload(undefined) };
}
