import { Button, ButtonLink } from "@/app/_components/button";
import { TextField } from "@/app/_components/fields";
import { PageForm } from "@/app/_components/page-form";

const COMMON_ACTIONS = [
  "version.approved",
  "version.approval_added",
  "version.revoked",
  "version",
  "user.signed_in",
  "person",
  "member",
  "access",
  "token",
  "key",
  "hub",
];

const FIELDS = [
  { name: "actor", label: "Who", placeholder: "Name or email" },
  { name: "action", label: "Action", placeholder: "version.approved", list: "common-actions" },
  { name: "team", label: "Team" },
  { name: "subject", label: "Subject", placeholder: "team/package" },
  { name: "digest", label: "Digest", placeholder: "sha256:…" },
  { name: "since", label: "From (UTC)", type: "date" },
  { name: "until", label: "To (UTC)", type: "date" },
];

interface Props {
  readonly filter: Readonly<Record<string, string | undefined>>;
  readonly problem?: { readonly field: string; readonly message: string };
}

/** A plain GET form, so that a filtered log has an address to hand to an auditor. */
export function Filters({ filter, problem }: Props) {
  return (
    <PageForm
      key={JSON.stringify(filter)}
      aria-label="Filter events"
      className="card grid grid-cols-2 items-start gap-3 p-4 lg:grid-cols-4"
    >
      {FIELDS.map((field) => {
        const value = filter[field.name];
        // A date picker would drop a time that came in the address.
        const type = value?.includes("T") ? undefined : field.type;
        const error = problem?.field === field.name ? problem.message : undefined;
        return (
          <TextField
            key={field.name}
            {...field}
            type={type}
            defaultValue={value}
            error={error}
            autoComplete="off"
          />
        );
      })}
      <datalist id="common-actions">
        {COMMON_ACTIONS.map((action) => (
          <option key={action} value={action} />
        ))}
      </datalist>
      <div className="flex gap-2 self-end">
        <Button type="submit" variant="primary">
          Filter
        </Button>
        {Object.keys(filter).length > 0 && (
          <ButtonLink variant="quiet" href="/audit">
            Clear
          </ButtonLink>
        )}
      </div>
    </PageForm>
  );
}
