import type { Fact } from "./harness";

/** Seen on the real program. */
export const tried = (topic: string, text: string): Fact => ({ topic, text, evidence: "tried" });

/** Found in its documentation or source. */
export const read = (topic: string, text: string): Fact => ({ topic, text, evidence: "read" });
