import { NO_LICENSE } from "@/lib/core/publishing/review-policy";

export function licensesInWords(licenses: readonly string[]): string {
  return licenses.join(", ") || "None stated";
}

/** Completes "The policy does not allow…". */
export function forbiddenLicensesInWords(forbidden: readonly string[]): string {
  if (forbidden.includes(NO_LICENSE)) return "a package that states no licence";
  return `the ${forbidden.length > 1 ? "licences" : "licence"} ${forbidden.map((each) => `"${each}"`).join(", ")}`;
}
