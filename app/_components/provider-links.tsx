import { withQuery } from "@/lib/api/url";
import type { ProviderId } from "@/lib/core/access/identity";
import { buttonClass } from "./button";

interface Props {
  readonly providers: readonly { id: ProviderId; name: string; startUrl: string }[];
  /** Where the person lands afterwards. */
  readonly next: string;
  /** Whether a password form follows. */
  readonly orPassword: boolean;
}

/** Plain links: each leaves the hub, which Next's router cannot follow. */
export function ProviderLinks({ providers, next, orPassword }: Props) {
  if (providers.length === 0) return null;
  return (
    <div className="space-y-2">
      {providers.map(({ id, name, startUrl }, index) => (
        <a
          key={id}
          href={withQuery(startUrl, { next })}
          className={buttonClass({ variant: index === 0 ? "primary" : "secondary", className: "w-full" })}
        >
          <span className="truncate">Continue with {name}</span>
        </a>
      ))}
      {orPassword && (
        <p className="flex items-center gap-3 pt-3 text-xs text-muted before:flex-1 before:border-t after:flex-1 after:border-t">
          or with a password
        </p>
      )}
    </div>
  );
}
