import { Badge } from "@/app/_components/badge";
import { CredentialUse } from "@/app/_components/credential-use";
import { SelectField } from "@/app/_components/fields";
import { Submit } from "@/app/_components/form";
import { Link } from "@/app/_components/link";
import { PAGE_SIZE, PagedRows } from "@/app/_components/paged-rows";
import { RemoveButton } from "@/app/_components/remove-button";
import { Disclosure } from "@/app/_components/structure";
import type { Query } from "@/lib/api/url";
import type { KeyRef, PullKey } from "@/lib/services/distribution/keys/find";
import { labelOf } from "@/lib/services/platform/labels";
import { collectionPath } from "../_http/paths";
import { revokeKeyAction, rotateKeyAction } from "./actions";
import { NewKeyForm } from "./new-key-form";

const OVERLAPS = [
  { hours: 0, label: "Not at all" },
  { hours: 24, label: "For a day" },
  { hours: 7 * 24, label: "For a week" },
  { hours: 30 * 24, label: "For 30 days" },
];

function Rotation({ keyRef }: { keyRef: KeyRef }) {
  return (
    <Disclosure summary="Rotate">
      <NewKeyForm action={rotateKeyAction.bind(null, keyRef)}>
        <div className="grid max-w-md grid-cols-[minmax(0,1fr)_auto] items-end gap-2">
          <SelectField name="overlapHours" label="The old key keeps working" defaultValue={7 * 24}>
            {OVERLAPS.map(({ hours, label }) => (
              <option key={hours} value={hours}>
                {label}
              </option>
            ))}
          </SelectField>
          <Submit variant="secondary">Issue a new key</Submit>
        </div>
      </NewKeyForm>
    </Disclosure>
  );
}

function KeyRow({ pullKey, viewerId }: { pullKey: PullKey; viewerId?: string }) {
  const { id, name, owner, collection } = pullKey;
  const keyRef = { ...collection, id };
  const isService = owner.kind === "service";
  const isOwn = owner.id === viewerId;
  return (
    <li className="space-y-1 px-4 py-3">
      <div className="flex items-center gap-4">
        <div className="min-w-0 flex-1 space-y-1">
          <p className="text-sm text-muted">
            <span className="font-medium text-ink">{name}</span> {!isOwn && !isService && `of ${owner.name} `}
            for{" "}
            <Link className="link" href={collectionPath(collection)}>
              {labelOf(collection)}
            </Link>{" "}
            {isService && <Badge tone="info">Service key</Badge>}
          </p>
          <CredentialUse {...pullKey} />
        </div>
        <RemoveButton
          action={revokeKeyAction.bind(null, keyRef)}
          verb="Revoke"
          what={name}
          effect="A harness that uses this key will get no more updates or recalls."
        />
      </div>
      {(isOwn || isService) && <Rotation keyRef={keyRef} />}
    </li>
  );
}

/**
 * A row that a rotation pushed to the next page would lose the new key that it shows. So a list of several pages has
 * the oldest first, after the viewer's own.
 */
function inStableOrder(keys: readonly PullKey[], viewerId?: string): readonly PullKey[] {
  if (keys.length <= PAGE_SIZE) return keys;
  return keys.toReversed().sort((a, b) => Number(b.owner.id === viewerId) - Number(a.owner.id === viewerId));
}

interface Props {
  /** The newest first. */
  readonly keys: readonly PullKey[];
  readonly query: Query;
  readonly viewerId?: string;
}

export function KeyList({ keys, query, viewerId }: Props) {
  return (
    <PagedRows items={inStableOrder(keys, viewerId)} query={query} name="keys">
      {(key) => <KeyRow key={key.id} pullKey={key} viewerId={viewerId} />}
    </PagedRows>
  );
}
