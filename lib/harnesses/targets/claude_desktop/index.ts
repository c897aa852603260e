import { read } from "@/lib/harnesses/kit/facts";
import type { Syntax } from "@/lib/harnesses/kit/fields/syntax";
import type { Harness } from "@/lib/harnesses/kit/harness";
import { globalServersPart } from "@/lib/harnesses/kit/parts/global-servers";
import { type McpFormat, mcpPart, standardMcpFields } from "@/lib/harnesses/kit/parts/mcp";

const HOME = "Library/Application Support/Claude";
const CONFIG = { files: [`${HOME}/claude_desktop_config.json`], key: ["mcpServers"] } as const;

function servers(paths: Syntax): McpFormat {
  const { command, args, env } = standardMcpFields(paths);
  return { types: { stdio: "stdio" }, untyped: ["stdio"], fields: { command, args, env } };
}

export const claudeDesktop: Harness = {
  id: "claude_desktop",
  title: "Claude Desktop",
  order: 140,
  facts: [
    read(
      "Components",
      "Its config file holds local MCP servers only. Remote servers and skills are added in the app.",
    ),
    read(
      "Places",
      "On Linux its config file is in `~/.config/Claude`. On Windows it is in `%APPDATA%\\Claude`, or for an MSIX install under `%LOCALAPPDATA%\\Packages\\Claude_*\\LocalCache`.",
    ),
    read("MCP", "A server may start in any folder, so its paths must be absolute."),
    read(
      "Secrets",
      "It is not known to replace environment variables in its config, so a server that needs a secret is left out.",
    ),
  ],
  setup: {
    programs: [],
    homeMarkers: [HOME],
    homeFolders: { [HOME]: { win32: "AppData/Roaming/Claude", linux: ".config/Claude" } },
    windowsPackage: "Claude",
    globalFiles: CONFIG.files,
    homeVariables: [
      { name: "XDG_CONFIG_HOME", moves: ".config", systems: ["linux"] },
      { name: "APPDATA", moves: "AppData/Roaming", systems: ["win32"] },
    ],
  },
  layouts: {
    project: { markers: [], parts: [globalServersPart(CONFIG, servers)] },
    home: { markers: [], parts: [mcpPart(CONFIG, servers({}))] },
  },
};
