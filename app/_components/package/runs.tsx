import { EyeOff, FileCode } from "lucide-react";
import type { ReactNode } from "react";
import type { InventoryItem, Place, Reach } from "@/lib/core/analysis/inspection";
import type { Run } from "@/lib/core/analysis/report";
import { groupBy } from "@/lib/core/lists";
import { isPlainGrant } from "@/lib/inspection/grants";
import { earlierTwins } from "@/lib/inspection/repeats";
import { Badge } from "../badge";
import { counted } from "../format";
import { Disclosure, EmptyNote, Rows } from "../structure";
import { VisibleText } from "../text/visible-text";
import { FileLocation, type InVersion } from "./file-location";
import { GrantList } from "./grants";
import { ReachList } from "./reach";
import { isFileItem, kindName } from "./run-kinds";

/** An item of the inventory, or the plainer run of a report. */
type ListedRun = Run & Partial<InventoryItem>;

const FILES_SHOWN = 12;

export function Command({ text }: { text: string }) {
  return (
    <pre className="rounded-lg bg-sunken px-3 py-2 text-code whitespace-pre-wrap">
      <VisibleText text={text} />
    </pre>
  );
}

function BlindSpots({ run: { blindSpots = [] }, version }: InVersion & { run: ListedRun }) {
  if (blindSpots.length === 0) return null;
  return (
    <div className="space-y-1 rounded-lg bg-danger-soft px-3 py-2 text-sm">
      <p className="flex gap-1.5 font-medium text-danger">
        <EyeOff className="mt-0.5 size-4 shrink-0" /> The hub could not follow all of it. It may do more than
        is listed.
      </p>
      <ul className="space-y-1">
        {[...groupBy(blindSpots, ({ why }) => why)].map(([why, places]) => (
          <li key={why} className="flex flex-wrap items-baseline gap-x-3 gap-y-1">
            <span className="min-w-0">
              <VisibleText text={why} />
            </span>
            {places.map(({ path, line }, index) => (
              <FileLocation key={index} version={version} path={path} line={line} />
            ))}
          </li>
        ))}
      </ul>
    </div>
  );
}

function UsedFiles({ label, paths, version }: InVersion & { label: string; paths: readonly string[] }) {
  if (paths.length === 0) return null;
  return (
    <p className="grid grid-cols-[6.5rem_minmax(0,1fr)] gap-x-2 text-xs">
      <span className="text-muted">{label}</span>
      <span className="flex flex-wrap gap-x-3 gap-y-1">
        {paths.map((path) => (
          <FileLocation key={path} version={version} path={path} />
        ))}
      </span>
    </p>
  );
}

interface FactsProps extends InVersion {
  readonly run: ListedRun;
  readonly badge?: ReactNode;
  readonly newReach?: Reach;
  /** An earlier item that touches just the same. */
  readonly sameAs?: Place;
}

function Touches({ run, version, newReach, sameAs }: FactsProps) {
  if (sameAs) {
    return (
      <p className="flex flex-wrap items-center gap-x-2 gap-y-1 text-xs text-muted">
        It runs the same scripts, and touches the same, as <FileLocation version={version} {...sameAs} />
        {Boolean(run.blindSpots?.length) && (
          <Badge tone="danger" icon={EyeOff}>
            Not fully analysed
          </Badge>
        )}
      </p>
    );
  }
  const scripts = (run.scripts ?? []).map(({ path }) => path).filter((path) => path !== run.path);
  return (
    <>
      <ReachList reach={{ ...run.reach, mentionedHosts: run.mentionedHosts }} fresh={newReach} />
      <UsedFiles label="Scripts" paths={scripts} version={version} />
      <UsedFiles label="Reads" paths={run.reads ?? []} version={version} />
      <BlindSpots run={run} version={version} />
    </>
  );
}

/** One thing that runs or grants, in plain words: when, with what power, the command, and what it touches. */
export function RunFacts(props: FactsProps) {
  const { run, version, badge } = props;
  return (
    <div className="space-y-2">
      <p className="flex flex-wrap items-center gap-x-2 gap-y-1 text-sm">
        {badge}
        <Badge tone="warn">{kindName(run.kind)}</Badge>
        <span className="font-medium">
          <VisibleText text={run.when} />
        </span>
        {run.canBlock && !run.when.includes("can block") && <Badge>Can block</Badge>}
        {run.canRewrite && <Badge>Can rewrite input or result</Badge>}
        <span className="ml-auto">
          <FileLocation version={version} path={run.path} line={run.line} />
        </span>
      </p>
      {run.command !== run.path && <Command text={run.command} />}
      <Touches {...props} />
    </div>
  );
}

function FileItems({ runs, version }: InVersion & { runs: readonly ListedRun[] }) {
  const list = (some: readonly ListedRun[]) => (
    <ul className="space-y-1.5">
      {some.map(({ path, reach, blindSpots }) => (
        <li key={path} className="flex flex-wrap items-center gap-x-2 gap-y-1 text-xs text-muted">
          <FileCode className="size-3.5 shrink-0" />
          <FileLocation version={version} path={path} />
          <VisibleText text={reach?.hosts.join(", ") ?? ""} />
          {Boolean(reach?.unpinned.length) && <Badge tone="warn">Runs unpinned code</Badge>}
          {Boolean(blindSpots?.length) && <Badge icon={EyeOff}>Not fully analysed</Badge>}
        </li>
      ))}
    </ul>
  );
  const rest = runs.slice(FILES_SHOWN);
  return (
    <>
      {list(runs.slice(0, FILES_SHOWN))}
      {rest.length > 0 && <Disclosure summary={`${rest.length} more`}>{list(rest)}</Disclosure>}
    </>
  );
}

export function RunList({ runs, version }: InVersion & { runs: readonly ListedRun[] }) {
  if (runs.length === 0) {
    return (
      <EmptyNote>
        The hub found no hook, server, script or grant. The text still instructs an agent that can run
        commands.
      </EmptyNote>
    );
  }
  const twins = earlierTwins(runs.filter((run) => !isFileItem(run)));
  const grants = runs.filter(isPlainGrant);
  return (
    <Rows>
      {runs
        .filter((run) => !isFileItem(run) && !isPlainGrant(run))
        .map((run, index) => (
          <li key={index} className="px-4 py-3">
            <RunFacts run={run} version={version} sameAs={twins.get(run)} />
          </li>
        ))}
      {grants.length > 0 && (
        <li className="px-4 py-3">
          <GrantList grants={grants} version={version} title="Grants" />
        </li>
      )}
      {[...groupBy(runs.filter(isFileItem), ({ when }) => when)].map(([when, files]) => (
        <li key={when} className="space-y-2 px-4 py-3">
          <p className="flex flex-wrap items-center gap-x-2 gap-y-1 text-sm font-medium">
            <Badge tone="warn">
              {counted(files.length, files[0]?.kind === "script" ? "script" : "file")}
            </Badge>
            <VisibleText text={when} />
          </p>
          <FileItems runs={files} version={version} />
        </li>
      ))}
    </Rows>
  );
}
