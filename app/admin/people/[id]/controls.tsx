import type { ReactNode } from "react";
import { TextField } from "@/app/_components/fields";
import { ActionForm, Submit } from "@/app/_components/form";
import { SecretForm } from "@/app/_components/secret-form";
import { Section } from "@/app/_components/structure";
import type { FormAction } from "@/app/_http/action-state";
import type { getPerson } from "@/lib/services/identity/people/list";
import {
  confirmAddressAction,
  correctPersonAction,
  disconnectAction,
  offboardAction,
  reinstateAction,
  resetLinkAction,
  setAdminAction,
  suspendAction,
} from "./actions";

export type Person = Awaited<ReturnType<typeof getPerson>>;

const CONTROL = "space-y-3 p-4 text-sm";

interface ControlProps {
  readonly action: FormAction;
  readonly label: string;
  readonly confirm?: string;
  readonly danger?: boolean;
  readonly children: ReactNode;
}

function Control({ action, label, confirm, danger, children }: ControlProps) {
  return (
    <ActionForm action={action} confirm={confirm} className={CONTROL}>
      <p className="text-muted">{children}</p>
      <Submit small variant={danger ? "danger" : "secondary"}>
        {label}
      </Submit>
    </ActionForm>
  );
}

function WhileActive({ person, passwords }: { person: Person; passwords: boolean }) {
  const { id, name, isAdmin } = person;
  return (
    <>
      <Control
        action={setAdminAction.bind(null, id, !isAdmin)}
        label={isAdmin ? "Remove admin" : "Make admin"}
        confirm={isAdmin ? `Take admin rights from ${name}?` : `Give ${name} control of the whole hub?`}
      >
        {person.adminByGroup
          ? "They are an admin through a group at the sign-in provider."
          : "An admin governs the hub and every team."}
      </Control>
      {passwords && (
        <SecretForm
          action={resetLinkAction.bind(null, id)}
          label="Reset link"
          done="Send this link yourself. It works once, within a day."
          className={CONTROL}
        >
          <p className="text-muted">Whoever opens the link chooses this account's password.</p>
          <Submit small variant="secondary">
            Make reset link
          </Submit>
        </SecretForm>
      )}
      {!person.emailVerified && (
        <Control
          action={confirmAddressAction.bind(null, id)}
          label="Confirm address"
          confirm={`Is this account really held by the owner of ${person.email}?`}
        >
          Nobody has checked this address. If it stays so, a first single sign-on with it ends the account's
          password, tokens and keys.
        </Control>
      )}
      {person.providers.length > 0 && (
        <Control
          action={disconnectAction.bind(null, id)}
          label="Disconnect single sign-on"
          confirm="Roles from their groups end until they sign in again. Disconnect?"
        >
          For an account that was made anew at the provider. The next sign-in joins by address again.
        </Control>
      )}
      <Control
        danger
        action={suspendAction.bind(null, id)}
        label="Suspend"
        confirm={`Suspend ${name}? Their tokens and pull keys end for good.`}
      >
        Ends their sign-ins, tokens and pull keys at once. They keep their roles, in case you reinstate them.
      </Control>
    </>
  );
}

export function Controls({ person, passwords }: { person: Person; passwords: boolean }) {
  const { id, name, state } = person;
  return (
    <Section title="Manage">
      <div className="card divide-y">
        <ActionForm
          action={correctPersonAction.bind(null, id, { name, email: person.email })}
          done="Saved."
          className={CONTROL}
        >
          <TextField name="name" label="Name" defaultValue={name} required />
          <TextField name="email" label="Email" type="email" defaultValue={person.email ?? ""} required />
          <Submit small variant="secondary">
            Save name and address
          </Submit>
        </ActionForm>
        {state === "active" ? (
          <WhileActive person={person} passwords={passwords} />
        ) : (
          <Control action={reinstateAction.bind(null, id)} label="Reinstate">
            {state === "offboarded"
              ? "They get their account back, without its roles or password."
              : "They can sign in again, and make new tokens and keys."}
          </Control>
        )}
        {state !== "offboarded" && (
          <Control
            danger
            action={offboardAction.bind(null, id)}
            label="Offboard"
            confirm={`Offboard ${name}? They leave every team.`}
          >
            Ends all access and every role. Their packages, approvals and history stay.
          </Control>
        )}
      </div>
    </Section>
  );
}
