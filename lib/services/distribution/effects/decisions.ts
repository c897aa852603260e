import { PROMOTE_COLLECTION } from "@/lib/api/calls/collections";
import type { DecisionName } from "@/lib/api/calls/effects";
import { moveTag, removeTag } from "@/lib/services/packages/tags/move";
import type { Context } from "@/lib/services/platform/context";
import { parseInput } from "@/lib/services/platform/input";
import { approveVersion } from "@/lib/services/review/approve";
import { changePackage } from "@/lib/services/review/change-package";
import { endorseVersion } from "@/lib/services/review/endorse";
import { changePolicyFloor, changeTeamPolicy } from "@/lib/services/review/policies";
import { revokeVersion, unyankVersion, yankVersion } from "@/lib/services/review/withdraw";
import { changeCollection } from "../collections/change";
import { removeEntry, setEntry } from "../collections/edit";
import { restoreCollection } from "../collections/history";
import { leaveOut } from "../collections/leave-out";
import { promoteCollection } from "../collections/promote";
import { recallVersions } from "../recall/recall";
import type { Scope } from "./scope";

/** The parameters of a call's path. Each call has only some of them. */
export type Params = Readonly<
  Record<"team" | "name" | "version" | "tag" | "packageTeam" | "packageName", string>
>;

export interface Decision<Result> {
  scopeOf(params: Params, body: unknown): Scope;
  run(ctx: Context, params: Params, body: unknown): Promise<Result>;
  /** For an approval: whether the policy asks for more, given what the verb's transaction returned. */
  needsMoreApprovals?(outcome: unknown): boolean;
}

const entryIn = ({ packageTeam, packageName }: Params) => ({ team: packageTeam, name: packageName });

function onPackage<Result>(run: Decision<Result>["run"]): Decision<Result> {
  return { scopeOf: (params) => ({ package: params }), run };
}

function onCollection<Result>(run: Decision<Result>["run"]): Decision<Result> {
  return { scopeOf: (params) => ({ collection: params }), run };
}

function onEntry<Result>(run: Decision<Result>["run"]): Decision<Result> {
  return { scopeOf: (params) => ({ collection: params, entry: entryIn(params) }), run };
}

/** Each verb that changes what harnesses get, with what it can change. */
export const VERBS = {
  approve: { ...onPackage(approveVersion), needsMoreApprovals: (approved) => !approved },
  endorse: {
    ...onPackage(endorseVersion),
    needsMoreApprovals: ({ shortfall }: Awaited<ReturnType<typeof endorseVersion>>) => shortfall !== null,
  },
  yank: onPackage(yankVersion),
  unyank: onPackage(unyankVersion),
  revoke: onPackage(revokeVersion),
  recall: onPackage(recallVersions),
  moveTag: onPackage(moveTag),
  removeTag: onPackage(removeTag),
  changePackage: onPackage(changePackage),
  setEntry: onEntry((ctx, params, body) => setEntry(ctx, params, entryIn(params), body)),
  removeEntry: onEntry((ctx, params) => removeEntry(ctx, params, entryIn(params))),
  leaveOut: onCollection(leaveOut),
  promote: {
    scopeOf: (_, body) => ({ collection: parseInput(PROMOTE_COLLECTION.body, body).to }),
    run: promoteCollection,
  },
  restoreCollection: onCollection(restoreCollection),
  changeCollection: onCollection(changeCollection),
  changeTeamPolicy: {
    scopeOf: ({ team }) => ({ policyOf: team }),
    run: (ctx, { team }, body) => changeTeamPolicy(ctx, team, body),
  },
  changePolicyFloor: {
    scopeOf: () => ({ policyOf: null }),
    run: (ctx, _, body) => changePolicyFloor(ctx, body),
  },
} satisfies Record<DecisionName, Decision<unknown>>;
