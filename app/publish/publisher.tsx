"use client";

import { FileArchive } from "lucide-react";
import { type SubmitEvent, useState } from "react";
import { Button } from "@/app/_components/button";
import { SelectField } from "@/app/_components/fields";
import { byteSize } from "@/app/_components/format";
import { Notice } from "@/app/_components/notice";
import type { Limits } from "@/lib/core/limits";
import { DropZone } from "./drop-zone";
import type { Titles } from "./found-package";
import { Recognised } from "./found-packages";
import { PasteBox } from "./paste-box";
import type { Picked } from "./picked";
import { SecretChoices } from "./secrets";
import { fieldOf, NotesField, TermsFields } from "./settings-fields";
import { SkippedList } from "./skipped";
import { Finish } from "./submit-controls";
import { Outcome } from "./upload-result";
import { useMending } from "./use-fix-in-draft";
import { type Progress, type Terms, useUpload } from "./use-upload";

const FRESH = {
  version: "",
  name: "",
  only: undefined,
  confirmOrigin: false,
  markScripts: true,
  keepModes: true,
  examples: [],
};

function ProgressBar({ label, share }: Progress) {
  return (
    <label role="status" className="card sticky top-2 z-10 block space-y-2 p-4 text-sm font-medium shadow-sm">
      <span>{label}…</span>
      <progress value={share} className="block w-full accent-accent" />
    </label>
  );
}

interface Props {
  readonly teams: readonly string[];
  readonly initialTeam: string;
  /** The person is the hub's only one, and its admin. */
  readonly alone: boolean;
  readonly limits: Limits;
  readonly titles: Titles;
}

export function Publisher({ teams, initialTeam, alone, limits, titles }: Props) {
  const { upload, progress, check, submit, clear } = useUpload(limits);
  const [terms, setTerms] = useState<Terms>({ ...FRESH, team: initialTeam });
  const [leftOut, setLeftOut] = useState<string[]>([]);
  const [notes, setNotes] = useState("");
  const { parcel, report, problem, secrets = [] } = upload ?? {};
  const packages = report?.packages ?? [];
  const hasOthers = packages.length > 1 || report?.skipped.some(({ code }) => code);
  const leaveOut = (name: string) => setLeftOut((names) => [...names, name]);
  const fix = useMending(parcel, upload?.terms, hasOthers ? leaveOut : undefined);
  if (report && !report.dryRun) return <Outcome report={report} team={terms.team} onAgain={clear} />;

  function checkWith(change: Partial<Terms>, picked: readonly Picked[] | undefined = upload?.picked) {
    const changed = { ...terms, ...change };
    setTerms(changed);
    if (picked !== upload?.picked) {
      setLeftOut([]);
      setNotes("");
    }
    if (picked) void check(picked, changed);
  }

  const chosen = packages.length > 1 ? packages.filter(({ name }) => !leftOut.includes(name)) : packages;
  // Nothing is submitted on terms whose report the person has not seen.
  const checked = report !== undefined && terms === upload?.terms;

  function proceed(event: SubmitEvent) {
    event.preventDefault();
    if (!checked) return checkWith({});
    const only = chosen.length < packages.length ? chosen.map(({ name }) => name).join(",") : terms.only;
    void submit({ only, notes, ...(alone && { approve: "1", acceptLosses: "1" }) });
  }

  const start = (picked: Picked[]) => checkWith(FRESH, picked);
  const skipped = [...(parcel?.left ?? []), ...(report?.skipped ?? [])];
  const mendable =
    Boolean(report || fieldOf(problem)) ||
    /^(origin_changed|secret_found|no_answer|unauthenticated|rate_limited)$/.test(problem?.code ?? "");
  return (
    <div className="space-y-6">
      {progress && <ProgressBar {...progress} />}
      <fieldset disabled={Boolean(progress)} className="min-w-0 space-y-6">
        <div className="max-w-xs">
          <SelectField
            name="team"
            label="Team"
            value={terms.team}
            onChange={(event) => checkWith({ team: event.target.value })}
          >
            {teams.map((team) => (
              <option key={team}>{team}</option>
            ))}
          </SelectField>
        </div>
        {upload && (
          <div className="card flex items-center gap-3 py-2 pr-2 pl-4 text-sm">
            <FileArchive className="size-4 shrink-0 text-accent" />
            <p className="min-w-0 flex-1 font-medium">
              {upload.picked.map(({ name }) => name).join(", ")}{" "}
              <span className="font-normal whitespace-nowrap text-muted">
                {parcel && byteSize(parcel.body.size)}
              </span>
            </p>
            <Button small variant="quiet" onClick={clear}>
              Start over
            </Button>
          </div>
        )}
        {report && (
          <Recognised
            packages={packages}
            titles={titles}
            leftOut={leftOut}
            onLeaveOut={setLeftOut}
            fix={fix}
          />
        )}
        <SkippedList skipped={skipped} onRename={(only) => checkWith({ only })} />
        {problem && !fieldOf(problem) && (
          <Notice tone="danger" role="alert" title="This cannot be published as it is">
            {problem.detail}
          </Notice>
        )}
        {upload && mendable && (
          <form onSubmit={proceed} className="card space-y-4 p-5">
            <TermsFields
              terms={terms}
              onChange={(change) => setTerms({ ...terms, ...change })}
              upload={upload}
            />
            <NotesField notes={notes} problem={problem} onChange={setNotes} />
            <SecretChoices
              secrets={secrets}
              examples={terms.examples}
              onChange={(examples) => setTerms({ ...terms, examples })}
              fix={fix}
            />
            <Finish alone={alone} checked={checked} disabled={checked && chosen.length === 0}>
              {packages.length > 1 && `${chosen.length} of ${packages.length} chosen. `}
            </Finish>
          </form>
        )}
        {/* Hidden rather than removed, so that pasted text outlives a refusal. */}
        <div hidden={mendable || Boolean(progress)} className="space-y-4">
          <DropZone onPick={start} />
          <PasteBox onPick={start} />
        </div>
      </fieldset>
    </div>
  );
}
