import { useEffect, useState } from "react";
import { HARNESS_COOKIE, remember, rememberedHarnessNow } from "./remember";

/** The person's harness, which is remembered across pages. `sent` is what the server knew. */
export function useHarness(sent: string | undefined) {
  const [harness, setHarness] = useState(sent);
  useEffect(() => setHarness((shown) => rememberedHarnessNow() ?? shown), []);
  function choose(next: string) {
    setHarness(next);
    remember(HARNESS_COOKIE, next);
  }
  return [harness, choose] as const;
}
