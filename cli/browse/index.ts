import { SEARCH_PACKAGES } from "@/lib/api/calls/search";
import type { Assessed } from "@/lib/core/delivery/verdicts";
import { AppError } from "@/lib/core/errors";
import { clip } from "@/lib/core/text/strings";
import { leadingHarnesses } from "@/lib/harnesses/serve/routes";
import type { Hub } from "../hub/hub";
import { hubFor } from "../hub/named-hub";
import { fetchPackage, fetchVersion, type PackageRecord, type VersionRecord } from "../hub/records";
import { resolveVersions } from "../hub/resolve";
import { idOf, LATEST, parseSpec, refOf } from "../manifest/names";
import { inventoryLines, noteLines, outcomesOf, verdictLines } from "../report/sections";
import { type Context, EXIT, type ExitCode } from "../terminal/context";
import { tableLines } from "../terminal/table";
import { type Line, styled } from "../terminal/terminal";

export interface BrowseOptions {
  readonly json?: boolean;
  readonly all?: boolean;
  readonly target?: string;
  readonly team?: string;
  readonly limit?: string;
}

const VERSIONS_SHOWN = 10;

export async function search(
  words: readonly string[],
  options: BrowseOptions,
  context: Context,
): Promise<ExitCode> {
  const { json, ...filters } = options;
  const found = await hubFor(context, { token: "optional" }).call(SEARCH_PACKAGES, {
    query: { q: words.join(" "), ...filters },
  });
  const rows = found.items.map((item) => [
    idOf(item),
    item.version ?? "unreleased",
    clip(item.description, 80),
  ]);
  if (json) context.out.printJson(found);
  else if (rows.length === 0) context.out.print(["No package matches. Try fewer words."]);
  else context.out.print(tableLines(["Package", "Version", "Description"], rows));
  if (found.nextCursor && !json) context.err.print(["There are more: add words, or raise --limit."]);
  return EXIT.ok;
}

/** An exact version in any state, or what `add` would choose. */
async function versionMeant(hub: Hub, id: string, asked: string | undefined, pkg: PackageRecord) {
  const known = asked
    ? pkg.versions.find(({ version }) => version === asked)?.version
    : (pkg.latest ?? pkg.versions[0]?.version);
  if (known) return known;
  const [resolution] = (await resolveVersions(hub, "project", [{ id, version: asked ?? LATEST }])).packages;
  if (resolution && "version" in resolution) return resolution.version;
  throw new AppError(
    "not_found",
    "no_version",
    `${id}: ${resolution?.problem.message ?? "It has no version."}`,
  );
}

function infoLines(
  id: string,
  pkg: PackageRecord,
  record: VersionRecord,
  { target, all }: BrowseOptions,
): Line[] {
  const versions = pkg.versions.map(({ version, state }) =>
    state === "approved" ? version : `${version} (${state})`,
  );
  const harnesses = target ? [target] : leadingHarnesses(pkg.usedHarnesses);
  // A later hub's verdicts are shown as they are.
  const { ours, others } = outcomesOf(record as Assessed, all ? undefined : harnesses);
  const labelled = (label: string, text: string | null | undefined) => (text ? [`  ${label}: ${text}`] : []);
  return [
    [styled("bold", `${id}@${record.version}`), ` (${record.state})  `, styled("dim", record.digest)],
    `  ${pkg.description}`,
    ...labelled("Deprecated", pkg.deprecation),
    ...labelled("Reason", record.stateReason),
    ...labelled(
      "Versions",
      versions.slice(0, VERSIONS_SHOWN).join(", ") + (versions.length > VERSIONS_SHOWN ? ", …" : ""),
    ),
    ...labelled("Components", record.components.map(({ kind, name }) => `${name} (${kind})`).join(", ")),
    ...inventoryLines(record.inventory, (path) => path),
    ...verdictLines(ours, others),
    ...ours.flatMap(({ label, waiting, withheld }) =>
      labelled(`  Waiting in ${label}`, withheld ? "" : waiting.join(", ")),
    ),
    ...(target ? noteLines(ours, (path) => path) : ["", "--target shows what one harness loses."]),
  ];
}

export async function info(spec: string, options: BrowseOptions, context: Context): Promise<ExitCode> {
  const { id, version } = parseSpec(spec);
  const hub = hubFor(context, { token: "optional" });
  const pkg = await fetchPackage(hub, id);
  const record = await fetchVersion(hub, {
    ...refOf(id),
    version: await versionMeant(hub, id, version, pkg),
  });
  if (options.json) context.out.printJson({ package: pkg, version: record });
  else context.out.print(infoLines(id, pkg, record, options));
  return EXIT.ok;
}
