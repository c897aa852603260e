"use client";

import { Badge } from "@/app/_components/badge";
import { FilteredChoices } from "@/app/_components/filtered-choices";
import { ActionForm, Submit } from "@/app/_components/form";
import { Link } from "@/app/_components/link";
import { Row, Rows } from "@/app/_components/structure";
import type { FormAction } from "@/app/_http/action-state";
import type { RemoteEntry } from "@/lib/core/publishing/git-sources";
import type { EntryResult } from "@/lib/services/intake/sources/entries";

const LABELS = {
  added: "Added",
  moved: "Moved to the new commit",
  present: "Already a source",
  failed: "Failed",
};

interface Props {
  readonly team: string;
  readonly entries: readonly RemoteEntry[];
  readonly action: FormAction<EntryResult[]>;
}

function Results({ team, results }: { team: string; results: readonly EntryResult[] }) {
  if (results.length === 0) return <p className="text-sm">Choose at least one entry.</p>;
  return (
    <Rows>
      {results.map((result) => (
        <Row
          key={result.name}
          end={<Badge tone={result.outcome === "failed" ? "danger" : "good"}>{LABELS[result.outcome]}</Badge>}
        >
          {result.outcome === "failed" ? (
            <p className="text-sm">
              <span className="font-medium">{result.name}</span>: {result.message}
            </p>
          ) : (
            <Link className="link text-sm" href={`/teams/${team}/sources/${result.id}`}>
              {result.name}
            </Link>
          )}
        </Row>
      ))}
    </Rows>
  );
}

export function EntriesForm({ team, entries, action }: Props) {
  return (
    <ActionForm
      action={action}
      showResult={(results) => (
        <div role="status">
          <Results team={team} results={results} />
        </div>
      )}
    >
      <FilteredChoices
        name="names"
        what="entries"
        options={entries.map(({ name, description = "", url, path }) => {
          const text = [description, url ?? "Not in a git repository", path].filter(Boolean).join(" · ");
          return { value: name, text, hint: text, disabled: !url };
        })}
      />
      <div className="flex flex-wrap gap-2">
        <Submit variant="secondary">Add the chosen</Submit>
        <Submit variant="secondary" name="all" value="1">
          Add all
        </Submit>
      </div>
    </ActionForm>
  );
}
