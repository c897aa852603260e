import { HARNESSES } from "../registry";

export { claudeAiNotes } from "../targets/claude/hosted";

/** Each product that reads a marketplace from a git host, with the target whose marketplace that is. */
export const HOSTED_PRODUCTS = HARNESSES.flatMap(({ id, hosted }) =>
  hosted ? { target: id, ...hosted } : [],
);
