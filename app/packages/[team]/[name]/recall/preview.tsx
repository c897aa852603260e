import { EffectView } from "@/app/_components/effect/view";
import { TextField } from "@/app/_components/fields";
import { ActionForm, Submit } from "@/app/_components/form";
import { counted } from "@/app/_components/format";
import { Section } from "@/app/_components/structure";
import type { Effect } from "@/lib/api/calls/effects";
import type { PackageRef } from "@/lib/services/packages/find";
import { labelOf } from "@/lib/services/platform/labels";
import { recallAction } from "./actions";

/** The page brings the effect, so that the count on the button belongs to the fingerprint that it sends. */
export function Preview({ pkg, range, effect }: { pkg: PackageRef; range: string; effect: Effect }) {
  const howMany = counted(effect.versions.length, "version");
  return (
    <Section
      id="preview"
      title={`What recalling ${range} would do`}
      lead="Any version with the same files as a recalled one is revoked too."
    >
      <ActionForm
        key={range}
        action={recallAction.bind(null, pkg, range)}
        confirm={`Recall ${howMany} of ${labelOf(pkg)}? This cannot be undone.`}
        className="card space-y-4 border-danger/50 p-5"
      >
        <section aria-label="Effect" aria-live="polite">
          <EffectView effect={effect} />
        </section>
        <input type="hidden" name="effect" value={effect.fingerprint} />
        <TextField
          name="reason"
          label="Reason for the recall"
          hint="It is shown on each version's page. These exact files can never be published here again."
          autoComplete="off"
          required
        />
        <Submit variant="danger">Recall {howMany}</Submit>
      </ActionForm>
    </Section>
  );
}
