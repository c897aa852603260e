import type { ReactNode } from "react";
import { Choice } from "@/app/_components/fields";
import type { Secret } from "../_http/call-api";

/** Adds the secrets that refusals name. The hub no longer names one that is marked, and it must stay in view. */
export function withSecretsOf(
  known: readonly Secret[],
  refusals: readonly ({ name?: string; secrets?: unknown } | undefined)[],
): Secret[] {
  const named = refusals.flatMap((refusal) =>
    ((refusal?.secrets ?? []) as Secret[]).map((secret) => ({ ...secret, name: refusal?.name })),
  );
  return [...new Map([...known, ...named].map((secret) => [secret.id, secret])).values()];
}

interface Props {
  readonly secrets: readonly Secret[];
  readonly examples: readonly string[];
  readonly onChange: (examples: string[]) => void;
  readonly fix: (secret: Secret) => ReactNode;
}

export function SecretChoices({ secrets, examples, onChange, fix }: Props) {
  if (secrets.length === 0) return null;
  const mark = (id: string, marked: boolean) =>
    onChange(marked ? [...examples, id] : examples.filter((each) => each !== id));
  return (
    <fieldset className="min-w-0 space-y-3 rounded-xl border border-warn/40 px-4 pt-2 pb-4">
      <legend className="mb-0 px-1 text-sm font-medium">Secrets</legend>
      <p className="text-sm text-muted">
        Whoever installs the package can read these. Remove a real one, and have it replaced.
      </p>
      {secrets.map((secret) => (
        <div key={secret.id} className="flex flex-wrap items-center justify-between gap-2">
          <Choice
            label={`${secret.path}:${secret.line} is only an example`}
            hint={secret.name ? `${secret.kind}, in ${secret.name}` : secret.kind}
            checked={examples.includes(secret.id)}
            onChange={({ target }) => mark(secret.id, target.checked)}
          />
          {fix(secret)}
        </div>
      ))}
    </fieldset>
  );
}
