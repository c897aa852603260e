import { Badge } from "@/app/_components/badge";
import { Choice, SelectField, TextArea, TextField } from "@/app/_components/fields";
import { counted } from "@/app/_components/format";
import { Options } from "@/app/_components/options";
import { Disclosure } from "@/app/_components/structure";
import type { SourceSummary } from "@/lib/services/intake/sources/find";

const STATES = {
  syncing: { tone: "info", label: "Syncing" },
  synced: { tone: "good", label: "Synced" },
  partial: { tone: "warn", label: "Partly synced" },
  failed: { tone: "danger", label: "Failed" },
} as const;

const POLLS = new Map([
  [60, "Every minute"],
  [300, "Every 5 minutes"],
  [3600, "Every hour"],
  [86_400, "Every day"],
  [0, "Only on a push or by hand"],
]);

export function SourceState({ state }: Pick<SourceSummary, "state">) {
  return <Badge tone={STATES[state].tone}>{STATES[state].label}</Badge>;
}

export function refAndFolderOf({ ref, path }: SourceSummary): string {
  return `${path ?? "The whole repository"}, at ${ref ?? "the default branch"}`;
}

/** What `SourceFields` sends if it is left as it is. */
export function fieldsShownOf({ url, ref, path, newPackages, pollSeconds, trustedKeys }: SourceSummary) {
  // A browser sends a text area's lines with Windows line ends.
  const keys = trustedKeys?.replaceAll(/\r?\n/g, "\r\n");
  return {
    url,
    ref: ref ?? "",
    path: path ?? "",
    newPackages,
    pollSeconds: String(pollSeconds),
    trustedKeys: keys,
  };
}

export function SourceFields({ source }: { source?: SourceSummary }) {
  const pollSeconds = source?.pollSeconds ?? 300;
  return (
    <>
      <TextField
        name="url"
        label="Repository"
        required
        placeholder="https://github.com/acme/skills"
        hint="Its HTTPS address, on a host that an admin allows."
        defaultValue={source?.url}
      />
      <TextField name="ref" label="Branch, tag or commit (optional)" defaultValue={source?.ref ?? ""} />
      <TextField name="path" label="Folder (optional)" defaultValue={source?.path ?? ""} />
      <SelectField
        name="newPackages"
        label="Packages that you have not chosen"
        defaultValue={source?.newPackages ?? "offer"}
      >
        <option value="offer">List them, and let me choose</option>
        <option value="suggested">Submit those that look meant</option>
        <option value="submit">Submit all plugins and skills</option>
      </SelectField>
      <SelectField name="pollSeconds" label="Check for changes" defaultValue={pollSeconds}>
        <Options
          values={[...new Set([...POLLS.keys(), pollSeconds])]}
          label={(seconds) => POLLS.get(seconds) ?? `Every ${counted(seconds, "second")}`}
        />
      </SelectField>
      <Disclosure summary={source?.hasCredential ? "Replace the credential" : "A private repository"}>
        <TextField
          name="password"
          type="password"
          label="Access token"
          hint="One that can only read. It is stored encrypted, and not shown again."
          autoComplete="new-password"
        />
        <TextField name="username" label="User name (optional)" autoComplete="off" />
        {source?.hasCredential && <Choice name="anonymous" label="Remove the stored credential" />}
      </Disclosure>
      <Disclosure summary="Another hub's collection" open={Boolean(source?.trustedKeys)}>
        <TextArea
          name="trustedKeys"
          label="That hub's public keys (optional)"
          hint="Paste its /signing-keys.pem. Reviewers then see who approved each version there."
          defaultValue={source?.trustedKeys ?? ""}
        />
      </Disclosure>
    </>
  );
}
