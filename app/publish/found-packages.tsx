import { type ReactNode, useState } from "react";
import type { Harnesses } from "@/app/_components/package/targets";
import type { Finding } from "@/lib/core/analysis/report";
import { Button } from "../_components/button";
import { counted } from "../_components/format";
import { EmptyNote, Rows, Section } from "../_components/structure";
import { type Found, FoundPackage } from "./found-package";

const FILTER_FROM = 8;

interface Props {
  readonly packages: readonly Found[];
  readonly harnesses: Harnesses;
  readonly leftOut: readonly string[];
  readonly onLeaveOut: (names: string[]) => void;
  readonly fix: (finding: Finding & { name: string }) => ReactNode;
}

export function FoundPackages({ packages, harnesses, leftOut, onLeaveOut, fix }: Props) {
  const [filter, setFilter] = useState("");
  const several = packages.length > 1;
  const isLong = packages.length >= FILTER_FROM;
  const matching = packages.filter(({ name }) => !isLong || name.includes(filter.trim().toLowerCase()));
  const choiceOf = ({ name }: Found) => ({
    chosen: !leftOut.includes(name),
    toggle: () =>
      onLeaveOut(leftOut.includes(name) ? leftOut.filter((each) => each !== name) : [...leftOut, name]),
  });
  const toggleAll = (
    <Button small onClick={() => onLeaveOut(leftOut.length > 0 ? [] : packages.map(({ name }) => name))}>
      {leftOut.length > 0 ? "Select all" : "Select none"}
    </Button>
  );
  return (
    <Section title={`${counted(packages.length, "package")} recognised`} actions={several && toggleAll}>
      {isLong && (
        <input
          type="search"
          className="control"
          aria-label="Filter packages"
          placeholder="Filter by name"
          value={filter}
          onChange={({ target }) => setFilter(target.value)}
        />
      )}
      {matching.length === 0 ? (
        <EmptyNote>No package has that in its name.</EmptyNote>
      ) : (
        <div className={isLong ? "relative max-h-[75vh] overflow-y-auto rounded-xl" : undefined}>
          <Rows>
            {matching.map((found) => (
              <FoundPackage
                key={found.name}
                found={found}
                harnesses={harnesses}
                choice={several ? choiceOf(found) : undefined}
                fix={(finding) => fix({ ...finding, name: found.name })}
              />
            ))}
          </Rows>
        </div>
      )}
    </Section>
  );
}
