import type { Run } from "@/lib/core/analysis/report";
import { groupGrants } from "@/lib/inspection/grants";
import { Badge } from "../badge";
import { counted } from "../format";
import { Disclosure } from "../structure";
import { VisibleText } from "../text/visible-text";
import { FileLocation, type InVersion } from "./file-location";

/** Each granted tool once, with when it is allowed and where. */
export function GrantList({ grants, version, title }: InVersion & { grants: readonly Run[]; title: string }) {
  const line = ({ when, path, line }: Run, index = 0) => (
    <p key={index} className="flex flex-wrap gap-x-3 gap-y-1 py-1 text-xs text-muted">
      <span>
        <VisibleText text={when} />
      </span>
      <FileLocation version={version} path={path} line={line} />
    </p>
  );
  return (
    <div className="space-y-2">
      <p>
        <Badge tone="warn">{title}</Badge>
      </p>
      <ul>
        {groupGrants(grants).map(({ tool, by }) => (
          <li key={tool} className="grid items-baseline gap-x-3 sm:grid-cols-[minmax(0,1fr)_minmax(0,2fr)]">
            <code className="text-code">
              <VisibleText text={tool} />
            </code>
            {by.length === 1 ? (
              by.map(line)
            ) : (
              <Disclosure summary={`In ${counted(by.length, "place")}`}>{by.map(line)}</Disclosure>
            )}
          </li>
        ))}
      </ul>
    </div>
  );
}
