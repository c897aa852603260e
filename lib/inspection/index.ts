import type { Inspection } from "@/lib/core/analysis/inspection";
import type { InspectionInput } from "./inspect";

export { type Alteration, compareInspections, type InspectionChanges } from "./compare";
export { revealHidden, type Segment } from "./hidden";
export { maskSecrets, maskValue } from "./mask";
export type { InspectionInput };

/** What a package runs, grants, restricts and hides. The parsers load on the first call. */
export async function inspectPackage(input: InspectionInput): Promise<Inspection> {
  const { inspect } = await import("./inspect");
  return inspect(input);
}
