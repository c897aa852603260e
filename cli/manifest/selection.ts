import { sameData } from "@/lib/core/text/data-formats";

/** The components that an entry takes. With neither list, all of them. */
export interface Lists {
  only?: string[];
  except?: string[];
}

/** Just the lists that are set, so that an entry without a selection is written without one. */
export function listsOf({ only, except }: Lists = {}): Lists {
  return { ...(only && { only }), ...(except && { except }) };
}

export const namesIn = ({ only = [], except = [] }: Lists = {}) => [...only, ...except];

export function sameLists(a: Lists = {}, b: Lists = {}): boolean {
  const sorted = ({ only, except }: Lists) => [only, except].map((list) => [...new Set(list)].sort());
  return sameData(sorted(a), sorted(b));
}
