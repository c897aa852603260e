import { type ReactNode, useState } from "react";
import type { Harnesses } from "@/app/_components/package/targets";
import type { Finding } from "@/lib/core/analysis/report";
import { Button } from "../_components/button";
import { FILTER_FROM } from "../_components/filtered-choices";
import { counted } from "../_components/format";
import { EmptyNote, Rows, Section } from "../_components/structure";
import { type Found, FoundPackage } from "./found-package";

const SHOWN_AT_ONCE = 200;

interface Props {
  readonly packages: readonly Found[];
  readonly harnesses: Harnesses;
  readonly chosen: ReadonlySet<string>;
  readonly onTick: (names: readonly string[], isTicked: boolean) => void;
  readonly fix: (finding: Finding & { name: string }) => ReactNode;
}

export function FoundPackages({ packages, harnesses, chosen, onTick, fix }: Props) {
  const [filter, setFilter] = useState("");
  const [limit, setLimit] = useState(SHOWN_AT_ONCE);
  const several = packages.length > 1;
  const isLong = packages.length >= FILTER_FROM;
  const words = filter.trim().toLowerCase();
  const matching = packages.filter(
    ({ name, root }) => !isLong || `${name} ${root.toLowerCase()}`.includes(words),
  );
  const choiceOf = ({ name }: Found) => ({
    chosen: chosen.has(name),
    toggle: () => onTick([name], !chosen.has(name)),
  });
  const names = matching.map(({ name }) => name);
  const areAllChosen = names.every((name) => chosen.has(name));
  const toggleAll = (
    <Button small onClick={() => onTick(names, !areAllChosen)}>
      {areAllChosen ? "Select none" : "Select all"}
      {matching.length < packages.length && ` of these ${matching.length}`}
    </Button>
  );
  return (
    <Section title={`${counted(packages.length, "package")} recognised`} actions={several && toggleAll}>
      {isLong && (
        <input
          type="search"
          className="control"
          aria-label="Filter packages"
          placeholder="Filter by name or folder"
          value={filter}
          onChange={({ target }) => setFilter(target.value)}
        />
      )}
      {matching.length === 0 ? (
        <EmptyNote>No package has that in its name or folder.</EmptyNote>
      ) : (
        <div className={isLong ? "relative max-h-[75vh] overflow-y-auto rounded-xl" : undefined}>
          <Rows>
            {matching.slice(0, limit).map((found) => (
              <FoundPackage
                key={found.name}
                found={found}
                harnesses={harnesses}
                choice={several ? choiceOf(found) : undefined}
                fix={(finding) => fix({ ...finding, name: found.name })}
              />
            ))}
          </Rows>
          {matching.length > limit && (
            <Button className="m-2" onClick={() => setLimit(limit + SHOWN_AT_ONCE)}>
              Show more of the other {matching.length - limit}
            </Button>
          )}
        </div>
      )}
    </Section>
  );
}
