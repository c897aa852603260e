import type { Form } from "@/lib/core/analysis/report";
import { HARNESSES } from "./registry";

export {
  AGENTS_SCHEMA_VERSION,
  type AgentsConfig,
  type AgentsServer,
  type AgentsServers,
  activeServers,
  readAgentsConfig,
  readAgentsLocal,
} from "./agents-folder/config";
export { AGENTS_CONFIG, AGENTS_LOCAL } from "./agents-folder/paths";
export { fillVariables, serversAsPackage } from "./agents-folder/servers";
export { analysePackage } from "./analyse";
export {
  type AnalysedPackage,
  type AnalyseOptions,
  analyseUpload,
  type KnownPackage,
} from "./analyse-upload";
export { type Bundle, bundleFiles, renderBundle } from "./export/bundle";
export type { PackageFiles } from "./import/open-package";
export { findRemoteEntries } from "./import/remote-entries";
export { setupOf } from "./install/installing";
export type { Extension, NameInPlugin, PluginPart } from "./kit/extension";
export type { ConnectInput, ConnectSnippet, System } from "./kit/harness";
export { DEFAULT_HARNESSES, ROUTES, type Route } from "./serve/routes";
export {
  connectSnippets,
  extensionFor,
  type Marketplace,
  marketplaceFor,
  type PluginTools,
  pluginToolsFor,
  renameSkill,
  withdrawnSkill,
} from "./serve/serving";
export { ZIP_MARKETPLACE } from "./targets/claude/zip-marketplace";
export { TEMPLATES } from "./templates";

/** Stored with whatever is derived from a tree. Raise it when a model, note or bundle could come out differently. */
export const ANALYSIS_REVISION = 4;

export interface Target {
  readonly id: string;
  readonly title: string;
  readonly forms: readonly Form[];
}

export const TARGETS: readonly Target[] = HARNESSES.map(({ id, title, layouts }) => ({
  id,
  title,
  forms: (["plugin", "project"] as const).filter((form) => layouts[form]),
}));

export function findTarget(id: string): Target | undefined {
  return TARGETS.find((target) => target.id === id);
}
