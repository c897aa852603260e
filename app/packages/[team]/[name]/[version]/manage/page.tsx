import { ButtonLink } from "@/app/_components/button";
import { EffectSubmit } from "@/app/_components/effect/submit";
import { TextField } from "@/app/_components/fields";
import { ActionForm, Submit } from "@/app/_components/form";
import { VisibilityChoices } from "@/app/_components/package/visibility-choices";
import { Section } from "@/app/_components/structure";
import { browserContext } from "@/app/_http/context";
import { load, type PageProps } from "@/app/_http/page";
import { packagePath, versionPath } from "@/app/_http/paths";
import { PackageFrame } from "@/app/packages/_parts/frame";
import { readView, titleOfPackage, type View } from "@/app/packages/_parts/view";
import { withQuery } from "@/lib/api/url";
import { can } from "@/lib/core/access/permissions";
import { allows } from "@/lib/core/publishing/version-states";
import { whyNotDeletable } from "@/lib/services/distribution/delete-package";
import { findVersion, type VersionRef } from "@/lib/services/packages/find";
import { getHubSettings } from "@/lib/services/platform/settings";
import { revokeAction, setDeprecationAction, setVisibilityAction, unyankAction, yankAction } from "./actions";
import { ArchiveOrDelete, FORM, RenameAndMove } from "./mending";
import { Purge } from "./purge";

export const generateMetadata = titleOfPackage;

function PackageControls({ view: { pkg, ref }, allowPublic }: { view: View; allowPublic: boolean }) {
  return (
    <div className="space-y-8">
      <Section
        title="Who can see this package"
        lead="If you restrict it, collections with a wider audience stop delivering it."
      >
        <ActionForm action={setVisibilityAction.bind(null, ref)} done="Visibility saved." className={FORM}>
          <fieldset key={pkg.visibility} aria-label="Visibility" className="space-y-3">
            <VisibilityChoices chosen={pkg.visibility} allowPublic={allowPublic} />
          </fieldset>
          <EffectSubmit variant="secondary">Save visibility</EffectSubmit>
        </ActionForm>
      </Section>
      <Section title="Deprecate this package" lead="It is still delivered, and its page shows your message.">
        <ActionForm action={setDeprecationAction.bind(null, ref)} className={FORM}>
          {!pkg.deprecation && (
            <TextField name="deprecation" label="Message" hint="Say what to use instead." required />
          )}
          <Submit variant="secondary">{pkg.deprecation ? "Remove the deprecation" : "Deprecate"}</Submit>
        </ActionForm>
      </Section>
    </div>
  );
}

function VersionControls({ view: { version, ref } }: { view: View }) {
  return (
    <div className="space-y-8 empty:hidden">
      {allows(version.state, "yank") && (
        <Section
          title={`Yank ${ref.version}`}
          lead="Only a pin or a tag that names it still receives it. You can restore it later."
        >
          <ActionForm action={yankAction.bind(null, ref)} className={FORM}>
            <TextField name="reason" label="Reason for yanking" required />
            <EffectSubmit variant="secondary">Yank</EffectSubmit>
          </ActionForm>
        </Section>
      )}
      {allows(version.state, "unyank") && (
        <Section title={`Restore ${ref.version}`} lead="It is delivered again, under its earlier approval.">
          <ActionForm action={unyankAction.bind(null, ref)} className={FORM}>
            <EffectSubmit variant="secondary">Restore</EffectSubmit>
          </ActionForm>
        </Section>
      )}
      {allows(version.state, "revoke") && (
        <Section
          title={`Revoke ${ref.version}`}
          lead="The hub stops delivering it at once and for good, and refuses these exact files from now on."
          actions={
            <ButtonLink small href={withQuery(`${packagePath(ref)}/recall`, { range: ref.version })}>
              Recall a range instead
            </ButtonLink>
          }
        >
          <ActionForm
            action={revokeAction.bind(null, ref)}
            confirm={`Revoke ${ref.name} ${ref.version}? This cannot be undone.`}
            className={`${FORM} border-danger/50`}
          >
            <TextField name="reason" label="Reason for revoking" required />
            <EffectSubmit variant="danger">Revoke</EffectSubmit>
          </ActionForm>
        </Section>
      )}
    </div>
  );
}

export default async function Manage(props: PageProps<VersionRef>) {
  const params = await props.params;
  const [view, { allowPublic }, undeletable] = await load(`${versionPath(params)}/manage`, async (ctx) => {
    const read = await readView(ctx, params);
    if (!read.pkg.may.rename) await findVersion(ctx.hub.db, ctx.actor, params, "package.curate");
    return [read, await getHubSettings(ctx), await whyNotDeletable(ctx, params)] as const;
  });
  const mayPurge = can((await browserContext()).actor, "hub.manage");
  return (
    <PackageFrame view={view} tab="Manage">
      <div className="grid grid-cols-1 gap-10 lg:grid-cols-2">
        <div className="space-y-8">
          {view.pkg.may.curate && <PackageControls view={view} allowPublic={allowPublic} />}
          <RenameAndMove view={view} />
        </div>
        <div className="space-y-8">
          {view.pkg.may.curate && <VersionControls view={view} />}
          <ArchiveOrDelete view={view} whyNotDeletable={undeletable} />
          {mayPurge && <Purge version={view.ref} isPurged={view.version.state === "purged"} />}
        </div>
      </div>
    </PackageFrame>
  );
}
