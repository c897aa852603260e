import { applyEdits, modify } from "jsonc-parser";
import { isSetUp } from "@/cli/machine/folders";
import { fileAt, type InstallRoot, type Saved } from "@/cli/writes";
import { readIfThere } from "@/cli/writes/disk";
import { LinkResolver } from "@/cli/writes/install-root";
import { decode } from "@/cli/writes/splice/encoding";
import { JsonSyntax } from "@/cli/writes/splice/json";
import { parseSettings, unreadable } from "@/cli/writes/splice/settings-file";
import { valueAt } from "@/cli/writes/splice/syntax";
import { AppError } from "@/lib/core/errors";
import { DEFAULT_LIMITS } from "@/lib/core/limits";
import { type DataRecord, sameData } from "@/lib/core/text/data-formats";
import { undecodableLine } from "@/lib/core/text/strings";
import {
  AGENTS_CONFIG,
  AGENTS_LOCAL,
  type AgentsConfig,
  type AgentsServers,
  readAgentsConfig,
  readAgentsLocal,
} from "@/lib/harnesses";
import { type MigrationStep, migrationSteps } from "@/lib/harnesses/agents-folder/migration";
import { installTargets } from "@/lib/harnesses/install/installing";
import type { ProjectIntent, Setting } from "./intent";

export interface Project {
  readonly config: AgentsConfig;
  readonly local: AgentsServers;
  /** The two files, where the intent or a migration changes them. */
  readonly saved: readonly Saved[];
  readonly migration: readonly MigrationStep[];
}

export function openText(root: InstallRoot, path: string) {
  return decode(path, readIfThere(fileAt(root, new LinkResolver(root).resolveAll(path))));
}

/** What a settings file holds at a key now. */
export function settingAt(root: InstallRoot, path: string, key: readonly string[]): unknown {
  return valueAt(parseSettings(path, openText(root, path).text).data, key);
}

function withSetting(text: string, { key, value }: Setting): string {
  const syntax = new JsonSyntax(text);
  const was = valueAt(syntax.data, key);
  if (sameData(was, value)) return text;
  if (value === undefined) return syntax.remove(key);
  if (was !== undefined && (typeof value !== "object" || Array.isArray(value)))
    return applyEdits(text, modify(text, [...key], value, {}));
  // A null on the way stands for nothing, and has to make room.
  const depth = key.findIndex((_, index) => valueAt(syntax.data, key.slice(0, index + 1)) === null);
  const cleared = syntax.remove(depth < 0 ? key : key.slice(0, depth + 1));
  return new JsonSyntax(cleared).insert({ key, value, append: false }).text;
}

/** Reads a file, changes only the settings given, and reads the result. */
function open<T>(
  root: InstallRoot,
  path: string,
  read: (text: string) => T,
  settingsFor: (was: T) => readonly Setting[],
) {
  const { text, encode } = openText(root, path);
  const line = undecodableLine(readIfThere(fileAt(root, path)) ?? new Uint8Array());
  if (line) throw unreadable(path, line, "it is not UTF-8, so save it as UTF-8");
  // An agents.json that is there but empty is half saved, and must not be read as an order to remove everything.
  const isBlank = text.trim() === "" && !(path === AGENTS_CONFIG && isSetUp(root));
  const before = isBlank ? "{}\n" : text;
  const was = read(before);
  const after = settingsFor(was).reduce(withSetting, before);
  if (after === before) return { was, data: was, saved: [] };
  return { was, data: read(after), saved: [{ path, content: encode(after), secret: path === AGENTS_LOCAL }] };
}

export function checkTargets(targets: readonly string[], where: string): void {
  const known = installTargets("project");
  const wrong = targets.find((target) => !known.includes(target));
  if (wrong === undefined) return;
  const message = `"${wrong}" in ${where} is not a target. Choose from ${known.join(", ")}.`;
  throw new AppError("invalid", "unknown_target", message);
}

export function requireSetUp(root: InstallRoot): void {
  if (isSetUp(root)) return;
  throw new AppError("invalid", "not_set_up", `There is no ${AGENTS_CONFIG} here. Run "skillcrib start".`);
}

/** The project's source, as it will be once the intent is saved. */
export function openProject(root: InstallRoot, intent: ProjectIntent = {}): Project {
  if (!intent.config) requireSetUp(root);
  const config = open(
    root,
    AGENTS_CONFIG,
    (text) => readAgentsConfig(text, DEFAULT_LIMITS),
    (was) => [...migrationSteps(was), ...(intent.config ?? [])],
  );
  const local = open(
    root,
    AGENTS_LOCAL,
    (text) => readAgentsLocal(text, DEFAULT_LIMITS),
    () => intent.local ?? [],
  );
  checkTargets(config.data.targets, AGENTS_CONFIG);
  return {
    config: config.data,
    local: local.data,
    saved: [...config.saved, ...local.saved],
    migration: migrationSteps(config.was),
  };
}

/** `integrations.options`, which hold for packages too. */
export function toolOptions(root: InstallRoot, intent?: ProjectIntent): DataRecord {
  return intent?.config || isSetUp(root) ? openProject(root, intent).config.options : {};
}
