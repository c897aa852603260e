import { HARNESSES } from "../registry";

const BY_PRODUCT = new Map(HARNESSES.map(({ id }) => [id.replace(/_cli$/, ""), id]));

/** The harness that a request's `User-Agent` begins with, as in `opencode/1.2` or `claude-code/2.1`. Git names only itself. */
export function harnessOfAgent(userAgent = ""): string | undefined {
  return BY_PRODUCT.get(/^[a-z]+/i.exec(userAgent)?.[0].toLowerCase() ?? "");
}
