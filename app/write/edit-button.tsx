import { ActionForm, Submit } from "@/app/_components/form";
import type { VersionRef } from "@/lib/services/packages/find";
import { editVersionAction } from "./actions";

export function EditButton({ version }: { version: VersionRef }) {
  return (
    <ActionForm action={editVersionAction.bind(null, version)} className="space-y-2">
      <Submit small variant="secondary" title="Open the newest work as a private draft">
        Edit
      </Submit>
    </ActionForm>
  );
}
