import { Button } from "@/app/_components/button";
import { counted } from "@/app/_components/format";
import { Notice } from "@/app/_components/notice";
import { Disclosure, Rows, Section } from "@/app/_components/structure";
import { groupBy } from "@/lib/core/lists";
import type { UploadReport } from "./send";

const PATHS_INLINE = 4;

interface Props {
  readonly skipped: UploadReport["skipped"];
  readonly onRename?: (name: string) => void;
}

function Paths({ paths }: { paths: readonly string[] }) {
  const list = <pre className="text-xs leading-5 whitespace-pre-wrap text-muted">{paths.join("\n")}</pre>;
  return paths.length > PATHS_INLINE ? (
    <Disclosure summary={counted(paths.length, "path")}>{list}</Disclosure>
  ) : (
    list
  );
}

/** Packages that the hub refused, then the files that are in no package, by reason. */
export function SkippedList({ skipped, onRename }: Props) {
  if (skipped.length === 0) return null;
  const files = skipped.filter(({ code }) => !code);
  return (
    <Section title="Left out" count={skipped.length}>
      {skipped
        .filter(({ code }) => code)
        .map(({ path, reason, code, name = path }) => (
          <Notice
            key={`${path} ${name}`}
            tone="warn"
            title={`${name} was refused`}
            action={
              code === "origin_changed" &&
              onRename && (
                <Button small onClick={() => onRename(name)}>
                  Give it a new name
                </Button>
              )
            }
          >
            {reason}
          </Notice>
        ))}
      {files.length > 0 && (
        <Rows>
          {[...groupBy(files, ({ reason }) => reason)].map(([reason, group]) => (
            <li key={reason} className="space-y-1 px-4 py-3 text-sm">
              <p>{reason}</p>
              <Paths paths={group.map(({ path }) => path)} />
            </li>
          ))}
        </Rows>
      )}
    </Section>
  );
}
