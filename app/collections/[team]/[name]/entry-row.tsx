import { Ban, Lock } from "lucide-react";
import { Badge } from "@/app/_components/badge";
import { ButtonLink } from "@/app/_components/button";
import { EffectDialog } from "@/app/_components/effect/dialog";
import { counted } from "@/app/_components/format";
import { Link } from "@/app/_components/link";
import { ApprovalMarks, StateBadge } from "@/app/_components/package/badges";
import { PackageName } from "@/app/_components/package/package-list";
import { Row } from "@/app/_components/structure";
import {
  collectionPath,
  collectionRef,
  compatibilityPath,
  packagePath,
  versionPath,
} from "@/app/_http/paths";
import { routesInWords, SERVED_ROUTES } from "@/app/collections/_parts/routes";
import { SelectorBadge, selectionInWords, someOf } from "@/app/collections/_parts/selector";
import { removeEntryAction } from "@/app/collections/actions";
import { selectsAll } from "@/lib/core/delivery/selection";
import { groupBy } from "@/lib/core/lists";
import type { CollectionDescription } from "@/lib/services/distribution/collections/describe";
import type { Obstacle } from "@/lib/services/distribution/gate/versions";
import type { CollectionRef } from "@/lib/services/identity/teams/collection-names";
import { labelOf } from "@/lib/services/platform/labels";

export type Entry = CollectionDescription["entries"][number];

const REMEDIES: Record<Obstacle["code"], string> = {
  not_visible: "Its team can widen its visibility, or a reviewer here can remove it.",
  no_version: "Approve a version that matches, or change the entry.",
  no_tag: "Make the tag again, or change the entry.",
  revoked: "Choose another version, or move the tag.",
  awaits_review: "It waits in this team's review queue.",
  dependency_unmet: "It arrives once its dependencies can.",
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

interface Props {
  readonly entry: Entry;
  /** Those to name. */
  readonly harnesses: readonly string[];
}

/** What is kept from which routes. Routes that fare alike share a line. */
function HeldBack({ entry, harnesses }: Props) {
  const { version } = entry;
  if (!version) return null;
  const held = [
    ...fixableWithheld(entry).map(({ target, keeps }) => ({
      target,
      what: keeps ? `Stays at ${keeps} for` : "Withheld from",
    })),
    ...entry.waiting.map(({ target, components }) => ({
      target,
      what: `${someOf(components)} ${components.length === 1 ? "waits" : "wait"} for a reviewer in`,
    })),
  ];
  return [...groupBy(held, ({ what }) => what)].map(([what, alike]) => {
    const targets = alike.map(({ target }) => target);
    const isOurs = SERVED_ROUTES.some(
      ({ harness, target }) => harnesses.includes(harness) && targets.includes(target),
    );
    return (
      <li key={what} className={isOurs ? "text-warn" : "text-muted"}>
        <Lock className="mr-1 inline size-3.5 align-[-2px]" />
        {what} {routesInWords(targets, harnesses)}.{" "}
        <Link className="link" href={compatibilityPath({ ...entry, version })}>
          See why
        </Link>
      </li>
    );
  });
}

function Remarks({ entry, harnesses }: Props) {
  const { selection, selected, dropped, brokenReferences } = entry;
  return (
    <ul className="space-y-1 text-sm wrap-anywhere empty:hidden">
      {entry.obstacle && (
        <li>
          {entry.obstacle.message} {REMEDIES[entry.obstacle.code]}
        </li>
      )}
      {entry.unmet && !entry.obstacle && (
        <li className="text-warn">
          {entry.unmet.version} is kept back. {entry.unmet.message}
        </li>
      )}
      {entry.neededBy.length > 0 && <li className="text-muted">Needed by {someOf(entry.neededBy)}.</li>}
      {entry.deprecation && <li className="text-warn">Deprecated: {entry.deprecation}</li>}
      {!selectsAll(selection) && <li className="text-muted">{selectionInWords(selection)}</li>}
      {dropped.length > 0 && (
        <li className="text-warn">
          {entry.version} no longer has {someOf(dropped)}.{" "}
          {selected?.count ? "The rest still arrives." : "Nothing that was chosen is left."}
        </li>
      )}
      {brokenReferences.map(({ component, refersTo }) => (
        <li key={component} className="text-warn">
          {component} refers to {someOf(refersTo)}, which this entry leaves out.
        </li>
      ))}
      <HeldBack entry={entry} harnesses={harnesses} />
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
export function EntryRow({ entry, editable, harnesses }: Props & { editable?: CollectionRef }) {
  const { team, name, version, state, obstacle } = entry;
  const label = labelOf(entry);
  const controls = editable && !entry.onlyNeeded && (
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
      <EffectDialog
        action={removeEntryAction.bind(null, editable, collectionRef(entry))}
        verb="Remove"
        what={label}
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
        {entry.onlyNeeded ? (
          <Badge tone="info">Dependency</Badge>
        ) : (
          <SelectorBadge selector={entry.selector} />
        )}
        {entry.selected && (
          <Badge tone="info">
            {entry.selected.count} of {counted(entry.selected.of, "component")}
          </Badge>
        )}
        {state && state !== "approved" && <StateBadge state={state} />}
        <ApprovalMarks version={entry} />
        {obstacle && (
          <Badge tone="danger" icon={Ban}>
            Delivers nothing
          </Badge>
        )}
      </p>
      {entry.description && <p className="line-clamp-1 text-sm text-muted">{entry.description}</p>}
      <Remarks entry={entry} harnesses={harnesses} />
    </Row>
  );
}
