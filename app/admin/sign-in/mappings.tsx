import { SelectField, TextField } from "@/app/_components/fields";
import { ActionForm, Submit } from "@/app/_components/form";
import { capitalised, counted } from "@/app/_components/format";
import { Options } from "@/app/_components/options";
import { RemoveButton } from "@/app/_components/remove-button";
import { Row, Rows, Section } from "@/app/_components/structure";
import { GROUP_SOURCES, type GroupSource, MAPPED_ROLES } from "@/lib/core/access/identity";
import type { listMappings } from "@/lib/services/identity/sso/mappings";
import { createMappingAction, removeMappingAction } from "./actions";
import { GROUP_SOURCE_NAMES } from "./group-sources";

type Props = Awaited<ReturnType<typeof listMappings>> & {
  teams: readonly string[];
  usualSource?: GroupSource;
};

function MappingForm({ knownGroups, teams, usualSource }: Props) {
  return (
    <ActionForm action={createMappingAction} done="Mapping saved." className="card space-y-4 p-5">
      <div className="grid gap-3 sm:grid-cols-2">
        <SelectField name="source" label="Reported by" defaultValue={usualSource}>
          <Options values={GROUP_SOURCES} label={(source) => GROUP_SOURCE_NAMES[source]} />
        </SelectField>
        <TextField
          name="group"
          label="Group"
          list="known-groups"
          hint="For GitHub: organisation, or organisation/team."
          autoComplete="off"
          required
        />
        <SelectField name="team" label="Team" defaultValue={teams[0]}>
          <Options values={teams} />
          <option value="">None, for admins</option>
        </SelectField>
        <SelectField name="role" label="Role">
          <Options values={MAPPED_ROLES} label={capitalised} />
        </SelectField>
      </div>
      <datalist id="known-groups">
        {knownGroups.map((group) => (
          <option key={group} value={group} />
        ))}
      </datalist>
      <Submit>Map the group</Submit>
    </ActionForm>
  );
}

export function Mappings(props: Props) {
  return (
    <Section
      title="Groups"
      lead="A group's people get the role, and lose it when they leave the group. Roles given by hand stay."
    >
      {props.items.length > 0 && (
        <Rows>
          {props.items.map(({ id, source, group, team, role, people }) => (
            <Row
              key={id}
              end={
                <RemoveButton
                  action={removeMappingAction.bind(null, id)}
                  verb="Remove"
                  what={`the mapping of ${group} to ${team ?? "admin"}`}
                  effect="The roles that it gave end at once."
                />
              }
            >
              <p>
                <code className="text-code font-medium">{group}</code> gives {role}{" "}
                {team ? (
                  <>
                    in <code className="text-code">{team}</code>
                  </>
                ) : (
                  "of the hub"
                )}
              </p>
              <p className="text-sm text-muted">
                {GROUP_SOURCE_NAMES[source]} · {counted(people, "person", "people")} so far
              </p>
            </Row>
          ))}
        </Rows>
      )}
      <MappingForm {...props} />
    </Section>
  );
}
