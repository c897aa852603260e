"use client";

import { TextField } from "@/app/_components/fields";
import { ActionForm, Submit } from "@/app/_components/form";
import { Link } from "@/app/_components/link";
import { Notice } from "@/app/_components/notice";
import { Section } from "@/app/_components/structure";
import { VisibleText } from "@/app/_components/text/visible-text";
import { versionPath } from "@/app/_http/paths";
import type { VersionRef } from "@/lib/services/packages/find";
import type { purgeVersion } from "@/lib/services/review/purge";
import { purgeAction } from "./actions";

function doneMessage({ purged, stillHeldBy }: Awaited<ReturnType<typeof purgeVersion>>) {
  const title = `Purged ${purged.join(", ")}.`;
  if (stillHeldBy.length === 0) {
    return (
      <Notice tone="good" role="status" title={title}>
        No other version holds any of its files.
      </Notice>
    );
  }
  return (
    <Notice tone="warn" role="status" title={`${title} Other versions still hold some of its files.`}>
      <p>
        If one of these files holds the content that you need to erase, purge that version too. This list is
        shown only now.
      </p>
      <ul className="mt-2 space-y-2">
        {stillHeldBy.map((holder) => (
          <li key={versionPath(holder)}>
            <Link className="link font-mono" target="_blank" href={`${versionPath(holder)}/manage`}>
              {holder.team}/{holder.name} {holder.version}
            </Link>
            <code className="block text-xs">
              <VisibleText text={holder.paths.join(", ")} />
            </code>
          </li>
        ))}
      </ul>
    </Notice>
  );
}

/** Stays on the page once the version is purged, to say which versions still hold its files. */
export function Purge({ version, isPurged }: { version: VersionRef; isPurged: boolean }) {
  return (
    <Section
      title={`Purge ${version.version}`}
      lead="For a secret or customer data that got in. Only admins can purge."
    >
      <ActionForm
        action={purgeAction.bind(null, version)}
        confirm={`Erase the files of ${version.name} ${version.version}? This cannot be undone.`}
        showResult={doneMessage}
        className="card space-y-4 border-danger/50 p-5"
      >
        {isPurged ? (
          <p className="text-sm text-muted">Its number, digest and audit events are all that is left.</p>
        ) : (
          <>
            <Notice tone="danger" title="This erases its files, findings and comments for good.">
              Other versions of this package with the same files are purged too. Copies in backups and on
              machines that pulled it stay, so rotate any secret that it held.
            </Notice>
            <TextField
              name="reason"
              label="Reason for purging"
              hint="It is kept and shown, so do not quote the secret."
              required
            />
            <Submit variant="danger">Purge</Submit>
          </>
        )}
      </ActionForm>
    </Section>
  );
}
