import { AppError } from "@/lib/core/errors";
import { ROUTES } from "@/lib/harnesses";

const KNOWN = [...new Set(ROUTES.map(({ harness }) => harness))];

/** A choice of harnesses as it is stored: each once, in the usual order, and null for none. An absent one stays absent. */
export function harnessChoice(ids: readonly string[] | null | undefined): string[] | null | undefined {
  if (!ids) return ids;
  const unknown = ids.find((id) => !KNOWN.includes(id));
  if (unknown !== undefined) {
    const message = `harnesses: There is no harness "${unknown}". Choose from ${KNOWN.join(", ")}.`;
    throw new AppError("invalid", "invalid_input", message, { field: "harnesses" });
  }
  return ids.length > 0 ? KNOWN.filter((id) => ids.includes(id)) : null;
}
