import { Badge } from "@/app/_components/badge";
import { TextField } from "@/app/_components/fields";
import { ActionForm, Submit } from "@/app/_components/form";
import { counted } from "@/app/_components/format";
import { Link } from "@/app/_components/link";
import { EmptyNote, Row, Rows, Section } from "@/app/_components/structure";
import { collectionPath } from "@/app/_http/paths";
import { SelectorBadge } from "@/app/collections/_parts/selector";
import type { RecallPreview } from "@/lib/services/distribution/recall/recall";
import type { PackageRef } from "@/lib/services/packages/find";
import { labelOf } from "@/lib/services/platform/labels";
import { recallAction } from "./actions";

function Outcome({ before, after }: { before: string; after: string | null }) {
  if (after === before) return <Badge>Stays at {before}</Badge>;
  if (after === null) return <Badge tone="danger">Withdraws the package</Badge>;
  return <Badge tone="warn">Falls back to {after}</Badge>;
}

export function Preview({ pkg, range, preview }: { pkg: PackageRef; range: string; preview: RecallPreview }) {
  const { versions, collections } = preview;
  const howMany = counted(versions.length, "version");
  return (
    <Section
      id="preview"
      title={`What recalling ${range} would do`}
      lead={`It revokes ${howMany}: ${versions.map(({ version }) => version).join(", ")}. Any version with the same files as a recalled one is revoked too.`}
    >
      {collections.length > 0 ? (
        <Rows>
          {collections.map((collection) => (
            <Row
              key={labelOf(collection)}
              end={<Outcome before={collection.before} after={collection.after} />}
            >
              <p className="flex flex-wrap items-center gap-x-2.5 gap-y-1 text-sm">
                <Link className="link font-mono" href={collectionPath(collection)}>
                  {labelOf(collection)}
                </Link>
                <SelectorBadge selector={collection.selector} />
                <span className="text-muted">delivers {collection.before} now</span>
              </p>
            </Row>
          ))}
        </Rows>
      ) : (
        <EmptyNote>No collection that you can read delivers this package.</EmptyNote>
      )}
      <ActionForm
        action={recallAction.bind(null, pkg, range)}
        confirm={`Recall ${howMany} of ${labelOf(pkg)}? This cannot be undone.`}
        className="card space-y-4 border-danger/50 p-5"
      >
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
