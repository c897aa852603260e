import { Lock } from "lucide-react";
import { Link } from "@/app/_components/link";
import { VERDICTS, VerdictBadge } from "@/app/_components/package/badges";
import { byTarget } from "@/app/_components/package/targets";
import { withQuery } from "@/lib/api/url";
import type { Form, Verdict } from "@/lib/core/analysis/report";
import type { VersionContent } from "@/lib/services/packages/read";

export type Entry = VersionContent["compatibility"][number];

export const FORMS: readonly { form: Form; title: string; meaning: string }[] = [
  { form: "plugin", title: "As a plugin", meaning: "The harness installs it." },
  { form: "project", title: "In a project", meaning: "Its files are written into a project or home." },
];

function Cell({ entry }: { entry: Entry | undefined }) {
  if (!entry) {
    return (
      <span className="pl-1.5 text-muted">
        <span aria-hidden="true">–</span>
        <span className="sr-only">Not available</span>
      </span>
    );
  }
  return (
    <span className="flex items-center gap-1">
      <VerdictBadge verdict={entry.verdict} />
      {entry.unaccepted.length > 0 && (
        <Lock role="img" aria-label="Withheld" className="size-3.5 shrink-0 text-danger" />
      )}
    </span>
  );
}

export function Matrix({
  entries,
  path,
  selected,
}: {
  entries: readonly Entry[];
  path: string;
  selected?: string;
}) {
  return (
    <div className="space-y-4">
      <div className="card overflow-hidden">
        <table className="w-full text-left text-sm">
          <caption className="sr-only">The verdict for each target and form</caption>
          <thead className="text-xs text-muted">
            <tr>
              {["Target", ...FORMS.map(({ title }) => title)].map((title) => (
                <th key={title} scope="col" className="py-2.5 pr-1 font-medium first:pl-3">
                  {title}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {byTarget(entries).map(({ target, title, forms }) => (
              <tr
                key={target}
                className="relative border-t hover:bg-page has-aria-[current]:bg-page has-aria-[current]:shadow-[inset_3px_0_var(--color-accent)]"
              >
                <th scope="row" className="py-2 pr-2 pl-3 font-medium wrap-normal">
                  <Link
                    href={`${withQuery(path, { target })}#notes`}
                    aria-current={target === selected ? "true" : undefined}
                    className="after:absolute after:inset-0 aria-[current]:font-semibold aria-[current]:text-accent"
                  >
                    {title}
                  </Link>
                </th>
                {FORMS.map(({ form }) => (
                  <td key={form} className="py-2 pr-1">
                    <Cell entry={forms.find((entry) => entry.form === form)} />
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <ul className="space-y-1.5 text-xs text-muted">
        {Object.entries(VERDICTS).map(([verdict, { meaning }]) => (
          <li key={verdict} className="flex items-center gap-2">
            <VerdictBadge verdict={verdict as Verdict} /> {meaning}
          </li>
        ))}
        <li className="flex items-center gap-2 pl-1.5">
          <Lock className="size-3.5 shrink-0 text-danger" /> Withheld until a reviewer accepts a lost
          restriction.
        </li>
      </ul>
    </div>
  );
}
