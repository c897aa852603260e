import { type SubmitEvent, useEffect, useEffectEvent, useState } from "react";
import { Button } from "@/app/_components/button";
import { SelectField, TextField } from "@/app/_components/fields";
import { Notice } from "@/app/_components/notice";
import { Options } from "@/app/_components/options";
import type { Harnesses } from "@/app/_components/package/targets";
import { EmptyNote, Rows } from "@/app/_components/structure";
import { callApi, isTemporary, type Problem, problemIn, type Secret } from "@/app/_http/call-api";
import { FoundPackage } from "@/app/publish/found-package";
import { ProblemNotice } from "@/app/publish/problem-notice";
import { SecretChoices, withSecretsOf } from "@/app/publish/secrets";
import type { UploadReport } from "@/app/publish/send";
import { errorBeside, fieldOf, NotesField } from "@/app/publish/settings-fields";
import { SubmitControls } from "@/app/publish/submit-controls";
import type { SUBMIT_DRAFT } from "@/lib/api/calls/publishing";
import type { CallInput } from "@/lib/api/contract";
import type { DraftStore } from "./draft-store";
import { MergeConflicts } from "./merge-conflicts";

export interface Typed {
  readonly notes: string;
  readonly version: string;
}

type Body = CallInput<typeof SUBMIT_DRAFT>["body"];

interface Props {
  readonly store: DraftStore;
  readonly alone: boolean;
  readonly harnesses: Harnesses;
  readonly teams: readonly string[];
  /** The editor holds these, so that they outlast a return to it. */
  readonly typed: Typed;
  readonly onType: (typed: Typed) => void;
  readonly onOpen: (path: string, line: number) => void;
  readonly onDone: (report: UploadReport) => void;
}

/** A dry run with its diff, as often as the settings change, and then the real submission. */
export function Submission({ store, alone, harnesses, teams, typed, onType, onOpen, onDone }: Props) {
  const { team, name } = store.state;
  const { notes, version } = typed;
  const [settings, setSettings] = useState({
    team,
    name,
    version,
    examples: [] as string[],
    resolution: undefined as Body["resolution"],
  });
  const [seen, setSeen] = useState<{ settings: typeof settings; report: UploadReport }>();
  const [secrets, setSecrets] = useState<readonly Secret[]>([]);
  const [problem, setProblem] = useState<Problem>();
  const [busy, setBusy] = useState(true);
  const [found] = seen?.report.packages ?? [];
  const checked = seen?.settings === settings;
  const params = { id: store.id };

  function post(using: typeof settings, options: Omit<Partial<Body>, "digest">) {
    const { examples, resolution } = using;
    const shared = { version: using.version.trim(), exampleSecrets: examples.join(","), resolution, notes };
    return callApi("POST /drafts/{id}/submit", {
      params,
      body: { ...shared, ...options, digest: store.state.digest },
    });
  }

  async function dryRun(using: typeof settings) {
    if (using.name !== name || using.team !== team)
      await callApi("PATCH /drafts/{id}", { params, body: { name: using.name, team: using.team } });
    await store.refresh();
    setSeen({ settings: using, report: await post(using, { dryRun: true, diff: true }) });
  }

  /** A submission whose answer was lost has taken the draft with it. The version shows that it arrived. */
  async function arrived(): Promise<UploadReport | undefined> {
    if (!found) return undefined;
    const stored = await callApi("GET /packages/{team}/{name}/versions/{version}", { params: found }).catch(
      () => undefined,
    );
    return stored?.digest === found.digest
      ? { dryRun: false, packages: [{ ...found, state: stored.state }], skipped: [] }
      : undefined;
  }

  async function proceed(using = settings) {
    setBusy(true);
    setProblem(undefined);
    const submits = seen?.settings === using && found !== undefined;
    try {
      if (submits) onDone(await post(using, { approve: alone, acceptLosses: alone }));
      else await dryRun(using);
    } catch (error) {
      const refusal = problemIn(error);
      const report = submits && ["no_answer", "not_found"].includes(refusal.code) && (await arrived());
      if (report) return onDone(report);
      setProblem(refusal);
      setSecrets(withSecretsOf(secrets, [refusal]));
      if (!isTemporary(refusal)) setSeen(undefined);
    }
    setBusy(false);
  }

  function resolve(keep: "mine" | "theirs") {
    const next = { ...settings, resolution: { version: problem?.version ?? "", keep } };
    setSettings(next);
    void proceed(next);
  }

  function submit(event: SubmitEvent) {
    event.preventDefault();
    void proceed();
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
      {found?.mergedWith && (
        <Notice role="status" title={`Merged with ${found.mergedWith}`}>
          That version was submitted after you began. This one holds its changes and yours.
        </Notice>
      )}
      {problem?.conflicts && <MergeConflicts problem={problem} onKeep={resolve} onOpen={onOpen} />}
      {problem && !problem.conflicts && !fieldOf(problem) && <ProblemNotice problem={problem} />}
      <form onSubmit={submit} className="card p-5">
        <fieldset disabled={busy} className="min-w-0 space-y-4">
          <div className="grid gap-4 sm:grid-cols-2">
            {teams.length > 1 && (
              <SelectField
                name="team"
                label="Team"
                defaultValue={team}
                onChange={({ target }) => setSettings({ ...settings, team: target.value })}
              >
                <Options values={teams} />
              </SelectField>
            )}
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
              onChange={({ target }) => {
                setSettings({ ...settings, version: target.value });
                onType({ notes, version: target.value });
              }}
            />
          </div>
          <NotesField notes={notes} problem={problem} onChange={(next) => onType({ version, notes: next })} />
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
