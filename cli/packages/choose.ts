import { AppError } from "@/lib/core/errors";
import { hubFor } from "../hub/named-hub";
import { findVersion } from "../hub/version-bundles";
import { chooseTargets } from "../machine/choose-targets";
import { detectTargets } from "../machine/detect-harnesses";
import { installRootOf } from "../machine/folders";
import { chooseSome } from "../terminal/choose";
import type { Context } from "../terminal/context";
import { formOf } from "../writes/install-root";
import type { ChangeOptions } from "./changes";

/** The options of `add`, with the harnesses and a lone package's components as the user ticks them. */
export async function withChoices(
  specs: readonly string[],
  options: ChangeOptions,
  context: Context,
): Promise<ChangeOptions> {
  const [spec = "", another] = specs;
  if (another || options.collection)
    throw new AppError("invalid", "invalid_name", "--choose is for one package.");
  const root = installRootOf(context, options);
  const { record } = await findVersion(
    hubFor(context, { token: "optional" }),
    /@\d+\.\d+\.\d+/.test(spec) ? spec : spec.replace(/@.*/, ""),
  );
  // Guards and rules come with every selection.
  const choices = record.components
    .filter((each) => !each.restricts)
    .map((each) => ({ value: `${each.kind}:${each.name}`, hint: each.description, isTicked: true }));
  const only = choices.length > 1 ? await chooseSome(context, "Which components?", choices) : [];
  const target = options.target ?? (await chooseTargets(context, formOf(root), detectTargets(context, root)));
  return only.length > 0 && only.length < choices.length
    ? { ...options, target, only }
    : { ...options, target, all: true };
}
