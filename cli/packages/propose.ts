import { PROPOSE_CHANGE } from "@/lib/api/calls/community";
import { SOURCE } from "@/lib/api/calls/packages";
import type { ParsedResponse } from "@/lib/api/contract";
import { AppError } from "@/lib/core/errors";
import { changesBetween } from "@/lib/core/files/changes";
import { patchBetween } from "@/lib/core/files/patch";
import { limitsFrom } from "@/lib/core/limits";
import { analysePackage } from "@/lib/harnesses";
import { Hub } from "../hub/hub";
import { fetchZip } from "../hub/version-bundles";
import { refOf } from "../manifest/names";
import type { SyncOptions } from "../sources/source";
import { agreesFirst } from "../terminal/ask";
import { type Context, EXIT, type ExitCode } from "../terminal/context";
import { warningLine } from "../terminal/terminal";
import { openInstalled } from "./installed";
import { patchLines, placeOfEdit, requireInstalled } from "./list";
import { inSourceFiles } from "./source-edits";

function outcomeLines(
  id: string,
  { outcome, version, mergedWith, state, url }: ParsedResponse<typeof PROPOSE_CHANGE>,
  dryRun = false,
): string[] {
  if (outcome === "unchanged") return [`${id}@${version} has this change already.`];
  if (dryRun)
    return [
      outcome === "sent"
        ? `This would go to the publishers of ${id}.`
        : `This would become ${id}@${version}.`,
      "This was a dry run: nothing was sent.",
    ];
  const done =
    outcome === "sent"
      ? `Sent to the publishers of ${id}. Their answer will reach your inbox.`
      : `Submitted ${id}@${version}${state === "pending" ? " for review" : ""}.`;
  return [
    done,
    ...(mergedWith ? [`It is merged with the newer ${mergedWith}.`] : []),
    ...(url ? [`  ${url}`] : []),
    'Once it is approved, "skillcrib update" installs it in place of your edits.',
  ];
}

export async function propose(
  spec: string,
  options: SyncOptions & { readonly message?: string },
  context: Context,
): Promise<ExitCode> {
  const { out, err } = context;
  const installed = await openInstalled(options, context);
  const id = requireInstalled(installed, spec);
  if (!installed.edits.some(({ owner }) => owner === id))
    throw new AppError(
      "invalid",
      "nothing_edited",
      `No installed file of ${id} has been edited, so there is nothing to propose.`,
    );
  const hub = new Hub(context, { named: installed.manifest.hub });
  const params = { ...refOf(id), version: installed.packages.get(id)?.version ?? "" };
  const limits = limitsFrom(context.env);
  const base = await fetchZip(hub, { params }, SOURCE, {}, limits);
  const { files, unmapped } = inSourceFiles(
    id,
    installed,
    base,
    analysePackage({ name: params.name, files: base }, limits).model,
  );
  const leftOut = unmapped.map(({ edit, why }) => ({ path: placeOfEdit(edit), why }));
  const changes = changesBetween(base, files).map(({ path }) => {
    const file = files.find((each) => each.path === path);
    return { path, mode: file?.mode, content: file ? Buffer.from(file.bytes).toString("base64") : null };
  });
  const reasons = leftOut.map(({ path, why }) => `${path} cannot be mapped back. ${why}`);
  if (changes.length === 0)
    throw new AppError("invalid", "edit_not_mapped", `${reasons.join(" ")} Nothing was sent.`);

  err.print([...patchLines(patchBetween(base, files).split("\n")), ...reasons.map(warningLine)]);
  if (!options.dryRun && !(await agreesFirst(`Propose this for ${id}?`, options, context)))
    return EXIT.failed;
  const result = await hub.call(PROPOSE_CHANGE, {
    params,
    body: { files: changes, message: options.message, dryRun: options.dryRun },
  });
  if (options.json) out.printJson({ ...result, files: changes.map(({ path }) => path), leftOut });
  else out.print(outcomeLines(id, result, options.dryRun));
  return leftOut.length > 0 ? EXIT.failed : EXIT.ok;
}
