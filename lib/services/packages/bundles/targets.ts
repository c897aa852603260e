import { FormQuery } from "@/lib/api/calls/packages";
import type { Form } from "@/lib/core/analysis/report";
import { AppError } from "@/lib/core/errors";
import { findTarget, TARGETS } from "@/lib/harnesses";
import { parseInput } from "@/lib/services/platform/input";

export function requireTarget(id: string, kind: "invalid" | "not_found") {
  const target = findTarget(id);
  if (target) return target;
  const known = TARGETS.map((each) => each.id).join(", ");
  throw new AppError(kind, "unknown_target", `"${id}" is not a target. The targets are: ${known}.`);
}

/** The form asked for; otherwise the plugin form, or the only one that the target has. */
export function chooseForm(targetId: string, raw: unknown): Form {
  const { title, forms } = requireTarget(targetId, "not_found");
  const { form = forms.includes("plugin") ? "plugin" : "project" } = parseInput(FormQuery, raw);
  if (forms.includes(form)) return form;
  throw new AppError("not_found", "unsupported_form", `${title} has no ${form} form.`);
}
