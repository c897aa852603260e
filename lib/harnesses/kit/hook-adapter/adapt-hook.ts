import type { Hook } from "@/lib/core/model/schema";
import { newNames } from "../write/new-names";
import type { Writer } from "../write/writer";
import { throughAdapter } from "./bundle";

/**
 * Every command hook passes through here on its way to a target, before its fields are written.
 * `hook.harness` names the harness whose stdin and answers the script expects. Returns the hook
 * to write, and notes whatever will not work as it did.
 */
export function adaptHook(hook: Hook, out: Writer): Hook {
  if (hook.harness === out.harness.id) {
    // The adapter can give a hook the names that the package's tools had where it was written.
    return (newNames(out, hook).needsOldToolNames(hook) && throughAdapter(hook, out)) || hook;
  }
  const adapted = throughAdapter(hook, out);
  if (adapted) return adapted;
  out.note(hook, "protocol", {
    outcome: "unknown",
    weakens: hook.canBlock,
    why: `The script was written for another harness. ${out.harness.title} may send it other input, and may not understand its answer.`,
    fix: `Try the hook in ${out.harness.title}.`,
  });
  return hook;
}
