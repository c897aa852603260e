import type { z } from "zod";
import { ADMINISTRATION } from "./administration";
import { COLLECTIONS } from "./collections";
import { PACKAGES } from "./packages";
import { PUBLISHING } from "./publishing";
import { REVIEW } from "./review";
import { TEAMS } from "./teams";

/**
 * The JSON that each call answers with, by its method and its pattern under `/api/v1`. Only the OpenAPI document
 * reads these. They stand apart from the routes so that a running hub does not hold them in memory.
 */
export const ANSWERS: Readonly<Record<string, z.ZodType>> = {
  ...PACKAGES,
  ...PUBLISHING,
  ...REVIEW,
  ...COLLECTIONS,
  ...TEAMS,
  ...ADMINISTRATION,
};
