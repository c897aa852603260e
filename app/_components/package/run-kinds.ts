import type { Run } from "@/lib/core/analysis/report";
import { capitalised } from "../format";

const KIND_NAMES = new Map([
  ["mcp", "MCP server"],
  ["lsp", "Language server"],
  ["bin", "Program"],
  ["shell-injection", "Shell in Markdown"],
  ["unrecognised", "Unrecognised file"],
]);

export function kindName(kind: string): string {
  return KIND_NAMES.get(kind) ?? capitalised(kind.replaceAll("-", " "));
}

/** The item is a file that can be run, and has no command of its own. */
export function isFileItem({ kind, command, path }: Run): boolean {
  return kind === "script" || command === path;
}
