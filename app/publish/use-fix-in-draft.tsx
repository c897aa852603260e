import { useRouter } from "next/navigation";
import { useState } from "react";
import { Button, ButtonLink } from "../_components/button";
import { callApi, problemIn } from "../_http/call-api";
import { draftPath } from "../_http/paths";
import type { PackedUpload } from "./pack";
import type { UploadSettings } from "./use-upload";

interface FixTarget {
  /** The package. Unknown where the whole upload was refused. */
  readonly name?: string;
  readonly path: string;
  readonly line: number;
}

interface Attempt {
  readonly packed: PackedUpload;
  readonly key: string;
  readonly id?: string;
  readonly refusal?: string;
}

async function openDraft(
  packed: PackedUpload,
  { team, name: newName, only, wholeFolders }: UploadSettings,
  name: string | undefined,
) {
  const query = {
    fileName: packed.fileName,
    only: newName.trim() ? only : name,
    select: "all",
    wholeFolders: wholeFolders ? "1" : null,
  } as const;
  const { id } = await callApi("POST /teams/{team}/drafts/upload", {
    params: { team },
    query,
    body: packed.body,
  });
  if (newName.trim()) await callApi("PATCH /drafts/{id}", { params: { id }, body: { name: newName.trim() } });
  return id;
}

/**
 * Gives the control that opens a package of the upload as a draft. With `onTaken`, other packages are waiting on
 * this page, so it stays and the draft opens beside it.
 */
export function useFixInDraft(
  packed?: PackedUpload,
  settings?: UploadSettings,
  onTaken?: (name: string) => void,
) {
  const router = useRouter();
  const [attempts, setAttempts] = useState<Attempt[]>([]);

  return function fix({ name, path, line }: FixTarget) {
    if (!packed || !settings) return null;
    const key = `${settings.team}/${name}`;
    const attempt = attempts.findLast((each) => each.packed === packed && each.key === key);
    const note = (result: Partial<Attempt>) => setAttempts((all) => [...all, { packed, key, ...result }]);
    const hrefOf = (id: string) => draftPath(id, { file: path === "." ? null : path, line: String(line) });

    const openInDraft = async () => {
      note({});
      try {
        const id = await openDraft(packed, settings, name);
        note({ id });
        if (onTaken && name) onTaken(name);
        else router.push(hrefOf(id));
      } catch (error) {
        note({ refusal: problemIn(error).detail });
      }
    };

    if (attempt?.id) {
      return (
        <ButtonLink small variant="primary" target="_blank" href={hrefOf(attempt.id)}>
          Open the draft in a new tab
        </ButtonLink>
      );
    }
    return (
      <>
        <Button small disabled={attempt && !attempt.refusal} onClick={openInDraft}>
          Fix it in a draft
        </Button>
        {attempt?.refusal && (
          <p role="alert" className="text-sm text-danger">
            {attempt.refusal}
          </p>
        )}
      </>
    );
  };
}
