import { AppError } from "@/lib/core/errors";
import { patchOf } from "@/lib/core/files/patch";
import { own } from "@/lib/core/text/data-formats";
import { isUnreachable } from "../hub/hub";
import { parseSpec } from "../manifest/names";
import type { LocalEdit } from "../sources/packages/local-edits";
import type { SyncOptions } from "../sources/source";
import { type Context, EXIT, type ExitCode } from "../terminal/context";
import { show } from "../terminal/show";
import { tableLines } from "../terminal/table";
import { type Line, styled, warningLine } from "../terminal/terminal";
import { withPlainPaths } from "../writes/install-root";
import { type Installed, openInstalled } from "./installed";
import { findOutdated } from "./outdated";

export const placeOfEdit = ({ path, section, key }: LocalEdit) =>
  withPlainPaths(path) + ((section ?? key) ? ` (${section ?? key?.join(".")})` : "");

/** Without the hub, it tells nothing of updates and recalls. */
export async function listInstalled(options: SyncOptions, context: Context) {
  const { packages, pins, sourcesOf, edits, lockfile, manifest } = await openInstalled(options, context);
  const outdated = options.offline
    ? []
    : await findOutdated(options, context).catch((error) => {
        if (!isUnreachable(error)) throw error;
        context.err.print([warningLine(`${error.message} Updates and recalls are not shown.`)]);
        return [];
      });
  return [...packages].map(([id, { version }]) => {
    const news = outdated.find((item) => item.package === id);
    return {
      package: id,
      version,
      hub: manifest.hub ?? null,
      from: sourcesOf(id),
      targets: pins.flatMap((pin) => (pin.id === id ? pin.target : [])),
      names: own(lockfile.names ?? {}, id) ?? {},
      edited: edits.filter(({ owner }) => owner === id).map(placeOfEdit),
      update: news && news.wanted !== version ? news.wanted : null,
      state: news?.state ?? null,
    };
  });
}

const SOURCES: Record<string, (name: string) => string> = {
  added: () => "added",
  collection: (name) => `collection ${name}`,
  dependency: (name) => `needed by ${name}`,
};
const STATES: Record<string, string> = {
  revoked: "recalled",
  purged: "recalled",
  not_found: "not on the hub",
};

export function installedLines(items: Awaited<ReturnType<typeof listInstalled>>): Line[] {
  if (items.length === 0) return ['No package is installed here. "skillcrib add" installs one.'];
  const rows = items.map((item) => [
    item.package,
    item.version,
    item.from.map(({ kind, name }) => SOURCES[kind]?.(name)).join(", "),
    item.targets.join(",") || "-",
    [
      item.state && (STATES[item.state] ?? item.state),
      item.update && `${item.state ? "" : "outdated, "}${item.update} is available`,
      item.edited.length > 0 && "edited",
    ]
      .filter(Boolean)
      .join("; "),
  ]);
  const isEdited = items.some(({ edited }) => edited.length > 0);
  return [
    ...tableLines(["Package", "Version", "From", "Harnesses", ""], rows),
    ...(isEdited
      ? ['"skillcrib diff" shows your edits, and "skillcrib propose TEAM/NAME" sends them to the package.']
      : []),
  ];
}

export async function list(options: SyncOptions, context: Context): Promise<ExitCode> {
  const items = await listInstalled(options, context);
  return show(context, options, { items }, installedLines(items));
}

export function requireInstalled({ packages }: Installed, spec: string): string {
  const { id } = parseSpec(spec);
  if (packages.has(id)) return id;
  throw new AppError(
    "not_found",
    "not_added",
    `${id} is not installed here. "skillcrib list" shows what is.`,
  );
}

export function patchLines(lines: readonly string[]): Line[] {
  return lines.map((line) => (/^[+-]/.test(line) ? [styled(line[0] === "+" ? "green" : "red", line)] : line));
}

export async function diff(
  specs: readonly string[],
  options: SyncOptions,
  context: Context,
): Promise<ExitCode> {
  const installed = await openInstalled(options, context);
  const ids = specs.map((spec) => requireInstalled(installed, spec));
  const items = installed.edits
    .filter(({ owner }) => ids.length === 0 || ids.includes(owner))
    .map((edit) => ({
      package: edit.owner,
      path: placeOfEdit(edit),
      lines: patchOf(placeOfEdit(edit), edit.before, edit.after),
    }));
  if (options.json)
    context.out.printJson({
      items: items.map(({ lines, ...item }) => ({ ...item, patch: lines.join("\n") })),
    });
  else if (items.length === 0) context.out.print(["Nothing has been edited."]);
  else
    context.out.print(items.flatMap((item) => [[styled("bold", item.package)], ...patchLines(item.lines)]));
  return EXIT.ok;
}
