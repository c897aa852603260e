import { EffectSubmit } from "@/app/_components/effect/submit";
import { TextField } from "@/app/_components/fields";
import { ActionForm, Submit } from "@/app/_components/form";
import { Notice } from "@/app/_components/notice";
import { EmptyNote, Section } from "@/app/_components/structure";
import type { View } from "@/app/packages/_parts/view";
import {
  archiveAction,
  deletePackageAction,
  movePackageAction,
  renamePackageAction,
  unshareAction,
} from "./actions";

export const FORM = "card space-y-4 p-5";

export function RenameAndMove({ view: { pkg, ref } }: { view: View }) {
  const { wasApproved } = pkg;
  return (
    <>
      {pkg.may.rename && (
        <Section
          title="Rename this package"
          lead={`The old address leads to the new one. ${wasApproved ? `Lockfiles keep working, and harnesses go on calling it ${pkg.servedName}.` : ""} Its files stay as they are: to rename a skill in it, press Edit.`}
        >
          <ActionForm action={renamePackageAction.bind(null, ref)} className={FORM}>
            <TextField name="name" label="New name" autoCapitalize="none" autoComplete="off" required />
            <EffectSubmit variant="secondary">Rename</EffectSubmit>
          </ActionForm>
        </Section>
      )}
      {pkg.may.move && (
        <Section
          title="Move it to another team"
          lead={`It takes its versions and history along, and that team's review policy applies. ${wasApproved ? `${pkg.team} goes on reading it, and the other team's owner has to agree.` : "If you cannot publish there, that team's owner has to agree."}`}
        >
          {pkg.offeredTo ? (
            <ActionForm action={movePackageAction.bind(null, ref)} className={FORM}>
              <Notice role="status" title={`Offered to ${pkg.offeredTo}`}>
                It moves once an owner agrees, on that team's page.
              </Notice>
              <input type="hidden" name="team" value={pkg.team} />
              <Submit variant="secondary">Take the offer back</Submit>
            </ActionForm>
          ) : (
            <ActionForm action={movePackageAction.bind(null, ref)} className={FORM}>
              <TextField
                name="team"
                label="Team to move it to"
                autoCapitalize="none"
                autoComplete="off"
                required
              />
              <TextField
                name="name"
                label="Its name there"
                hint="If the other team has to agree, it chooses the name."
                defaultValue={pkg.name}
                autoCapitalize="none"
                required
              />
              <EffectSubmit variant="secondary">Move</EffectSubmit>
            </ActionForm>
          )}
        </Section>
      )}
      {pkg.may.curate && pkg.sharedWith.length > 0 && (
        <Section
          title="Former teams"
          lead={`${pkg.sharedWith.join(", ")} had this package, and still gets it in its collections.`}
        >
          <ActionForm action={unshareAction.bind(null, ref)} className={FORM}>
            <EffectSubmit variant="secondary">Stop sharing it with them</EffectSubmit>
          </ActionForm>
        </Section>
      )}
    </>
  );
}

export function ArchiveOrDelete({
  view: { pkg, ref },
  whyNotDeletable,
}: {
  view: View;
  whyNotDeletable?: string;
}) {
  return (
    <>
      {pkg.may.curate && (
        <Section
          title="Archive this package"
          lead="It leaves the search and takes no new versions. Those who have it keep it."
        >
          <ActionForm action={archiveAction.bind(null, ref, !pkg.archived)} className={FORM}>
            <Submit variant="secondary">{pkg.archived ? "Bring it back" : "Archive"}</Submit>
          </ActionForm>
        </Section>
      )}
      {pkg.may.rename && (
        <Section
          title="Delete this package"
          lead="All of its versions, comments and files go. The audit log stays."
        >
          {whyNotDeletable ? (
            <EmptyNote>{whyNotDeletable}</EmptyNote>
          ) : (
            <ActionForm
              action={deletePackageAction.bind(null, ref)}
              confirm={`Delete ${pkg.team}/${pkg.name}? This cannot be undone.`}
              className={`${FORM} border-danger/50`}
            >
              <Submit variant="danger">Delete the package</Submit>
            </ActionForm>
          )}
        </Section>
      )}
    </>
  );
}
