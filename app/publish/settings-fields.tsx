import { Choice, TextArea, TextField } from "../_components/fields";
import { firstFew } from "../_components/format";
import type { Problem } from "../_http/call-api";
import type { Upload, UploadSettings } from "./use-upload";

const FIELDS = ["version", "name", "notes"] as const;
const PATHS_NAMED = 8;

/** The field beside which a refusal belongs. */
export function fieldOf(problem: Problem | undefined) {
  return problem?.code === "version_taken" ? "version" : FIELDS.find((field) => field === problem?.field);
}

export function errorBeside(field: (typeof FIELDS)[number], problem: Problem | undefined) {
  return fieldOf(problem) === field ? problem?.detail.replace(`${field}: `, "This ") : undefined;
}

export function NotesField(props: { notes: string; problem?: Problem; onChange: (notes: string) => void }) {
  return (
    <TextArea
      name="notes"
      label="Release notes (optional)"
      hint="What changed, for reviewers and for those who update."
      value={props.notes}
      error={errorBeside("notes", props.problem)}
      onChange={({ target }) => props.onChange(target.value)}
    />
  );
}

interface Props {
  readonly settings: UploadSettings;
  readonly onChange: (change: Partial<UploadSettings>) => void;
  readonly upload: Upload;
}

export function SettingsFields({ settings, onChange, upload: { report, problem, packed, carried } }: Props) {
  const scripts = (packed?.scripts ?? []).filter((path) => !(settings.keepModes && carried?.has(path)));
  const kept = [...(carried ?? [])].map(
    ([path, mode]) => `${path} (${mode === "755" ? "" : "not "}executable)`,
  );
  const originChanged = [problem, ...(report?.skipped ?? [])].some((each) => each?.code === "origin_changed");
  const isTrimmed = report?.packages.some(({ offer }) => offer?.kind === "trimmed");
  const several = (report?.packages.length ?? 0) > 1;
  return (
    <>
      <div className="grid gap-4 sm:grid-cols-2">
        <TextField
          name="version"
          label="Version (optional)"
          hint={
            several
              ? "Given to every package that you submit."
              : "Leave it empty to use the version in the files, or the next free number."
          }
          autoComplete="off"
          value={settings.version}
          error={errorBeside("version", problem)}
          onChange={(event) => onChange({ version: event.target.value })}
        />
        {!several && (
          <TextField
            name="name"
            label="New name (optional)"
            hint="Publishes it as a package of this name."
            autoComplete="off"
            autoCapitalize="none"
            value={settings.name}
            error={errorBeside("name", problem)}
            onChange={(event) => onChange({ name: event.target.value })}
          />
        )}
      </div>
      {(originChanged || settings.confirmOrigin) && (
        <Choice
          label="It is the same package, from a new origin"
          hint="The hub remembers the new origin, and records that you confirmed it."
          checked={settings.confirmOrigin}
          onChange={(event) => onChange({ confirmOrigin: event.target.checked })}
        />
      )}
      {(isTrimmed || settings.wholeFolders) && (
        <Choice
          label="Include the repository's tests and docs"
          hint="They are left out unless the plugin names them, so that reviewers have less to read."
          checked={settings.wholeFolders}
          onChange={(event) => onChange({ wholeFolders: event.target.checked })}
        />
      )}
      {kept.length > 0 && (
        <Choice
          label="Carry over executable bits"
          hint={`A browser does not upload them with a folder. In the last approved version: ${firstFew(kept, PATHS_NAMED)}`}
          checked={settings.keepModes}
          onChange={(event) => onChange({ keepModes: event.target.checked })}
        />
      )}
      {scripts.length > 0 && (
        <Choice
          label="Mark scripts as executable"
          hint={`A browser does not say which files were executable. These start with #!: ${firstFew(scripts, PATHS_NAMED)}`}
          checked={settings.markScripts}
          onChange={(event) => onChange({ markScripts: event.target.checked })}
        />
      )}
    </>
  );
}
