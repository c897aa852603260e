"use client";

import type { ComponentType } from "react";
import type { Restriction } from "@/lib/core/analysis/inspection";
import { Badge, type Tone } from "../badge";
import { counted } from "../format";
import { Notice } from "../notice";
import { GrantList } from "../package/grants";
import { ReachList } from "../package/reach";
import { Command, RunFacts } from "../package/runs";
import { Disclosure, EmptyNote } from "../structure";
import { VisibleText } from "../text/visible-text";
import type { ComparedFile, ComparedItem, Comparison } from "./comparison";
import { FileDiff, type FileDiffProps } from "./file-diff";
import { ShowMoreList } from "./show-more-list";

const STATUSES: Record<ComparedItem["status"], { label: string; tone: Tone }> = {
  added: { label: "New", tone: "info" },
  altered: { label: "Altered", tone: "info" },
  removed: { label: "Removed", tone: "danger" },
};

interface Props {
  readonly comparison: Comparison;
  /** Shows one file, for a page that adds to `FileDiff`. */
  readonly File?: ComponentType<FileDiffProps>;
}

function RestrictionList({ restrictions }: { restrictions: readonly Restriction[] }) {
  return (
    <ul className="space-y-1">
      {restrictions.map(({ key, what, path }) => (
        <li key={key}>
          <VisibleText text={what} />{" "}
          <code className="text-xs text-muted">
            <VisibleText text={path} />
          </code>
        </li>
      ))}
    </ul>
  );
}

function PreviousCommand({ item, before }: ComparedItem) {
  if (!before) return null;
  if (before.command === item.command && before.when === item.when) {
    return (
      <p className="text-sm text-muted">
        The command is the same. A file that it uses, or a setting, changed.
      </p>
    );
  }
  return (
    <div className="space-y-1.5 text-sm text-muted">
      <p>
        Before: <VisibleText text={before.when} />
      </p>
      {before.command !== item.command && <Command text={before.command} />}
    </div>
  );
}

/** What changed in what a package runs, grants and restricts, each item with its scripts beneath it. */
export function BehaviourChanges({ comparison, File = FileDiff }: Props) {
  const { version, from, items, grants, newReach, removedRestraints, addedRestraints } = comparison;
  if (items.length + grants.length + removedRestraints.length + addedRestraints.length === 0) {
    return (
      <EmptyNote>
        {from
          ? `The hub found no change since ${from} in hooks, servers, scripts, grants or restrictions.`
          : "The hub found no hook, server, script or grant."}{" "}
        The text still instructs an agent that can run commands.
      </EmptyNote>
    );
  }
  const notable = { hosts: newReach.hosts, unpinned: newReach.unpinned };
  return (
    <>
      {removedRestraints.length > 0 && (
        <Notice tone="danger" title="Restrictions removed or changed">
          <RestrictionList restrictions={removedRestraints} />
        </Notice>
      )}
      {from && notable.hosts.length + notable.unpinned.length > 0 && (
        <Notice tone="warn" title={`New hosts or unpinned code since ${from}`}>
          <ReachList reach={notable} />
        </Notice>
      )}
      <ShowMoreList items={items} noun="item">
        {(each) => {
          const { status, item, files } = each;
          const holder = status === "removed" && from ? { ...version, version: from } : version;
          const badge = from && <Badge tone={STATUSES[status].tone}>{STATUSES[status].label}</Badge>;
          return (
            <article
              key={`${status} ${item.key}`}
              data-stop
              tabIndex={-1}
              className="card space-y-3 p-3 sm:p-4"
            >
              <RunFacts
                run={item}
                version={holder}
                badge={badge}
                newReach={each.newReach}
                sameAs={each.sameAs}
              />
              <PreviousCommand {...each} />
              {files.map((file) => (
                <File key={`${from} ${file.path}`} version={version} from={from} file={file} />
              ))}
            </article>
          );
        }}
      </ShowMoreList>
      {grants.length > 0 && (
        <article data-stop tabIndex={-1} className="card p-3 sm:p-4">
          <GrantList grants={grants} version={version} title={from ? "New grants" : "Grants"} />
        </article>
      )}
      {addedRestraints.length > 0 && (
        <Notice tone="neutral" title={from ? "Restrictions added" : "Restrictions that it sets"}>
          <RestrictionList restrictions={addedRestraints} />
        </Notice>
      )}
    </>
  );
}

/** The changed files that `BehaviourChanges` does not show. Unused ones are folded, unless one is in `unfold`. */
export function FileChanges({
  comparison,
  File = FileDiff,
  unfold = [],
}: Props & { unfold?: readonly string[] }) {
  const { version, from, files, unusedFiles } = comparison;
  if (files.length + unusedFiles.length === 0) return <EmptyNote>No other file differs.</EmptyNote>;
  const list = (some: readonly ComparedFile[]) => (
    <ShowMoreList items={some} noun="file">
      {(file) => <File key={`${from} ${file.path}`} version={version} from={from} file={file} />}
    </ShowMoreList>
  );
  return (
    <>
      {list(files)}
      {unusedFiles.length > 0 && (
        <Disclosure
          open={
            files.length + comparison.items.length === 0 ||
            unusedFiles.some(({ path }) => unfold.includes(path))
          }
          summary={`${counted(unusedFiles.length, "unused file")}: tests and documents that no harness loads and no other file names`}
        >
          {list(unusedFiles)}
        </Disclosure>
      )}
    </>
  );
}
