"use client";

import { SelectField, TextField } from "@/app/_components/fields";
import { ActionForm, Submit } from "@/app/_components/form";
import { capitalised } from "@/app/_components/format";
import { Options } from "@/app/_components/options";
import { ROLE_DUTIES } from "@/app/_components/roles";
import { Snippet } from "@/app/_components/snippet";
import type { FormAction } from "@/app/_http/action-state";
import { ROLES } from "@/lib/core/access/permissions";

export function InviteForm({ action }: { action: FormAction<{ url: string }> }) {
  return (
    <ActionForm
      action={action}
      className="card space-y-4 p-4"
      done="Send this link yourself. It works once, and is not shown again."
      showResult={({ url }) => <Snippet label="Invitation link" text={url} />}
    >
      <SelectField name="role" label="Role" defaultValue="publisher">
        <Options values={ROLES} label={(role) => `${capitalised(role)}: ${ROLE_DUTIES[role]}`} />
      </SelectField>
      <TextField
        name="email"
        type="email"
        label="Email (optional)"
        hint="Only this address can then use the link."
        autoComplete="off"
      />
      <Submit variant="secondary">Make invitation link</Submit>
    </ActionForm>
  );
}
