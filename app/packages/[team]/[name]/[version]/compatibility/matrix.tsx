import { Link } from "@/app/_components/link";
import { VERDICTS, VerdictBadge, WithheldBadge } from "@/app/_components/package/badges";
import type { RouteOutcome } from "@/app/_components/package/targets";
import { OtherHarnesses, RouteVerdict } from "@/app/_components/package/verdicts";
import { withQuery } from "@/lib/api/url";
import type { Verdict } from "@/lib/core/analysis/report";

interface Choosing {
  readonly path: string;
  /** The harness whose notes are shown. */
  readonly selected: string;
}

function Routes({ routes, path, selected }: Choosing & { routes: readonly RouteOutcome[] }) {
  return (
    <div className="card overflow-hidden">
      <table className="w-full text-left text-sm">
        <caption className="sr-only">The verdict for each harness and route</caption>
        <tbody className="divide-y">
          {routes.map((route) => (
            <tr
              key={route.label}
              className="relative hover:bg-page has-aria-[current]:bg-page has-aria-[current]:shadow-[inset_3px_0_var(--color-accent)]"
            >
              <th scope="row" className="py-2 pr-2 pl-3 font-medium wrap-normal">
                <Link
                  href={`${withQuery(path, { target: route.harness })}#notes`}
                  aria-current={route.harness === selected ? "true" : undefined}
                  className="after:absolute after:inset-0 aria-[current]:font-semibold aria-[current]:text-accent"
                >
                  {route.label}
                </Link>
              </th>
              <td className="py-2 pr-2">
                <RouteVerdict outcome={route} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

export function Matrix({
  ours,
  others,
  ...choosing
}: Choosing & Record<"ours" | "others", readonly RouteOutcome[]>) {
  return (
    <div className="space-y-4">
      <Routes routes={ours} {...choosing} />
      <OtherHarnesses routes={others} open={others.some(({ harness }) => harness === choosing.selected)}>
        <Routes routes={others} {...choosing} />
      </OtherHarnesses>
      <ul className="space-y-1.5 text-xs text-muted">
        {Object.entries(VERDICTS).map(([verdict, { meaning }]) => (
          <li key={verdict} className="flex items-center gap-2">
            <VerdictBadge verdict={verdict as Verdict} /> {meaning}
          </li>
        ))}
        <li className="flex items-center gap-2">
          <WithheldBadge /> Nothing arrives until a reviewer accepts a lost restriction.
        </li>
      </ul>
    </div>
  );
}
