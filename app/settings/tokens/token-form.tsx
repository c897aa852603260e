"use client";

import { Choice, SelectField, TextField } from "@/app/_components/fields";
import { ActionForm, Submit } from "@/app/_components/form";
import { capitalised } from "@/app/_components/format";
import { Options } from "@/app/_components/options";
import { Snippet } from "@/app/_components/snippet";
import { SCOPES, type Scope } from "@/lib/core/access/permissions";
import { createTokenAction } from "../actions";

const LIFETIMES_IN_DAYS = [7, 30, 90, 365];
const SCOPE_DESCRIPTIONS: Record<Scope, string> = {
  read: "Every token reads what you can.",
  publish: "Submit versions.",
  review: "Approve, reject and recall.",
  manage: "Teams, members, keys and tokens.",
  admin: "The hub's settings and people.",
};

export function TokenForm({ teams, isAdmin }: { teams: readonly string[]; isAdmin: boolean }) {
  const scopes = SCOPES.filter((scope) => isAdmin || scope !== "admin");
  return (
    <ActionForm
      action={createTokenAction}
      className="card space-y-4 p-5"
      done="Copy the token now. It is not shown again."
      showResult={({ token }) => <Snippet label="Your new token" text={token} />}
    >
      <TextField name="name" label="Name" hint="Where it will be used." required />
      <fieldset className="space-y-2">
        <legend className="text-sm font-medium">Scopes</legend>
        {scopes.map((scope) => (
          <Choice
            key={scope}
            name="scopes"
            value={scope}
            label={capitalised(scope)}
            hint={SCOPE_DESCRIPTIONS[scope]}
            defaultChecked={scope === "read"}
            disabled={scope === "read"}
          />
        ))}
      </fieldset>
      <div className="grid grid-cols-2 gap-3">
        <SelectField name="team" label="Team">
          <option value="">All of mine</option>
          <Options values={teams} />
        </SelectField>
        <SelectField name="expiresInDays" label="Expires in" defaultValue="90">
          <Options values={LIFETIMES_IN_DAYS} label={(days) => `${days} days`} />
        </SelectField>
      </div>
      <Submit>Create token</Submit>
    </ActionForm>
  );
}
