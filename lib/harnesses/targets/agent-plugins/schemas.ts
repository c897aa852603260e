const SCHEMAS = "https://agent-plugins.org/schemas/1.0.0";

export const PLUGIN_SCHEMA = `${SCHEMAS}/plugin.schema.json`;
export const MCP_SCHEMA = `${SCHEMAS}/mcp.schema.json`;
