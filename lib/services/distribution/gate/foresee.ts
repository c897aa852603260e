import { among } from "@/db/among";
import type { Queryable } from "@/db/client";
import { analyses } from "@/db/schema/packages";
import type { Analysis, Form } from "@/lib/core/analysis/report";
import { outlineOf } from "@/lib/core/delivery/plan";
import { type ChooseOptions, chooseForRoutes, type RouteRequest } from "./choose";

/** What one route gets of one package. */
export interface Foreseen {
  readonly version: string | null;
  readonly components: readonly string[];
  readonly waiting: readonly string[];
  /** The version that was asked for, where a loss or a dependency withholds it. */
  readonly keptBack: string | null;
  /** Which dependency that is. */
  readonly unmet?: string;
}

export const NOTHING: Foreseen = { version: null, components: [], waiting: [], keptBack: null };

/**
 * The gate's decisions, worked out from the stored analyses. It renders nothing and only reads, so it can be
 * asked inside a transaction that is later undone. It remembers the analyses that it has read.
 */
export function foresight(db: Queryable) {
  const known = new Map<string, Analysis>();
  async function load(requests: readonly RouteRequest[]) {
    const ids = new Set(requests.map(({ version }) => version.id).filter((id) => !known.has(id)));
    if (ids.size === 0) return;
    const { versionId, analysis } = analyses;
    const rows = await db.select({ versionId, analysis }).from(analyses).where(among(versionId, ids));
    for (const row of rows) known.set(row.versionId, row.analysis);
  }

  return async (requests: readonly RouteRequest[], form: Form, options?: ChooseOptions) => {
    const outlineFor = ({ version, target }: RouteRequest) => {
      const analysis = known.get(version.id);
      const entry = analysis?.compatibility.find((each) => each.target === target && each.form === form);
      return analysis && entry && outlineOf(analysis, entry);
    };
    const choiceOf = await chooseForRoutes(
      db,
      requests,
      (wanted) => load(wanted).then(() => outlineFor),
      options,
    );
    return (request: RouteRequest): Foreseen => {
      const { asked, chosen, unmet } = choiceOf(request);
      return {
        version: chosen?.version.version ?? null,
        components: chosen?.plan?.delivered ?? [],
        waiting: chosen?.plan?.waiting ?? [],
        keptBack: unmet || asked.plan?.withheld === "losses_not_accepted" ? asked.version.version : null,
        unmet,
      };
    };
  };
}

export type Foresight = ReturnType<typeof foresight>;
