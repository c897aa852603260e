import { CheckAll } from "@/app/_components/check-all";
import { Choice } from "@/app/_components/fields";
import { ActionForm, Submit } from "@/app/_components/form";
import { NoEnterSubmit } from "@/app/_components/no-enter-submit";
import { titleOf } from "@/app/_components/package/targets";
import { Rows, Section } from "@/app/_components/structure";
import { VisibleText } from "@/app/_components/text/visible-text";
import { OverrideField } from "@/app/review/override-field";
import type { listHeldBundles } from "@/lib/services/distribution/held";
import { EffectView } from "../_components/effect/view";
import { releaseAction } from "./actions";

type HeldBundle = Awaited<ReturnType<typeof listHeldBundles>>["items"][number];

function Changes({ title, lines }: { title: string; lines: readonly string[] }) {
  if (lines.length === 0) return null;
  return (
    <div>
      <dt className="text-xs text-muted">{title}</dt>
      {[...new Set(lines)].map((line) => (
        <dd key={line} className="font-mono text-code whitespace-pre-wrap">
          <VisibleText text={line} />
        </dd>
      ))}
    </div>
  );
}

const NO_OTHER_EFFECT = { fingerprint: "", versions: [], keysEnded: 0, needsMoreApprovals: false };

function HeldRow({ held }: { held: HeldBundle }) {
  const described = (runs: HeldBundle["runs"]) => runs.map(({ when, command }) => `${when}: ${command}`);
  const before = described(held.runsBefore);
  const after = described(held.runs);
  return (
    <li className="space-y-2 px-4 py-3">
      <Choice
        name="id"
        value={held.id}
        label={`${held.team}/${held.name} ${held.version}`}
        hint={
          held.changes
            ? "Some harnesses get none of it today"
            : `A new conversion for ${titleOf(held.target)}`
        }
      />
      {held.changes && (
        <div className="pl-6.5">
          <EffectView
            effect={{ ...NO_OTHER_EFFECT, changes: held.changes, usedHarnesses: held.usedHarnesses }}
          />
        </div>
      )}
      <dl className="space-y-2 pl-6.5">
        <Changes title="Will run" lines={after.filter((run) => !before.includes(run))} />
        <Changes title="Will no longer run" lines={before.filter((run) => !after.includes(run))} />
        <Changes title="Restrictions lost" lines={held.newLosses.map(({ why }) => why)} />
        <Changes title="Changed files" lines={held.changedFiles} />
      </dl>
    </li>
  );
}

interface Props {
  readonly items: readonly HeldBundle[];
  /** There is no other page. */
  readonly isWhole: boolean;
  readonly isAdmin: boolean;
}

export function HeldBundles({ items, isWhole, isAdmin }: Props) {
  return (
    <ActionForm action={releaseAction}>
      <NoEnterSubmit />
      <Section
        title="Held after an upgrade"
        count={isWhole ? items.length : undefined}
        lead="Since its upgrade, the hub would deliver these approved versions differently. Nothing changes for any harness until you release them."
        actions={<CheckAll name="id" />}
      >
        <Rows>
          {items.map((held) => (
            <HeldRow key={held.id} held={held} />
          ))}
        </Rows>
      </Section>
      {isAdmin && (
        <OverrideField label="Reason for an override" hint="Needed only for versions that you submitted." />
      )}
      <Submit>Release selected</Submit>
    </ActionForm>
  );
}
