import { AppError } from "@/lib/core/errors";
import type { ConfigEdit } from "@/lib/core/install/config-edits";
import type { DataRecord } from "@/lib/core/text/data-formats";
import { AGENTS_CONFIG, TOOL_OPTIONS } from "../agents-folder/paths";
import { setupOf } from "./installing";

/** Where a target's servers go in one project. */
export interface ServerLocation {
  readonly target: string;
  /** A file, or a folder ending in `/`. */
  readonly path: string;
  /** The path starts from the home folder. */
  readonly isPersonal: boolean;
  /** The keys under which the target's usual ones go. */
  readonly under: readonly string[];
  /** A file that, where it exists, makes the target overlook this one. */
  readonly hiddenBy?: string;
}

function chosen(options: DataRecord, name: keyof typeof TOOL_OPTIONS): string {
  const allowed: readonly unknown[] = TOOL_OPTIONS[name];
  const value = options[name] ?? allowed[0];
  if (allowed.includes(value)) return String(value);
  const message = `${AGENTS_CONFIG}: integrations.options.${name} must be ${allowed.join(" or ")}.`;
  throw new AppError("invalid", "invalid_agents_config", message, { path: AGENTS_CONFIG });
}

export function serverLocation(
  target: string,
  options: DataRecord,
  root: string,
): ServerLocation | undefined {
  const { project, globalFiles = [] } = setupOf(target) ?? {};
  if (!project?.mcp) return undefined;
  const usual = { target, path: project.mcp, isPersonal: globalFiles.includes(project.mcp), under: [] };
  if (target === "claude" && chosen(options, "claudeScope") === "local") {
    // Where `claude mcp add -s local` puts them.
    const folder = /^[A-Za-z]:\\/.test(root) ? root.replaceAll("\\", "/") : root;
    return { target, path: ".claude.json", isPersonal: true, under: ["projects", folder] };
  }
  const path = target === "copilot_cli" ? chosen(options, "copilotCliPath") : usual.path;
  return path === usual.path ? usual : { ...usual, path, hiddenBy: usual.path };
}

/** An edit of the target's usual file for servers, moved to the location that the project chose. */
export function atServerLocation(edit: ConfigEdit, location: ServerLocation): ConfigEdit {
  const isMoved = edit.op !== "section" && edit.file === setupOf(location.target)?.project.mcp;
  return isMoved ? { ...edit, file: location.path, key: [...location.under, ...edit.key] } : edit;
}
