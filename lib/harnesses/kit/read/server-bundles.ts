import { resolvePath } from "@/lib/core/files/file-set";
import { declared, isServerBundle, namedPath } from "./locations";
import type { Reader } from "./reader";

/** A manifest may name a packed server, in the package or at a URL, in place of a config file. */
export function readServerBundles(reader: Reader, manifestKey: string | undefined): void {
  for (const node of declared(reader, manifestKey).filter(isServerBundle)) {
    const name = node.text ?? "";
    const isRemote = /^https?:\/\//i.test(name);
    if (!isRemote && namedPath(reader, node) === undefined) continue;
    reader.addNative({ kind: "server-bundle", name, source: node.source }, node);
    reader.runs.push({
      kind: "mcp",
      ...node.source,
      command: isRemote ? name : (resolvePath("", name) ?? name),
      when: `${isRemote ? "Downloaded" : "Unpacked"} and started with each session, as the MCP server that this bundle holds`,
    });
  }
}
