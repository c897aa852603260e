import { AppError } from "../errors";

export const VERSION_STATES = [
  "pending",
  "changes_requested",
  "approved",
  "rejected",
  "yanked",
  "revoked",
  "purged",
  "withdrawn",
] as const;
export type VersionState = (typeof VERSION_STATES)[number];

interface Move {
  readonly from: readonly VersionState[];
  readonly to: VersionState;
  readonly done: string;
}

const UNDECIDED = ["pending", "changes_requested"] as const;

const MOVES = {
  approve: { from: UNDECIDED, to: "approved", done: "approved" },
  requestChanges: { from: UNDECIDED, to: "changes_requested", done: "sent back" },
  askAgain: { from: [...UNDECIDED, "withdrawn"], to: "pending", done: "sent for review again" },
  withdraw: { from: UNDECIDED, to: "withdrawn", done: "withdrawn" },
  reject: { from: UNDECIDED, to: "rejected", done: "rejected" },
  yank: { from: ["approved"], to: "yanked", done: "yanked" },
  unyank: { from: ["yanked"], to: "approved", done: "restored" },
  revoke: { from: [...UNDECIDED, "approved", "yanked"], to: "revoked", done: "revoked" },
  purge: { from: VERSION_STATES.filter((state) => state !== "purged"), to: "purged", done: "purged" },
} as const satisfies Record<string, Move>;

export type Decision = keyof typeof MOVES;

export function inWords(state: VersionState): string {
  return state === "changes_requested" ? "waiting for changes" : state;
}

export function allows(state: VersionState, decision: Decision): boolean {
  const move: Move = MOVES[decision];
  return move.from.includes(state);
}

interface Progress {
  readonly state: VersionState;
  readonly supersededBy: string | null;
}

export function isInQueue({ state, supersededBy }: Progress): boolean {
  return state === "pending" && supersededBy === null;
}

/** The later version that took this one out of the queue. Once this one is decided, that no longer matters. */
export function supersederOf(version: Progress): string | null {
  return allows(version.state, "approve") ? version.supersededBy : null;
}

export function nextState(state: VersionState, decision: Decision): VersionState {
  const { to, done } = MOVES[decision];
  if (allows(state, decision)) return to;
  const message =
    inWords(state) === done
      ? `This version is already ${done}.`
      : `This version is ${inWords(state)}, so it cannot be ${done}.`;
  throw new AppError("conflict", "wrong_state", message, { state });
}

/** A yanked version still reaches whoever pinned it exactly. */
export const DELIVERABLE_STATES: readonly VersionState[] = ["approved", "yanked"];

export function isDeliverable(state: VersionState): boolean {
  return DELIVERABLE_STATES.includes(state);
}
