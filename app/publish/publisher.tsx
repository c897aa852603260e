"use client";

import { FileArchive } from "lucide-react";
import { type ReactNode, type SubmitEvent, useState } from "react";
import { Button } from "@/app/_components/button";
import { SelectField } from "@/app/_components/fields";
import { byteSize } from "@/app/_components/format";
import { Options } from "@/app/_components/options";
import type { Harnesses } from "@/app/_components/package/targets";
import type { Limits } from "@/lib/core/limits";
import { choiceOf, isSuggested } from "@/lib/core/publishing/offers";
import { isTemporary } from "../_http/call-api";
import { DropZone } from "./drop-zone";
import { FoundPackages } from "./found-packages";
import { LossChoice } from "./loss-choice";
import { PasteBox } from "./paste-box";
import type { Picked } from "./picked";
import { ProblemNotice } from "./problem-notice";
import { ProgressBar } from "./progress";
import { SecretChoices } from "./secrets";
import { fieldOf, NotesField, SettingsFields } from "./settings-fields";
import { SkippedList } from "./skipped";
import { SubmitControls } from "./submit-controls";
import { UploadResult } from "./upload-result";
import { useFixInDraft } from "./use-fix-in-draft";
import { type UploadSettings, useUpload } from "./use-upload";

const DEFAULT_SETTINGS = {
  version: "",
  name: "",
  only: undefined,
  confirmOrigin: false,
  markScripts: true,
  keepModes: true,
  wholeFolders: false,
  examples: [],
};

interface Props {
  readonly teams: readonly string[];
  readonly initialTeam: string;
  /** The person is the hub's only one, and its admin. */
  readonly alone: boolean;
  readonly limits: Limits;
  readonly harnesses: Harnesses;
  /** Shown until files are chosen. */
  readonly recent: ReactNode;
}

export function Publisher({ teams, initialTeam, alone, limits, harnesses, recent }: Props) {
  const { upload, progress, check, submit, clear } = useUpload(limits);
  const [settings, setSettings] = useState<UploadSettings>({ ...DEFAULT_SETTINGS, team: initialTeam });
  // By name, what the person has ticked or cleared.
  const [ticks, setTicks] = useState<ReadonlyMap<string, boolean>>(new Map());
  const [notes, setNotes] = useState("");
  const [acceptsLosses, setAcceptsLosses] = useState(true);
  const { packed, report, problem, secrets = [] } = upload ?? {};
  const packages = report?.packages ?? [];
  const hasOthers = packages.length > 1 || report?.skipped.some(({ code }) => code);
  const tick = (names: readonly string[], isTicked: boolean) =>
    setTicks((before) => new Map([...before, ...names.map((name) => [name, isTicked] as const)]));
  const leaveOut = (name: string) => tick([name], false);
  const fix = useFixInDraft(packed, upload?.settings, hasOthers ? leaveOut : undefined);
  if (report && !report.dryRun) return <UploadResult report={report} team={settings.team} onAgain={clear} />;

  function checkWith(
    change: Partial<UploadSettings>,
    picked: readonly Picked[] | undefined = upload?.picked,
  ) {
    const changed = { ...settings, ...change };
    setSettings(changed);
    if (picked !== upload?.picked) {
      setTicks(new Map());
      setNotes("");
    }
    if (picked) void check(picked, changed);
  }

  const chosen =
    packages.length > 1 ? packages.filter((each) => ticks.get(each.name) ?? isSuggested(each)) : packages;
  const chosenNames = new Set(chosen.map(({ name }) => name));
  // Nothing is submitted with settings whose report the person has not seen.
  const checked = report !== undefined && settings === upload?.settings;

  function proceed(event: SubmitEvent) {
    event.preventDefault();
    if (!checked) return checkWith({});
    const { select, only, also, except } = choiceOf(packages, chosenNames);
    void submit({
      ...(chosen.length < packages.length && { select, only, also, except }),
      notes,
      ...(alone && { approve: "1" }),
      ...(alone && acceptsLosses && { acceptLosses: "1" }),
    });
  }

  const start = (picked: Picked[]) => checkWith(DEFAULT_SETTINGS, picked);
  const skipped = [...(packed?.left ?? []), ...(report?.skipped ?? [])];
  const mendable =
    Boolean(report || fieldOf(problem)) ||
    (problem && (isTemporary(problem) || /^(origin_changed|secret_found)$/.test(problem.code)));
  return (
    <div className="space-y-6">
      {progress && <ProgressBar {...progress} />}
      <fieldset disabled={Boolean(progress)} className="min-w-0 space-y-6">
        <div className="max-w-xs">
          <SelectField
            name="team"
            label="Team"
            value={settings.team}
            onChange={(event) => checkWith({ team: event.target.value })}
          >
            <Options values={teams} />
          </SelectField>
        </div>
        {upload && (
          <div className="card flex items-center gap-3 py-2 pr-2 pl-4 text-sm">
            <FileArchive className="size-4 shrink-0 text-accent" />
            <p className="min-w-0 flex-1 font-medium">
              {upload.picked.map(({ name }) => name).join(", ")}{" "}
              <span className="font-normal whitespace-nowrap text-muted">
                {packed && byteSize(packed.body.size)}
              </span>
            </p>
            <Button small variant="quiet" onClick={clear}>
              Start over
            </Button>
          </div>
        )}
        {report && (
          <FoundPackages
            packages={packages}
            harnesses={harnesses}
            chosen={chosenNames}
            onTick={tick}
            fix={fix}
          />
        )}
        <SkippedList skipped={skipped} onRename={(only) => checkWith({ only })} />
        {problem && !fieldOf(problem) && <ProblemNotice problem={problem} />}
        {upload && mendable && (
          <form onSubmit={proceed} className="card space-y-4 p-5">
            <SettingsFields
              settings={settings}
              onChange={(change) => setSettings({ ...settings, ...change })}
              upload={upload}
            />
            <NotesField notes={notes} problem={problem} onChange={setNotes} />
            <SecretChoices
              secrets={secrets}
              examples={settings.examples}
              onChange={(examples) => setSettings({ ...settings, examples })}
              fix={fix}
            />
            {alone && <LossChoice packages={chosen} checked={acceptsLosses} onChange={setAcceptsLosses} />}
            <SubmitControls
              alone={alone}
              acceptsLosses={acceptsLosses}
              checked={checked}
              disabled={checked && chosen.length === 0}
            >
              {packages.length > 1 && `${chosen.length} of ${packages.length} chosen. `}
            </SubmitControls>
          </form>
        )}
        {/* Hidden rather than removed, so that pasted text outlives a refusal. */}
        <div hidden={mendable || Boolean(progress)} className="space-y-4">
          <DropZone onPick={start} />
          <PasteBox onPick={start} />
        </div>
      </fieldset>
      {!upload && !progress && recent}
    </div>
  );
}
