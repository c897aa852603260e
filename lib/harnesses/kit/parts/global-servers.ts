import type { McpServer } from "@/lib/core/model/schema";
import { type Syntax, word } from "../fields/syntax";
import type { Part } from "../harness";
import type { ConfigLocation } from "../read/locations";
import { type McpFormat, mcpPart } from "./mcp";

/** In a file that all projects share, the client puts the project's absolute path in place of this. */
export const PROJECT_ROOT = "${PROJECT_ROOT}";

/**
 * A project's servers, for a harness that keeps servers only in the home folder.
 * The file must be listed in the harness's `setup.globalFiles`.
 */
export function globalServersPart(
  location: ConfigLocation,
  format: (paths: Syntax) => McpFormat,
): Part<McpServer> {
  const part = mcpPart(location, format({ project: word(PROJECT_ROOT) }));
  return {
    ...part,
    write(server, out) {
      if (!part.write?.(server, out)) return false;
      const why = `${out.harness.title} keeps servers only in the home folder, so the client adds it there under a name for this project. Every project sees it.`;
      out.note(server, "scope", { outcome: "adapted", why });
      return true;
    },
  };
}
