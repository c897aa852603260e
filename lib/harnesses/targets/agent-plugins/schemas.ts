import type { ConfigNode } from "@/lib/harnesses/kit/read/config-node";

export const FIRST_VERSION = "1.0.0";

export const schemaUrl = (file: "plugin" | "mcp", version = FIRST_VERSION) =>
  `https://agent-plugins.org/schemas/${version}/${file}.schema.json`;

export const PLUGIN_SCHEMA = schemaUrl("plugin");
export const MCP_SCHEMA = schemaUrl("mcp");

/** The version of the format that a manifest declares. All files of a package must declare the same. */
export function declaredVersion(manifest: ConfigNode | undefined): string {
  const url = manifest?.at("$schema").text ?? "";
  return /agent-plugins\.org\/schemas\/(\d+\.\d+\.\d+)\//.exec(url)?.[1] ?? FIRST_VERSION;
}
