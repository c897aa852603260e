import { EffectSubmit } from "@/app/_components/effect/submit";
import { ActionForm } from "@/app/_components/form";
import { PolicyFields } from "@/app/_components/policy/fields";
import { Section } from "@/app/_components/structure";
import { load } from "@/app/_http/page";
import { authorize } from "@/lib/services/platform/authorize";
import { getPolicyFloor } from "@/lib/services/review/policies";
import { AdminPage } from "../admin-page";
import { saveFloorAction } from "./actions";

export const metadata = { title: "Review policy" };

export default async function PolicyFloor() {
  const floor = await load("/admin/policy", (ctx) => {
    authorize(ctx.actor, "hub.manage");
    return getPolicyFloor(ctx);
  });
  return (
    <AdminPage tab="Review policy">
      <Section title="The minimum for every team" lead="A team can ask for more than this, never for less.">
        <ActionForm
          action={saveFloorAction.bind(null, floor)}
          done="Minimum saved."
          className="card max-w-xl space-y-5 p-5"
        >
          <PolicyFields policy={floor} fastLaneLabel="Teams may let text-only versions through unreviewed" />
          <EffectSubmit>Save minimum</EffectSubmit>
        </ActionForm>
      </Section>
    </AdminPage>
  );
}
