import type { Hook } from "@/lib/core/model/schema";
import type { Part } from "../harness";

/** For a harness that the hook adapter cannot speak for. A hook from elsewhere would be installed, and check nothing. */
export function onlyOwnHooks(part: Part<Hook>): Part<Hook> {
  return {
    ...part,
    write(hook, out) {
      if (hook.harness === out.harness.id) return part.write?.(hook, out) ?? false;
      const { title } = out.harness;
      const why = `${title} gives its hooks other input and expects other answers, and the hook adapter does not know them.`;
      return out.lose(hook, undefined, { why, fix: `Write a hook for ${title}, or do not deliver to it.` });
    },
  };
}
