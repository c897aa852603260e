import { AppError } from "@/lib/core/errors";
import type { ConfigEdit } from "@/lib/core/install/config-edits";
import type { DataRecord } from "@/lib/core/text/data-formats";
import { AGENTS_CONFIG } from "../agents-folder/paths";
import type { ServerFile } from "../kit/harness";
import { setupOf } from "./installing";

export interface ServerLocation extends ServerFile {
  readonly target: string;
}

/** Where a target's servers go in one project. `options` is its `integrations.options`. */
export function serverLocation(
  target: string,
  options: DataRecord,
  root: string,
): ServerLocation | undefined {
  const { project, globalFiles = [], serverOption } = setupOf(target) ?? {};
  if (!project?.mcp) return undefined;
  const usual = { target, path: project.mcp, isPersonal: globalFiles.includes(project.mcp), under: [] };
  if (!serverOption) return usual;
  const { name, choices } = serverOption;
  const chosen = options[name] ?? choices[0];
  if (chosen === choices[0]) return usual;
  if (chosen === choices[1]) return { target, ...serverOption.otherFile(root) };
  const message = `${AGENTS_CONFIG}: integrations.options.${name} must be ${choices.join(" or ")}.`;
  throw new AppError("invalid", "invalid_agents_config", message, { path: AGENTS_CONFIG });
}

/** An edit of the target's usual file for servers, moved to the location that the project chose. */
export function atServerLocation(edit: ConfigEdit, location: ServerLocation): ConfigEdit {
  const isMoved = edit.op !== "section" && edit.file === setupOf(location.target)?.project.mcp;
  return isMoved ? { ...edit, file: location.path, key: [...location.under, ...edit.key] } : edit;
}
