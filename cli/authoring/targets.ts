import { InvalidArgumentError } from "commander";
import type { Form } from "@/lib/core/analysis/report";
import { AppError } from "@/lib/core/errors";
import { findTarget, TARGETS } from "@/lib/harnesses";

export function parseTarget(text: string): string {
  if (findTarget(text)) return text;
  throw new InvalidArgumentError(`The targets are ${TARGETS.map(({ id }) => id).join(", ")}.`);
}

/** The form that was asked for, if the target has it. Otherwise a plugin, for a target that takes plugins. */
export function chooseForm(target: string, asked: Form | undefined): Form {
  const forms: readonly Form[] = findTarget(target)?.forms ?? [];
  const form = asked ?? (forms.includes("plugin") ? "plugin" : "project");
  if (forms.includes(form)) return form;
  throw new AppError(
    "invalid",
    "unknown_form",
    `${target} has no ${form} form. Use --form ${forms.join(" or ")}.`,
  );
}
