import { TextField } from "@/app/_components/fields";
import { ActionForm, Submit } from "@/app/_components/form";
import { Section } from "@/app/_components/structure";
import { answerOfferAction } from "../actions";

/** The packages that other teams ask this one to take. */
export function Offers({ offers }: { offers: readonly { team: string; name: string; to: string }[] }) {
  if (offers.length === 0) return null;
  return (
    <Section
      id="offers"
      title="Offered to this team"
      lead="A package comes with its versions and history, and the old team goes on reading it. Your harnesses get those of its approved versions that meet your review policy."
    >
      {offers.map(({ to, ...pkg }) => (
        <div key={`${pkg.team}/${pkg.name}`} className="card flex flex-wrap items-end gap-3 p-4">
          <ActionForm
            action={answerOfferAction.bind(null, pkg, to)}
            className="flex flex-1 flex-wrap items-end gap-3"
          >
            <TextField
              name="name"
              label={`Name for ${pkg.team}/${pkg.name} in ${to}`}
              defaultValue={pkg.name}
              required
            />
            <Submit>Take it</Submit>
          </ActionForm>
          <ActionForm action={answerOfferAction.bind(null, pkg, pkg.team)}>
            <Submit variant="secondary">Decline</Submit>
          </ActionForm>
        </div>
      ))}
    </Section>
  );
}
