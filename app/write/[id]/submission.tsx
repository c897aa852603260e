import { type SubmitEvent, useEffect, useEffectEvent, useState } from "react";
import { Button } from "@/app/_components/button";
import { TextField } from "@/app/_components/fields";
import { Notice } from "@/app/_components/notice";
import type { Harnesses } from "@/app/_components/package/targets";
import { EmptyNote, Rows } from "@/app/_components/structure";
import { callApi, type Problem, problemIn, type Secret } from "@/app/_http/call-api";
import { FoundPackage } from "@/app/publish/found-package";
import { SecretChoices, withSecretsOf } from "@/app/publish/secrets";
import type { UploadReport } from "@/app/publish/send";
import { errorBeside, fieldOf, NotesField } from "@/app/publish/settings-fields";
import { SubmitControls } from "@/app/publish/submit-controls";
import type { SUBMIT_DRAFT } from "@/lib/api/calls/publishing";
import type { CallInput } from "@/lib/api/contract";
import type { DraftStore } from "./draft-store";

interface Props {
  readonly store: DraftStore;
  readonly alone: boolean;
  readonly harnesses: Harnesses;
  readonly onOpen: (path: string, line: number) => void;
  readonly onDone: (report: UploadReport) => void;
}

/** A dry run with its diff, as often as the settings change, and then the real submission. */
export function Submission({ store, alone, harnesses, onOpen, onDone }: Props) {
  const [settings, setSettings] = useState({ name: store.state.name, version: "", examples: [] as string[] });
  const [notes, setNotes] = useState("");
  const [seen, setSeen] = useState<{ settings: typeof settings; report: UploadReport }>();
  const [secrets, setSecrets] = useState<readonly Secret[]>([]);
  const [problem, setProblem] = useState<Problem>();
  const [busy, setBusy] = useState(true);
  const [found] = seen?.report.packages ?? [];
  const checked = seen?.settings === settings;
  const params = { id: store.id };

  function post(options: CallInput<typeof SUBMIT_DRAFT>["body"]) {
    const shared = { version: settings.version.trim(), exampleSecrets: settings.examples.join(","), notes };
    return callApi("POST /drafts/{id}/submit", { params, body: { ...shared, ...options } });
  }

  async function dryRun() {
    if (settings.name !== store.state.name)
      await callApi("PATCH /drafts/{id}", { params, body: { name: settings.name } });
    await store.refresh();
    setSeen({ settings, report: await post({ digest: store.state.digest, dryRun: true, diff: true }) });
  }

  async function proceed(event?: SubmitEvent) {
    event?.preventDefault();
    setBusy(true);
    setProblem(undefined);
    try {
      if (checked && found) onDone(await post({ digest: found.digest, approve: alone, acceptLosses: alone }));
      else await dryRun();
    } catch (error) {
      const refusal = problemIn(error);
      setProblem(refusal);
      setSecrets(withSecretsOf(secrets, [refusal]));
      setSeen(undefined);
    }
    setBusy(false);
  }

  const begin = useEffectEvent(proceed);
  useEffect(() => void begin(), []);

  const goTo = ({ path, line }: { path: string; line: number }) => (
    <Button small onClick={() => onOpen(path, line)}>
      Fix it
    </Button>
  );
  return (
    <div className="space-y-6">
      {found ? (
        <Rows>
          <FoundPackage found={found} harnesses={harnesses} fix={goTo} />
        </Rows>
      ) : (
        busy && <EmptyNote>Checking…</EmptyNote>
      )}
      {problem && !fieldOf(problem) && (
        <Notice tone="danger" role="alert" title="This cannot be published as it is">
          {problem.detail}
        </Notice>
      )}
      <form onSubmit={proceed} className="card p-5">
        <fieldset disabled={busy} className="min-w-0 space-y-4">
          <div className="grid gap-4 sm:grid-cols-2">
            <TextField
              name="name"
              label="Package name"
              autoComplete="off"
              autoCapitalize="none"
              value={settings.name}
              error={errorBeside("name", problem)}
              onChange={({ target }) => setSettings({ ...settings, name: target.value })}
            />
            <TextField
              name="version"
              label="Version (optional)"
              hint="Leave it empty to use the version in the files, or the next free number."
              placeholder={found?.version}
              autoComplete="off"
              value={settings.version}
              error={errorBeside("version", problem)}
              onChange={({ target }) => setSettings({ ...settings, version: target.value })}
            />
          </div>
          <NotesField notes={notes} problem={problem} onChange={setNotes} />
          <SecretChoices
            secrets={secrets}
            examples={settings.examples}
            onChange={(examples) => setSettings({ ...settings, examples })}
            fix={goTo}
          />
          <SubmitControls alone={alone} checked={checked} />
        </fieldset>
      </form>
    </div>
  );
}
