import { Ban, Lock } from "lucide-react";
import { Badge } from "@/app/_components/badge";
import { ButtonLink } from "@/app/_components/button";
import { counted } from "@/app/_components/format";
import { Link } from "@/app/_components/link";
import { ApprovalMarks, StateBadge } from "@/app/_components/package/badges";
import { PackageName } from "@/app/_components/package/package-list";
import { titleOf } from "@/app/_components/package/targets";
import { RemoveButton } from "@/app/_components/remove-button";
import { Row } from "@/app/_components/structure";
import {
  collectionPath,
  collectionRef,
  compatibilityPath,
  packagePath,
  versionPath,
} from "@/app/_http/paths";
import { SelectorBadge } from "@/app/collections/_parts/selector";
import { removeEntryAction } from "@/app/collections/actions";
import type { CollectionDescription } from "@/lib/services/distribution/collections/describe";
import type { Obstacle } from "@/lib/services/distribution/gate/versions";
import type { CollectionRef } from "@/lib/services/identity/teams/collection-names";
import { labelOf } from "@/lib/services/platform/labels";

export type Entry = CollectionDescription["entries"][number];

const NAMED_TARGETS = 3;

const REMEDIES: Record<Obstacle["code"], string> = {
  not_visible: "Its team can widen its visibility, or a reviewer here can remove it.",
  no_version: "Approve a version that matches, or change the entry.",
  no_tag: "Make the tag again, or change the entry.",
  revoked: "Choose another version, or move the tag.",
  awaits_review: "It waits in this team's review queue.",
};

/** What someone could still put right. That a target has no use for a package is not among it. */
export function fixableWithheld(entry: Entry) {
  return entry.withheld.filter(({ code }) => code !== "unsupported");
}

/** Each plugin or skill of the entry that is served under another name than its own. */
export function renamesOf({ name, pluginName, skills }: Entry) {
  const plugin = { kind: "plugin", ownName: name, name: pluginName ?? name };
  return [plugin, ...skills.map((skill) => ({ kind: "skill", ...skill }))].filter(
    (each) => each.name !== each.ownName,
  );
}

function Remarks({ entry }: { entry: Entry }) {
  const targets = fixableWithheld(entry).map(({ target }) => titleOf(target));
  const others = targets.length - NAMED_TARGETS;
  return (
    <ul className="space-y-1 text-sm empty:hidden">
      {entry.obstacle && (
        <li>
          {entry.obstacle.message} {REMEDIES[entry.obstacle.code]}
        </li>
      )}
      {entry.deprecation && <li className="text-warn">Deprecated: {entry.deprecation}</li>}
      {targets.length > 0 && entry.version && (
        <li className="text-warn">
          <Lock className="mr-1 inline size-3.5 align-[-2px]" />
          Withheld from {targets.slice(0, NAMED_TARGETS).join(", ")}
          {others > 0 && ` and ${counted(others, "other")}`}.{" "}
          <Link className="link" href={compatibilityPath({ ...entry, version: entry.version })}>
            See why
          </Link>
        </li>
      )}
      {renamesOf(entry).map(({ kind, ownName, name }) => (
        <li key={`${kind} ${name}`} className="text-muted">
          The {kind} <code className="text-code">{ownName}</code> is served as{" "}
          <code className="text-code text-ink">{name}</code>: another package had that name first.
        </li>
      ))}
    </ul>
  );
}

/** `editable` is the collection, where the reader may change it. */
export function EntryRow({ entry, editable }: { entry: Entry; editable?: CollectionRef }) {
  const { team, name, version, state, obstacle } = entry;
  const label = labelOf(entry);
  const controls = editable && (
    <>
      {obstacle?.code !== "not_visible" && (
        <ButtonLink
          small
          href={`${collectionPath(editable)}/entries/${label}`}
          aria-label={`Change ${label}`}
        >
          Change
        </ButtonLink>
      )}
      <RemoveButton
        action={removeEntryAction.bind(null, editable, collectionRef(entry))}
        verb="Remove"
        what={label}
        effect="Harnesses lose it at their next update."
      />
    </>
  );
  return (
    <Row end={controls}>
      <p className="flex flex-wrap items-center gap-x-2.5 gap-y-1">
        <Link
          href={version ? versionPath({ team, name, version }) : packagePath(entry)}
          className="hover:text-accent"
        >
          <PackageName team={team} name={name} />
        </Link>
        {version && <code className="text-xs">{version}</code>}
        <SelectorBadge selector={entry.selector} />
        {state && state !== "approved" && <StateBadge state={state} />}
        <ApprovalMarks version={entry} />
        {obstacle && (
          <Badge tone="danger" icon={Ban}>
            Delivers nothing
          </Badge>
        )}
      </p>
      {entry.description && <p className="line-clamp-1 text-sm text-muted">{entry.description}</p>}
      <Remarks entry={entry} />
    </Row>
  );
}
