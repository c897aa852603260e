import { placeholder, placeholdersIn } from "@/lib/core/model/placeholders";
import { type DataRecord, isRecord, withoutUndefined } from "@/lib/core/text/data-formats";
import { read } from "@/lib/harnesses/kit/facts";
import { duration, flag, template, templateList, templateMap, text } from "@/lib/harnesses/kit/fields/codecs";
import { between, type Syntax } from "@/lib/harnesses/kit/fields/syntax";
import type { Harness } from "@/lib/harnesses/kit/harness";
import { basicParts } from "@/lib/harnesses/kit/parts/basic-parts";
import { globalServersPart } from "@/lib/harnesses/kit/parts/global-servers";
import { type McpFormat, mcpPart } from "@/lib/harnesses/kit/parts/mcp";

const HOME = ".config/goose";
const CONFIG = { files: [`${HOME}/config.yaml`], key: ["extensions"] } as const;
const variable = between("${", "}");

/** `env_keys` names the secrets that a local server gets, or that a remote server's headers use. */
function unfold({ name: _, env_keys: keys, ...entry }: DataRecord): DataRecord {
  if (entry.type !== "stdio" || !Array.isArray(keys)) return entry;
  const secrets = Object.fromEntries(keys.map((key) => [key, `\${${key}}`]));
  return { ...entry, envs: { ...(isRecord(entry.envs) && entry.envs), ...secrets } };
}

const servers = (paths: Syntax): McpFormat => ({
  types: { stdio: "stdio", streamable_http: "http" },
  fields: {
    command: template("cmd", paths),
    args: templateList("args", paths),
    env: templateMap("envs", { ...paths, env: variable }),
    url: template("uri", {}),
    headers: templateMap("headers", { env: variable }),
    timeoutMs: duration("timeout", "seconds"),
    disabled: flag("enabled", false),
    description: text("description"),
  },
  unfold,
  fold(record, server) {
    const secrets = Object.entries(server.env ?? {}).filter(([, value]) =>
      placeholdersIn(value).some(({ kind }) => kind === "env"),
    );
    const [renamed] = secrets.find(([key, value]) => value !== placeholder("env", key)) ?? [];
    if (renamed) return `passes a secret only whole and under its own name, so it cannot set ${renamed}`;
    const literals = Object.entries(isRecord(record.envs) ? record.envs : {}).filter(([key]) =>
      secrets.every(([secret]) => secret !== key),
    );
    return withoutUndefined({
      name: server.name,
      enabled: true,
      ...record,
      args: server.transport === "stdio" ? (record.args ?? []) : undefined,
      envs: literals.length > 0 ? Object.fromEntries(literals) : undefined,
      env_keys: server.variables,
    });
  },
});

export const goose: Harness = {
  id: "goose",
  title: "Goose",
  order: 210,
  facts: [
    read("MCP", "Servers can be configured only in the home folder, under `extensions`."),
    read(
      "Secrets",
      "`env_keys` lists a server's secrets. The server gets each as a variable of the same name.",
    ),
    read("Skills", "A skill loads only if its `name` is that of its folder."),
  ],
  setup: {
    programs: ["goose"],
    homeMarkers: [HOME],
    homeFolders: { [HOME]: { win32: "AppData/Roaming/Block/goose/config" } },
    globalFiles: CONFIG.files,
    skills: "direct",
    homeVariables: [
      { name: "GOOSE_PATH_ROOT", moves: ".config/goose", to: "config" },
      { name: "GOOSE_PATH_ROOT", moves: "AppData/Roaming/Block/goose", systems: ["win32"] },
      { name: "XDG_CONFIG_HOME", moves: ".config" },
      { name: "APPDATA", moves: "AppData/Roaming", systems: ["win32"] },
    ],
  },
  layouts: {
    project: {
      markers: [".goosehints"],
      parts: basicParts(
        { variables: true, skills: [".agents/skills"], context: ["AGENTS.md", ".goosehints"] },
        [globalServersPart(CONFIG, servers)],
      ),
    },
    home: {
      markers: [],
      parts: basicParts({ variables: true, skills: [".agents/skills"], context: [`${HOME}/.goosehints`] }, [
        mcpPart(CONFIG, servers({})),
      ]),
    },
  },
};
