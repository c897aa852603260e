import type { InstallForm } from "@/lib/core/install/protocol";
import { findTarget } from "@/lib/harnesses";
import { installTargets } from "@/lib/harnesses/install/installing";
import { chooseSome } from "../terminal/choose";
import type { Context } from "../terminal/context";

/** `found` come first, and are ticked. */
export function chooseTargets(
  context: Context,
  form: InstallForm,
  found: readonly string[],
): Promise<string[]> {
  const choices = [...new Set([...found, ...installTargets(form)])].map((value) => ({
    value,
    label: findTarget(value)?.title,
    isTicked: found.includes(value),
  }));
  return chooseSome(context, "Which harnesses?", choices);
}
