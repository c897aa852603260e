import type { Effect } from "@/lib/api/calls/effects";

/** What a server action answers to its form. */
export type ActionState<Result = unknown> =
  | { readonly status: "idle" }
  | { readonly status: "done"; readonly result: Result }
  | { readonly status: "previewed"; readonly effect: Effect }
  | {
      readonly status: "refused";
      readonly code: string;
      readonly message: string;
      readonly field?: string;
      readonly typed: Readonly<Record<string, string | undefined>>;
    };

export type FormAction<Result = unknown> = (
  previous: ActionState<Result>,
  form: FormData,
) => Promise<ActionState<Result>>;

/** The codes of the refusals after which the page is shown anew. */
export const STALE_PAGE = [
  "effect_changed",
  "comparison_stale",
  "objection_unseen",
  "superseded",
  "wrong_state",
];
